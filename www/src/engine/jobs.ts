// The work that the playground hands to its worker.
import { type Kind, Solver } from "./core.ts";
import { check_output, Generator, PROBLEMS, type Problem, Tracer } from "./full.ts";
import type { Answer, Slice } from "./task.ts";

export interface Job<Report> {
  run(milliseconds: number): Slice<Report>;
  free(): void;
}

/** `report` is told whether the work is finished. */
function sliced<Report>(
  work: { run(milliseconds: number): boolean; free(): void },
  report: (isDone: boolean) => Report,
): Job<Report> {
  return {
    run(milliseconds) {
      const isDone = work.run(milliseconds);
      return { isDone, report: report(isDone) };
    },
    free: () => work.free(),
  };
}

export const jobs = {
  solve(board: string, after: string): Job<Answer> {
    const solver = new Solver(board, after);
    const problems = Object.values(PROBLEMS).flat();
    const expected = () => Object.fromEntries(problems.map((problem) => [problem, solver.expected(problem)]));
    return sliced(solver, () => ({ solution: solver.solution(), expected: expected() }));
  },

  generate(kind: Kind, rows: number, cols: number, tilts: number | null, seed: number) {
    const generator = new Generator(kind, rows, cols, tilts, seed);
    return sliced(generator, () => ({ best: generator.best(), tried: generator.tried() }));
  },

  trace(board: string) {
    const tracer = new Tracer(board);
    return sliced(tracer, (isDone) => (isDone ? tracer.trace() : null));
  },

  check(problem: Problem, board: string, output: string) {
    return sliced({ run: () => true, free() {} }, () => check_output(problem, board, output));
  },
};

export type Jobs = typeof jobs;

export type Request =
  | { kind: "load"; module: WebAssembly.Module }
  | { kind: "step"; id: number; name: keyof Jobs; args: unknown[] }
  | { kind: "free"; id: number };

export type Reply = { id: number; slice: Slice<unknown> } | { id: number; error: { message: string } };
