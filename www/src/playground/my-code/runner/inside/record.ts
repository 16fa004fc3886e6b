// The record that a watched run writes, apart from its output. It is held to its bounds here, for every language.
import type { RecordBounds } from "../protocol.ts";

export class RunRecord {
  text = "";
  isFull = false;
  readonly #bounds: RecordBounds;
  #steps = 0;

  constructor(bounds: RecordBounds) {
    this.#bounds = bounds;
  }

  /** A step may come in several parts. At a bound, the record ends with its last whole step and the line `cut`. */
  add(part: string): void {
    if (this.isFull) return;
    const room = this.#bounds.characters - this.text.length;
    let kept = part.slice(0, room);
    for (let end = kept.indexOf("\n"); end >= 0; end = kept.indexOf("\n", end + 1)) {
      this.#steps++;
      if (this.#steps > this.#bounds.steps) kept = kept.slice(0, end);
    }
    this.text += kept;
    if (kept.length < part.length) this.cut();
  }

  clear(): void {
    this.text = "";
    this.isFull = false;
    this.#steps = 0;
  }

  cut(): void {
    this.isFull = true;
    this.text = `${this.text.slice(0, this.text.lastIndexOf("\n") + 1)}cut\n`;
  }
}
