// What a player's picture shows.
import type { Figure, Route, Theme } from "../engine/core.ts";
import type { PlayerState } from "../state/player.ts";
import { boardOf, isAnswerHidden, playedOf, shapeOf } from "../state/select.ts";

export function figureOf(state: PlayerState, theme: Theme): Figure {
  const isHidden = isAnswerHidden(state);
  return {
    board: boardOf(state),
    moves: playedOf(state).moves,
    theme,
    route: routeOf(state),
    is_editing: state.mode.name === "edit",
    red_stops: isHidden ? [] : state.search.answer?.deadEnd?.red_stops,
    hides_traps: isHidden,
  };
}

function routeOf(state: PlayerState): Route {
  if (!state.showsRoute) return "none";
  // One ball's whole way would hide what the others do.
  const showsAll = state.mode.name === "edit" || shapeOf(boardOf(state)).kind === "marble";
  return showsAll ? "all" : "last";
}
