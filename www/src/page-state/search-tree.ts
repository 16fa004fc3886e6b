// A recorded breadth-first search, as it stood once so many states had been tried.
import type { Moves } from "../engine/core.ts";
import type { Trace } from "../engine/page.ts";
import type { Fate } from "../engine/tools.ts";

interface Index {
  /** At `n`, how many states had been found once `n` had been tried. */
  foundAfter: number[];
  /** The first state of each depth, and then the number of states. */
  layerStarts: number[];
}

const indices = new WeakMap<Trace, Index>();

function indexOf({ tree: { fates, depths } }: Trace): Index {
  const foundAfter = [1];
  let found = 1;
  for (const [tilt, fate] of fates.entries()) {
    if (fate === "new") found++;
    foundAfter[Math.floor(tilt / 4) + 1] = found;
  }
  const layerStarts: number[] = [];
  for (const [state, depth] of depths.entries()) layerStarts[depth] ??= state;
  return { foundAfter, layerStarts: [...layerStarts, depths.length] };
}

export class SearchTree {
  readonly trace: Trace;
  /** How many states the whole search tried. */
  readonly end: number;
  readonly tried: number;
  readonly found: number;
  readonly focus: number;
  readonly #index: Index;

  /** A place that the search never had becomes the nearest that it did. */
  constructor(trace: Trace, tried: number, focus: number) {
    this.#index = indices.get(trace) ?? indexOf(trace);
    indices.set(trace, this.#index);
    this.trace = trace;
    this.end = Math.ceil(trace.tree.fates.length / 4);
    this.tried = Math.min(Math.max(Math.floor(tried), 0), this.end);
    this.found = this.#index.foundAfter[this.tried] ?? 1;
    this.focus = Math.min(Math.max(Math.floor(focus), 0), this.found - 1);
  }

  get deepest(): number {
    return this.depthOf(this.found - 1);
  }

  /** The states on the way to the win, once the search has got there. */
  get winningPath(): number[] {
    return this.tried === this.end && this.trace.tree.fates.at(-1) === "won" ? this.ancestry(this.end - 1) : [];
  }

  /** How many states are tried at the end of this layer, and were at the end of the one before. */
  get nextLayer(): number {
    return this.#index.layerStarts.find((start) => start > this.tried) ?? this.tried;
  }

  get previousLayer(): number {
    return this.#index.layerStarts.findLast((start) => start < this.tried) ?? this.tried;
  }

  depthOf(state: number): number {
    return this.trace.tree.depths[state] ?? 0;
  }

  parentOf(state: number): number {
    return this.trace.tree.parents[state] ?? 0;
  }

  /** The first state that this one led to, or that a later one did. It may not be found yet. */
  firstChildOf(state: number): number {
    return this.#index.foundAfter[state] ?? this.found;
  }

  /** The states found so far at a depth, the last exclusive. */
  layer(depth: number): [from: number, to: number] {
    const { layerStarts } = this.#index;
    return [layerStarts[depth] ?? 0, Math.min(layerStarts[depth + 1] ?? 0, this.found)];
  }

  /** From the start to the state. */
  ancestry(state: number): number[] {
    const states = [state];
    for (let at = state; at > 0; at = this.parentOf(at)) states.push(this.parentOf(at));
    return states.reverse();
  }

  movesTo(state: number): Moves {
    const [, ...reached] = this.ancestry(state);
    return reached.map((at) => this.trace.tree.arrivals[at]).join("");
  }

  /** In the order L, U, R, D. Empty for a state still in the queue. */
  fatesOf(state: number): Fate[] {
    return state < this.tried ? this.trace.tree.fates.slice(4 * state, 4 * state + 4) : [];
  }
}
