// Solving on the page's own thread, which needs no request and no worker.
import { type DeadEnd, type Grid, type Moves, Search, type Solution } from "./core.ts";
import { jobOf, onThisThread, type Task } from "./task.ts";

export interface Answer {
  solution: Solution;
  /** Why a marble board is impossible. Only the playground works it out. */
  deadEnd?: DeadEnd;
}

/** Solves the board from where the moves in `after` leave it. */
export type Solve = (board: Grid, after: Moves) => Task<Answer>;

export const solveHere: Solve = (board, after) =>
  onThisThread(() => {
    const search = new Search(board, after);
    return jobOf(search, () => ({ solution: search.solution() }));
  });
