// A board's two searches, recorded to their ends, and what draws their states.
import { type Direction, type Figure, type Grid, type Kind, type Moves, require_finished } from "../engine/core.ts";
import { yieldToBrowser } from "../engine/task.ts";
import { type BreadthMoment, type Method, Trace, type Tree } from "../engine/trace.ts";
import { boardShape, memoized } from "../player/state/select.ts";
import { SizedFigure } from "../player/view/sized-figure.ts";
import { ARROWS } from "../player/view/words.ts";

/** A board of the judge's size is recorded within the first slice of time. */
const FIRST_SLICE_MS = 60;
const SLICE_MS = 10;

/** Where the tree, the call stack and the small boards get their states: a `Trace`, or a watched program. */
export interface StateSource {
  /** Paints a state over the figure's tray. */
  paint(state: number, figure: Figure, context: CanvasRenderingContext2D, tray: HTMLCanvasElement): void;
}

export interface Recording {
  board: Grid;
  kind: Kind;
  trace: Trace;
  tree: Tree;
}

/** With a method, only that one can be shown. */
type Wanted = { order: string | null; method?: Method };

/** Throws if the board is half finished. The recording is freed when `signal` aborts. */
export async function record(board: Grid, wanted: Wanted, signal: AbortSignal): Promise<Recording> {
  return startRecording(board, wanted, signal);
}

/** As `record`, but there is a promise only if the first slice is not enough. */
export function startRecording(
  board: Grid,
  { order, method }: Wanted,
  signal: AbortSignal,
): Recording | Promise<Recording> {
  require_finished(board);
  signal.throwIfAborted();
  const trace = new Trace(board, order);
  if (method === "breadth-first") trace.skip_depth_first();
  signal.addEventListener("abort", () => trace.free());
  const finish = () => {
    signal.throwIfAborted();
    return { board, kind: boardShape(board).kind, trace, tree: trace.tree() };
  };
  return trace.run_for(FIRST_SLICE_MS) === "more" ? recordRest(trace, signal).then(finish) : finish();
}

async function recordRest(trace: Trace, signal: AbortSignal): Promise<void> {
  do {
    await yieldToBrowser();
    signal.throwIfAborted();
  } while (trace.run_for(SLICE_MS) === "more");
}

/** The tilts that lead from the start to the state. */
export function ancestry({ parents }: Tree, state: number): number[] {
  const states = [state];
  for (let at = state; at > 0; at = parents[at] ?? 0) states.push(parents[at] ?? 0);
  return states.reverse();
}

export function movesTo(tree: Tree, state: number): Moves {
  const [, ...reached] = ancestry(tree, state);
  return reached.map((at) => tree.arrivals[at]).join("");
}

export function toArrows(moves: Moves): string {
  return moves.replace(/./g, (letter) => ARROWS[letter as Direction]);
}

/** The tilt that wins, if this is the moment of the win. `tilts` is the length of the whole answer. */
export function winAt(tree: Tree, { ending, taken, tries }: BreadthMoment) {
  if (ending !== "won") return null;
  const state = taken - 1;
  return { state, tilt: tree.order[tries.length - 1] as Direction, tilts: (tree.depths[state] ?? 0) + 1 };
}

const paintedTray = memoized((figure: string, width: string) => {
  const sized = new SizedFigure(JSON.parse(figure), Number(width));
  sized.free();
  return sized.tray;
});

/** Sizes the canvas, and paints on it a state, or where one tilt takes that. */
export function paintState(
  context: CanvasRenderingContext2D,
  width: number,
  { trace, figure }: { trace: StateSource; figure: Figure },
  state: number,
  tilt: Moves,
): void {
  const tray = paintedTray(JSON.stringify(figure), String(width));
  context.canvas.width = tray.width;
  context.canvas.height = tray.height;
  trace.paint(state, { ...figure, moves: tilt, route: "last" }, context, tray);
}
