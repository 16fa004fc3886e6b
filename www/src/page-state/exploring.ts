// The Search screen's place in the board's searches.
import { atStep, readPlace, type SearchPlace, START, writePlace } from "../search/place.ts";
import { boardOf } from "../state/select.ts";
import type { PageState } from "./page.ts";

/** In breadth-first search, one to take a state and four to tilt it. */
const STEPS_PER_STATE = 5;

/** A new board starts afresh, by the same method and in the same language. */
export function placeOf({ searchPlace, player }: PageState): SearchPlace {
  if (!searchPlace) return START;
  const { board, ...place } = searchPlace;
  return board === boardOf(player) ? place : { ...START, method: place.method, code: place.code };
}

export function moveSearch(state: PageState, place: SearchPlace): PageState {
  return { ...state, searchPlace: { ...place, board: boardOf(state.player) } };
}

/** Throws if an option is bad. A link with no `method` counts the states that are `tried`, in place of steps. */
export function placeInLink(settings: URLSearchParams): SearchPlace {
  const place = readPlace((name) => settings.get(name));
  const focus = settings.has("state") ? Math.max(Math.floor(Number(settings.get("state"))) || 0, 0) : null;
  if (settings.has("method") || settings.has("step")) return { ...place, focus };
  const tried = Math.floor(Number(settings.get("tried") ?? 1));
  return { ...atStep(place, STEPS_PER_STATE * tried), focus: focus === tried - 1 ? null : focus };
}

/** What follows a link's board. */
export function linkSettingsOf(place: SearchPlace): string {
  const focus = place.focus !== null && { state: String(place.focus) };
  return `&${new URLSearchParams({ view: "search", ...writePlace(place), ...focus })}`;
}
