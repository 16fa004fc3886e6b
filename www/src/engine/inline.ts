// The element's engine: the wasm is inside the script, and searches run on the page's own thread.
// So it needs no request and no worker, either of which a blog may forbid.
import packed from "packed-wasm";
import { init, Solver } from "./core.ts";
import { type Answer, breathe, type Task } from "./task.ts";

const SLICE_MS = 6;

let loading: Promise<unknown> | undefined;

/** Every element shares the one module. */
export function loadEngine(): Promise<unknown> {
  loading ??= (async () => {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    await init({ module_or_path: await new Response(stream).arrayBuffer() });
  })();
  return loading;
}

export function solveHere(board: string, after: string): Task<Answer> {
  let solver: Solver | undefined;
  let isFreed = false;
  return {
    async step() {
      await breathe();
      if (isFreed) return null;
      solver ??= new Solver(board, after);
      return { isDone: solver.run(SLICE_MS), report: { solution: solver.solution() } };
    },
    free() {
      isFreed = true;
      solver?.free();
      solver = undefined;
    },
  };
}
