// The work that needs the full build.
import type { Figure, Grid, Kind } from "./core.ts";
import { withinLimit } from "./errors.ts";
import type { Problem } from "./page.ts";
import { type Job, jobOf } from "./task.ts";
import { check_output, Generator, Search } from "./tools.ts";

export { loadTools } from "./tools.ts";

export interface Order {
  kind: Kind;
  rows: number;
  cols: number;
  /** Null for the hardest board. */
  tilts: number | null;
  seed: string;
}

const jobs = {
  solve(start: Figure) {
    const search = new Search(start);
    return jobOf(search, () => ({ solution: search.solution() }));
  },

  generate({ kind, rows, cols, tilts, seed }: Order) {
    const generator = new Generator(kind, rows, cols, tilts, seed);
    return jobOf(generator, () => ({ best: generator.best() ?? null, tried: generator.tried() }));
  },

  check(problem: Problem, board: Grid, output: string) {
    return jobOf({ run_for: () => "done", free() {} }, () => check_output(problem, board, withinLimit(output)));
  },
};

export type JobName = keyof typeof jobs;
export type ArgumentsOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type ReportOf<Name extends JobName> = ReturnType<(typeof jobs)[Name]> extends Job<infer Report> ? Report : never;

export function startJob<Name extends JobName>(name: Name, args: ArgumentsOf<Name>): Job<ReportOf<Name>> {
  return (jobs[name] as (...args: unknown[]) => Job<ReportOf<Name>>)(...args);
}
