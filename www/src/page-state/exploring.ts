// The Search screen's place in the recorded search.
import type { Grid, Moves } from "../engine/core.ts";
import type { Trace } from "../engine/page.ts";
import { preview } from "../state/modes.ts";
import type { Pace } from "../state/player.ts";
import { boardOf, faultOf } from "../state/select.ts";
import type { Awaited, PageState, SearchPlace } from "./page.ts";
import { SearchTree } from "./search-tree.ts";

/** Playing speeds up until a search of any size takes about this many beats. */
const MOST_BEATS = 100;

export function placeOf({ searchPlace, player }: PageState): SearchPlace {
  const board = boardOf(player);
  return searchPlace?.board === board ? searchPlace : { board, tried: 1, focus: 0, isPlaying: false };
}

export function traceOf({ trace, player }: PageState): Awaited<Trace> {
  return trace?.board === boardOf(player) ? trace.result : { status: "running" };
}

export function treeOf(state: PageState): SearchTree | null {
  const trace = traceOf(state);
  const { tried, focus } = placeOf(state);
  return trace.status === "done" ? new SearchTree(trace.value, tried, focus) : null;
}

export function boardToTrace(state: PageState): Grid | null {
  const board = boardOf(state.player);
  return state.screen === "search" && traceOf(state).status === "running" && !faultOf(board) ? board : null;
}

export function hearTrace(state: PageState, board: Grid, result: Awaited<Trace>): PageState {
  return previewFocus({ ...state, trace: { board, result } }, "rest");
}

export function previewMoves(state: PageState, moves: Moves, step: number, pace: Pace): PageState {
  return { ...state, player: preview(state.player, moves, step, pace) };
}

/** Shows the state in focus on the board, or plays the way there. */
export function previewFocus(state: PageState, pace: "rest" | "play"): PageState {
  const tree = treeOf(state);
  if (!tree || state.screen !== "search") return state;
  const moves = tree.movesTo(tree.focus);
  return previewMoves(state, moves, pace === "play" ? 0 : moves.length, pace);
}

function goTo(state: PageState, tried: number, focus: number, isPlaying: boolean): PageState {
  const trace = traceOf(state);
  if (trace.status !== "done") return state;
  const tree = new SearchTree(trace.value, tried, focus);
  const searchPlace = {
    board: boardOf(state.player),
    tried: tree.tried,
    focus: tree.focus,
    isPlaying: isPlaying && tree.tried < tree.end,
  };
  return previewFocus({ ...state, searchPlace }, "rest");
}

/** Focuses the state that was tried last. */
export function seekSearch(state: PageState, wanted: number, isPlaying = false): PageState {
  const tried = Math.min(Math.floor(wanted), treeOf(state)?.end ?? 0);
  return goTo(state, tried, tried - 1, isPlaying);
}

export function focusState(state: PageState, focus: number, pace: "rest" | "play"): PageState {
  return previewFocus(goTo(state, placeOf(state).tried, focus, false), pace);
}

export function advanceSearch(state: PageState): PageState {
  const tree = treeOf(state);
  if (!tree) return state;
  return seekSearch(state, tree.tried + Math.max(1, Math.min(tree.tried / 8, tree.end / MOST_BEATS)), true);
}

export function toggleSearch(state: PageState): PageState {
  const tree = treeOf(state);
  if (!tree) return state;
  if (placeOf(state).isPlaying) return goTo(state, tree.tried, tree.focus, false);
  return tree.tried === tree.end ? seekSearch(state, 0, true) : advanceSearch(state);
}
