// The pieces from which each feature describes what it stores.
import * as v from "valibot";
import { attempt, frame_of, type Grid, is_grid } from "../../engine/core.ts";
import { figureWith, OPTION_NAMES, pickOptions } from "../../engine/options.ts";
import { OPENING } from "./opening.ts";

export const gridSchema = v.custom<Grid>(is_grid);
export const movesSchema = v.pipe(v.string(), v.regex(/^[LURD]{0,10000}$/));
export const optionsSchema = v.fallback(
  v.pipe(
    v.record(v.string(), v.string()),
    v.transform((stored) => pickOptions(OPTION_NAMES, (name) => stored[name])),
    v.check((options) => !attempt(() => frame_of(figureWith(OPENING.marble, options))).error),
  ),
  {},
);
export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A damaged part is left out, and the rest still opens. */
export function orOmitted<Schema extends v.GenericSchema>(schema: Schema) {
  return v.fallback(v.optional(schema), undefined);
}

/** A list from which damaged items are left out. */
export function readableItems<Item>(schema: v.GenericSchema<unknown, Item>) {
  const readable = (items: (Item | undefined)[]) => items.filter((item) => item !== undefined);
  return v.fallback(v.pipe(v.array(orOmitted(schema)), v.transform(readable)), []);
}
