// The puzzle page's state: a set, the place in it, and one player for the puzzle at that place.
import type { Moves } from "../../engine/core.ts";
import type { Description, OpenedLink } from "../../engine/description.ts";
import { initialPlayer } from "../../player/state/change.ts";
import { setMode } from "../../player/state/modes.ts";
import type { PlayerState } from "../../player/state/player.ts";
import { restart, showAnswer } from "../../player/state/playing.ts";
import { currentWork, lastStep, shownReplay, tiltCount } from "../../player/state/select.ts";
import { joinActions } from "../../player/state/store.ts";
import { jumpTo, play } from "../../player/state/watching.ts";
import { workOnDescription } from "../frame/figure-options.ts";
import { type Preferences, preferenceTransitions } from "../frame/state.ts";
import { contentKey, type Help, isSameResult, mergeResults, moreHelp, type Result, UNTRIED } from "./results.ts";

/** What a reload brings back. Games and results go by `contentKey`. */
export interface Progress {
  readonly place: number;
  readonly showsSummary: boolean;
  readonly games: Readonly<Record<string, Moves>>;
  readonly results: Readonly<Record<string, Result>>;
}

export interface SetState extends Progress {
  readonly set: OpenedLink;
  readonly player: PlayerState;
  readonly preferences: Preferences;
  /** False once the storage has refused a result. */
  readonly isStored: boolean;
}

function playerFor(figure: Description, games: Progress["games"]): PlayerState {
  const work = { ...workOnDescription(figure), moves: null, step: 0, game: games[contentKey(figure)] ?? "" };
  return setMode(initialPlayer(work), "play");
}

export function initialSet(set: OpenedLink, progress: Progress, preferences: Preferences): SetState {
  const place = Math.min(progress.place, set.figures.length - 1);
  const player = playerFor(set.figures[place] as Description, progress.games);
  return { ...progress, place, set, player, preferences, isStored: true };
}

export function currentFigure({ set, place }: SetState): Description {
  return set.figures[place] as Description;
}

export function resultFor({ results }: Pick<Progress, "results">, figure: Description): Result {
  return results[contentKey(figure)] ?? UNTRIED;
}

/** A place past the last puzzle is the summary. */
function goTo(state: SetState, place: number): SetState {
  if (place < 0) return state;
  const figure = state.set.figures[place];
  if (!figure) return { ...state, showsSummary: true };
  const player = { ...playerFor(figure, state.games), reducesMotion: state.player.reducesMotion };
  return { ...state, place, showsSummary: false, player };
}

function watchAnswer(state: SetState): SetState {
  const watching = jumpTo(setMode(showAnswer(state.player), "watch"), 0);
  return { ...state, player: watching.reducesMotion ? watching : play(watching) };
}

function playAgain(state: SetState): SetState {
  return { ...state, player: restart(setMode(state.player, "play")) };
}

function addResult(state: SetState, key: string, result: Result): SetState {
  const known = state.results[key] ?? UNTRIED;
  const merged = mergeResults(known, result);
  return isSameResult(merged, known) ? state : { ...state, results: { ...state.results, [key]: merged } };
}

function helpOnScreen(player: PlayerState): Help {
  if (!currentWork(player).hidesAnswer) return "answer";
  return player.mode.name === "play" && player.mode.message?.name === "hint" ? "hint" : "none";
}

/** Copies the player's game, and what has come of it, into the progress. */
function noteGame(state: SetState): SetState {
  const { player } = state;
  const figure = currentFigure(state);
  const key = contentKey(figure);
  const helpSeen = moreHelp(resultFor(state, figure).helpSeen, helpOnScreen(player));
  const hasWon = player.mode.name === "play" && lastStep(shownReplay(player)).outcome === "won";
  const win = hasWon ? { tilts: tiltCount(player), help: helpSeen } : null;
  const solution = player.search.answer?.solution;
  const target = solution?.status === "solved" && solution.shortest ? solution.moves.length : null;
  const noted = addResult(state, key, { win, helpSeen, target });
  const { game } = currentWork(player);
  return game === (state.games[key] ?? "") ? noted : { ...noted, games: { ...state.games, [key]: game } };
}

function noteStorage(state: SetState, isStored: boolean): SetState {
  return isStored === state.isStored ? state : { ...state, isStored };
}

export const setTransitions = joinActions(preferenceTransitions, {
  goTo,
  watchAnswer,
  playAgain,
  addResult,
  noteGame,
  noteStorage,
});
