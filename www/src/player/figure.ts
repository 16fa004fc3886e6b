// What a player's picture shows.
import type { Figure, Theme } from "../engine/core.ts";
import { DRAWN_NAMES, figureWith, pickOptions } from "../state/options.ts";
import type { PlayerState } from "../state/player.ts";
import { boardOf, isAnswerHidden, optionsOf, playedOf } from "../state/select.ts";

/** `added` goes over what the board's own options say, and under what the reader has chosen. */
export function figureOf(state: PlayerState, theme: Theme, added: Partial<Figure> = {}): Figure {
  const isHidden = isAnswerHidden(state);
  const isEditing = state.mode.name === "edit";
  const drawn = pickOptions(DRAWN_NAMES, (name) => optionsOf(state)[name]);
  const figure = { ...figureWith(boardOf(state), drawn), moves: playedOf(state).moves, theme, ...added };
  const extras = {
    red_stops: isHidden ? [] : state.search.answer?.deadEnd?.red_stops,
    hides_traps: isHidden,
    ...added.extras,
    is_editing: isEditing || added.extras?.is_editing,
  };
  const route = isEditing ? "all" : figure.route;
  return { ...figure, route: state.showsRoute ? route : "none", extras };
}
