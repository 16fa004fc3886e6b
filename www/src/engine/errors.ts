// What bad input throws.
import type { TiltError } from "#wasm";

const MAX_MEGABYTES = 1;
export const MAX_TEXT_BYTES = MAX_MEGABYTES * 2 ** 20;

/** Refuses text that is too long for a page, before it is copied anywhere. */
export function withinLimit(text: string): string {
  if (text.length <= MAX_TEXT_BYTES && new TextEncoder().encode(text).length <= MAX_TEXT_BYTES) return text;
  const error = new Error(`The text is over the limit of ${MAX_MEGABYTES} MB`);
  throw Object.assign(error, { code: "text_too_long", megabytes: MAX_MEGABYTES });
}

export type Attempt<Value> = { value: Value; error: null } | { value: null; error: TiltError };

/** Catches what bad input throws. Any other error is a bug, and is thrown on. */
export function attempt<Value>(read: () => Value): Attempt<Value> {
  try {
    return { value: read(), error: null };
  } catch (error) {
    if (isTiltError(error)) return { value: null, error };
    throw error;
  }
}

export function isTiltError(error: unknown): error is TiltError {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}
