// The work as it is stored. People keep this for years: add optional fields, or a new version.
import * as v from "valibot";
import { withHistory } from "../../player/state/change.ts";
import { playIfPuzzle } from "../../player/state/modes.ts";
import { MODES, PLAYING, type Work, workOn } from "../../player/state/player.ts";
import { chosenMode, isAnswerHidden } from "../../player/state/select.ts";
import { SYMMETRIES } from "../board/tools.ts";
import { showScreen } from "../combined/screens.ts";
import type { PageState } from "../combined/state.ts";
import { countSchema, gridSchema, movesSchema, optionsSchema, orOmitted, readableItems } from "../frame/schemas.ts";
import { SCREENS } from "../frame/state.ts";
import { LISTS } from "../library/state.ts";
import { librarySchema, restoreLibrary, storeLibrary } from "../library/stored.ts";
import { startCheck } from "../my-code/checking.ts";
import { codeSchema, restoreCode, storeCode } from "../my-code/stored.ts";
import { restoreSearch, searchSchema, storeSearch } from "../search/stored.ts";
import { restoreShare, shareSchema, storeShare } from "../share/stored.ts";

/** With the largest boards, this much undo takes half a megabyte. */
const SAVED_UNDO_LIMIT = 100;

const workSchema = v.object({
  board: gridSchema,
  draft: v.nullable(v.string()),
  moves: v.nullable(movesSchema),
  typed: v.string(),
  step: countSchema,
  game: movesSchema,
  options: optionsSchema,
  isFromLink: v.boolean(),
  hidesAnswer: v.optional(v.boolean(), false),
  inPost: v.fallback(v.nullable(v.object({ postId: v.string(), place: countSchema })), null),
});

const savedSchema = v.object({
  history: v.object({ past: readableItems(workSchema), present: workSchema, future: readableItems(workSchema) }),
  /** The address's fragment at the time, which tells a reload from a new link. */
  fragment: orOmitted(v.string()),
  /** Only in a tab's own copy: the parts that came from another tab, and that this one has never changed. */
  borrowed: orOmitted(v.object({ board: v.boolean(), program: v.boolean() })),
  view: orOmitted(
    v.object({
      screen: v.picklist(SCREENS),
      mode: v.picklist(["watch", "edit", "play"]),
      isAnswerHidden: v.boolean(),
      drawer: v.nullable(v.picklist(["paste", "boards"])),
      shelf: v.picklist(LISTS),
    }),
  ),
  settings: orOmitted(
    v.object({
      tool: v.picklist(["#", ".", "O", "R", "B"]),
      symmetry: v.optional(v.picklist(SYMMETRIES), "none"),
      drawsRectangle: v.optional(v.boolean(), false),
      speed: v.number(),
      showsRoute: v.boolean(),
    }),
  ),
  ...librarySchema.entries,
  ...searchSchema.entries,
  ...codeSchema.entries,
  ...shareSchema.entries,
});

export type Saved = v.InferOutput<typeof savedSchema>;

export function readSaved(stored: unknown): Saved | null {
  const result = v.safeParse(savedSchema, stored);
  return result.success ? result.output : null;
}

const version1Schema = v.object({ board: gridSchema, past: readableItems(gridSchema), draft: orOmitted(v.string()) });

/** `tiltlab.board.v1`, oldest first. */
export function readVersion1(stored: unknown): Work[] {
  const result = v.safeParse(version1Schema, stored);
  if (!result.success) return [];
  const { board, past, draft } = result.output;
  return [...past.map((earlier) => workOn(earlier)), { ...workOn(board), draft: draft ?? null }];
}

export function toSaved(state: PageState, fragment: string) {
  const { player, screen, drawer, list } = state;
  const { past, present, future } = player.history;
  const { tool, symmetry, drawsRectangle, speed, showsRoute } = player;
  return {
    history: { past: past.slice(-SAVED_UNDO_LIMIT), present, future: future.slice(0, SAVED_UNDO_LIMIT) },
    fragment,
    view: { screen, mode: chosenMode(player).name, isAnswerHidden: isAnswerHidden(player), drawer, shelf: list },
    settings: { tool, symmetry, drawsRectangle, speed, showsRoute },
    ...storeLibrary(state),
    ...storeSearch(state),
    ...storeCode(state),
    ...storeShare(state),
  } satisfies Record<Exclude<keyof Saved, "borrowed">, unknown>;
}

/** What the person made. A new tab restores only this. */
export function withSavedWork(state: PageState, saved: Saved): PageState {
  return {
    ...state,
    player: {
      ...playIfPuzzle(withHistory(state.player, saved.history)),
      lastOpened: saved.history.present,
      ...saved.settings,
    },
    ...restoreLibrary(state, saved),
    ...restoreSearch(saved),
    ...restoreCode(state, saved),
    ...restoreShare(state, saved),
  };
}

/** Where the person was. Only a reload restores this. */
export function withSavedView(state: PageState, { view, isChecked }: Saved): PageState {
  if (!view) return state;
  const { screen, drawer, shelf: list } = view;
  const entered = withHistory({ ...state.player, mode: MODES[view.mode] }, state.player.history);
  const mode = view.mode === "play" ? { ...PLAYING, isAnswerShown: !view.isAnswerHidden } : entered.mode;
  const shown = { ...showScreen({ ...state, player: { ...entered, mode } }, screen), drawer, list };
  return isChecked ? { ...shown, ...startCheck(shown) } : shown;
}
