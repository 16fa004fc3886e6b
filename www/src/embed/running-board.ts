// One running board inside an element: its state, and when it may use the processor.
import { effect } from "@preact/signals-core";
import { type Figure, Search, type Solution } from "../engine/core.ts";
import { solveHere } from "../engine/solve.ts";
import { initialPlayer } from "../player/state/change.ts";
import type { PlayerState, Work } from "../player/state/player.ts";
import { playerActions } from "../player/state/player-actions.ts";
import { bestMoves, boardError } from "../player/state/select.ts";
import { keepSolving } from "../player/state/solving.ts";
import { createStore } from "../player/state/store.ts";
import { startClock } from "../player/view/clock.ts";
import { lessMotion } from "./figure-element.ts";

const SEARCH_MS = 2000;
const QUICK_MS = 2;

export type RunningBoard = ReturnType<typeof runBoard>;

/** Null for a board that is hard or half finished. */
export function solveIfQuick(figure: Figure): Solution | null {
  if (boardError(figure.board)) return null;
  const search = new Search(figure);
  const solution = search.run_for(QUICK_MS) === "done" ? search.solution() : null;
  search.free();
  return solution;
}

/** An easy board has its answer from the first, so that a script that starts a figure can use it at once. */
function initialState(work: Work): PlayerState {
  const state = initialPlayer(work);
  const solution = work.moves === null && solveIfQuick({ board: work.board, balls: work.options.balls });
  return solution ? { ...state, search: { status: "done", answer: { solution }, error: null } } : state;
}

/** Everything is freed when `signal` aborts. */
export function runBoard(work: Work, host: Element, signal: AbortSignal) {
  const store = createStore(initialState(work));
  const { state } = store;
  const actions = playerActions(store);
  const clock = startClock(state, actions.arrive);

  actions.setReducedMotion(lessMotion.matches);
  lessMotion.addEventListener("change", () => actions.setReducedMotion(lessMotion.matches), { signal });

  const observer = new IntersectionObserver((entries) => {
    clock.isVisible.value = entries.at(-1)?.isIntersecting ?? true;
  });
  observer.observe(host);

  // Off screen, a search stops as soon as it has something to show.
  let wasInterrupted = false;
  const stopResting = effect(() => {
    if (!clock.isVisible.value && state.value.search.status === "running" && bestMoves(state.value) !== null) {
      wasInterrupted = true;
      actions.stopSearch();
    } else if (clock.isVisible.value && wasInterrupted) {
      wasInterrupted = false;
      actions.resumeSearch();
    }
  });

  const stops = [keepSolving(store, solveHere, SEARCH_MS), stopResting, clock.stop, () => observer.disconnect()];
  for (const stop of stops) signal.addEventListener("abort", stop);

  /** Resolves once the state passes the test, or the board is freed. */
  function until(test: (state: PlayerState) => boolean): Promise<void> {
    return new Promise<void>((resolve) => {
      const stop = effect(() => void (test(state.value) && resolve()));
      signal.addEventListener("abort", () => resolve(stop()));
    });
  }

  return { state, actions, clock, until };
}
