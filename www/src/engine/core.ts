// What both WebAssembly builds export.
import type { TiltError } from "../../../pkg/tiltlab.js";

export type { Cell, Fault, Kind, Outcome, Sheet, Solution, Step, TiltError } from "../../../pkg/tiltlab.js";
export { decode_link, default as init, encode_link, read_moves, Solver, Stage } from "../../../pkg/tiltlab.js";

export type Direction = "L" | "U" | "R" | "D";
export const DIRECTIONS: Direction[] = ["L", "U", "R", "D"];

const MAX_MEGABYTES = 1;

/** Refuses text that is too long for a page, before it is copied anywhere. */
export function withinLimit(text: string): string {
  const limit = MAX_MEGABYTES * 2 ** 20;
  if (text.length <= limit && new Blob([text]).size <= limit) return text;
  const error = new Error(`The text is over the limit of ${MAX_MEGABYTES} MB`);
  throw Object.assign(error, { code: "text_too_long", megabytes: MAX_MEGABYTES });
}

/** The fault in the input that `action` used, if any. Any other error is a bug, and is thrown on. */
export function faultOf(action: () => void): TiltError | null {
  try {
    action();
    return null;
  } catch (error) {
    if (isFault(error)) return error;
    throw error;
  }
}

export function isFault(error: unknown): error is TiltError {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}
