// Generating a board. A run continues in the background, whichever screen is open.
import type { Kind } from "../../engine/core.ts";
import type { GeneratorReport, Order } from "../../engine/jobs.ts";
import type { Demands } from "../../engine/page.ts";
import type { ReachJobs } from "../../engine/remote.ts";
import { driveOnce, type RunStatus, whenStarted } from "../../engine/task.ts";
import { withHistory } from "../../player/state/change.ts";
import { applyEdit, withEditing } from "../../player/state/editing.ts";
import { undone } from "../../player/state/history.ts";
import { playIfPuzzle } from "../../player/state/modes.ts";
import type { PlayerState } from "../../player/state/player.ts";
import { boardShape, currentBoard, currentWork, lastStep, shownReplay } from "../../player/state/select.ts";
import { bindActions, type Store, whileAskedFor } from "../../player/state/store.ts";
import { choose } from "../frame/state.ts";
import type { GeneratorForm, GeneratorRun, LibraryState } from "./state.ts";

export function changeGenerator(state: LibraryState, changes: Partial<GeneratorForm>): LibraryState {
  return { ...state, generatorForm: { ...state.generatorForm, ...changes } };
}

/** Asking for a board ends a run of typing, which would otherwise keep the result from being opened. */
function started(state: LibraryState, order: Order): LibraryState {
  const player = withEditing(state.player, { gesture: null });
  return {
    ...state,
    player,
    generatorRun: { order, status: "running", best: null, shortfalls: [], tried: 0, error: null },
  };
}

function chosenDemands({ unique, blueMatters }: GeneratorForm, kind: Kind): Demands {
  return { unique, blue_matters: blueMatters && kind === "marble" };
}

/** `anySeed` is used if none was typed. */
export function startGenerator(state: LibraryState, anySeed: number): LibraryState {
  const { kind, goal, rows, cols, tilts, seed } = state.generatorForm;
  return started(state, {
    kind,
    rows: Number(rows),
    cols: Number(cols),
    tilts: goal === "exact" ? Number(tilts) : null,
    demands: chosenDemands(state.generatorForm, kind),
    walls: null,
    seed: seed.trim() || String(anySeed),
  });
}

/** Keeps the walls of the board on screen. A typed seed is not used, so that each press gives another placement. */
export function startPlacing(state: LibraryState, anySeed: number): LibraryState {
  const walls = currentBoard(state.player);
  const { kind, rows, cols } = boardShape(walls);
  const tilts = Number(state.generatorForm.tilts);
  const demands = chosenDemands(state.generatorForm, kind);
  return started(state, { kind, rows, cols, tilts, demands, walls, seed: String(anySeed) });
}

/** Puts the best placement on the board that is being edited, as one step of undo. */
export function takePlacement(state: LibraryState): LibraryState {
  const board = state.generatorRun?.best?.board;
  return board ? { ...state, player: applyEdit(state.player, board, null, null) } : state;
}

/** Placements run out, and a seed such as "3-120" includes how many boards to try. So those need no time limit. */
function timeLimitMs({ tilts, walls, seed }: Order): number {
  if (walls || seed.includes("-")) return Infinity;
  return tilts === null ? 60_000 : 10_000;
}

export function isAsOrdered({ order, best, shortfalls }: GeneratorRun): boolean {
  return best !== null && shortfalls.length === 0 && (order.tilts === null || order.tilts === best.tilts);
}

function isMidGameOrEdit(player: PlayerState): boolean {
  const { mode } = player;
  if (mode.name === "edit") return mode.gesture !== null;
  return mode.name === "play" && currentWork(player).game !== "" && lastStep(shownReplay(player)).outcome !== "won";
}

export function hasBoardBefore(player: PlayerState): boolean {
  return player.history.past.some(({ board }) => board !== currentBoard(player));
}

/** Unlike Undo, this also works in Play. */
export function returnToBoardBefore(state: LibraryState): LibraryState {
  const { player } = state;
  if (!hasBoardBefore(player)) return state;
  let { history } = player;
  while (history.present.board === currentBoard(player)) history = undone(history);
  return { ...state, player: playIfPuzzle(withHistory(player, history)) };
}

/** The finished board is opened only for someone who is still waiting at the generator, or at the same walls. */
function withRun(state: LibraryState, changes: Partial<GeneratorRun>): LibraryState {
  if (state.generatorRun?.status !== "running") return state;
  const run = { ...state.generatorRun, ...changes };
  const changed = { ...state, generatorRun: run };
  if (run.status === "running" || !run.best || !isAsOrdered(run)) return changed;
  if (state.screen !== "board" || isMidGameOrEdit(state.player)) return changed;
  if (run.order.walls) return run.order.walls === currentBoard(state.player) ? takePlacement(changed) : changed;
  if (state.drawer !== "boards" || state.list !== "generate") return changed;
  return { ...changed, ...choose(changed, run.best.board), drawer: "boards" };
}

function receiveGeneratorReport(state: LibraryState, report: GeneratorReport, status: RunStatus): LibraryState {
  return withRun(state, { ...report, status });
}

function failGenerator(state: LibraryState, error: Error): LibraryState {
  return withRun(state, { status: "failed", best: null, error });
}

export function stopGenerator(state: LibraryState): LibraryState {
  return withRun(state, { status: "stopped" });
}

/** Runs the generator whenever the state asks for it. Returns a function that ends this. */
export function keepGenerating(store: Store<LibraryState>, reachJobs: ReachJobs): () => void {
  const { state } = store;
  const actions = bindActions(store, { receiveGeneratorReport, failGenerator });
  return whileAskedFor(
    () => (state.value.generatorRun?.status === "running" ? state.value.generatorRun.order : null),
    (order) => {
      const task = whenStarted(reachJobs().then(async (jobs) => jobs.generate(order)));
      const listener = { report: actions.receiveGeneratorReport, fail: actions.failGenerator };
      return driveOnce(task, timeLimitMs(order), listener);
    },
  );
}
