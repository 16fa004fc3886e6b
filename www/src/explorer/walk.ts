// A place in a recorded search: how many states have been tried, and which one is in focus.
import type { Fate, Trace } from "../engine/full.ts";

export class Walk {
  readonly trace: Trace;
  /** How many states the whole search tried. */
  readonly end: number;
  tried = 0;
  focus = 0;
  /** At `n`, how many states had been found once `n` had been tried. */
  #foundAfter = [1];
  /** The first state of each depth, and then the number of states. */
  #layerStarts: number[] = [];

  constructor(trace: Trace) {
    const { fates, depths } = trace.tree;
    [this.trace, this.end] = [trace, Math.ceil(fates.length / 4)];
    let found = 1;
    for (const [index, fate] of fates.entries()) {
      if (fate === "new") found++;
      this.#foundAfter[(index >> 2) + 1] = found;
    }
    for (const [state, depth] of depths.entries()) this.#layerStarts[depth] ??= state;
    this.#layerStarts.push(depths.length);
  }

  get found(): number {
    return this.#foundAfter[this.tried] ?? 1;
  }

  get deepest(): number {
    return this.depthOf(this.found - 1);
  }

  /** The states on the way to the win, once the search has got there. */
  get winningPath(): number[] {
    return this.tried === this.end && this.trace.tree.fates.at(-1) === "won" ? this.ancestry(this.end - 1) : [];
  }

  /** Focuses the state that was tried last. */
  seek(tried: number): void {
    this.tried = Math.min(Math.max(Math.floor(tried) || 0, 0), this.end);
    this.focus = Math.max(this.tried - 1, 0);
  }

  /** To where a whole layer has just been tried. */
  seekLayer(by: 1 | -1): void {
    const starts = this.#layerStarts;
    this.seek(
      (by > 0 ? starts.find((start) => start > this.tried) : starts.findLast((start) => start < this.tried)) ??
        this.tried,
    );
  }

  choose(state: number): void {
    this.focus = Math.min(Math.max(Math.floor(state) || 0, 0), this.found - 1);
  }

  depthOf(state: number): number {
    return this.trace.tree.depths[state] ?? 0;
  }

  parentOf(state: number): number {
    return this.trace.tree.parents[state] ?? 0;
  }

  /** The first state that this one led to, or that a later one did. It may not be found yet. */
  firstChildOf(state: number): number {
    return this.#foundAfter[state] ?? this.found;
  }

  /** The states found so far at a depth, the last exclusive. */
  layer(depth: number): [from: number, to: number] {
    return [this.#layerStarts[depth] ?? 0, Math.min(this.#layerStarts[depth + 1] ?? 0, this.found)];
  }

  /** From the start to the state. */
  ancestry(state: number): number[] {
    const states = [state];
    for (let at = state; at > 0; at = this.parentOf(at)) states.push(this.parentOf(at));
    return states.reverse();
  }

  movesTo(state: number): string {
    const { arrivals } = this.trace.tree;
    return this.ancestry(state)
      .slice(1)
      .map((at) => arrivals[at])
      .join("");
  }

  /** In the order L, U, R, D. Empty for a state still in the queue. */
  fatesOf(state: number): Fate[] {
    return state < this.tried ? this.trace.tree.fates.slice(4 * state, 4 * state + 4) : [];
  }
}
