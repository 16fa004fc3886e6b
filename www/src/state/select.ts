// What follows from a player's state.
import {
  attempt,
  type Cell,
  type Figure,
  type Grid,
  type Moves,
  type Played,
  play,
  require_finished,
  type Step,
  shape_of,
  type Tile,
} from "../engine/core.ts";
import type { Written } from "./options.ts";
import type { Mode, PlayerState, Work } from "./player.ts";

/** Enough for the boards that are on screen at once. */
const REMEMBERED = 16;

export function memoized<Args extends (string | undefined)[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!results.has(key)) {
      if (results.size === REMEMBERED) results.clear();
      results.set(key, compute(...args));
    }
    return results.get(key) as Result;
  };
}

export const shapeOf = memoized((board: Grid) => shape_of(board));

/** What the board lacks, if it is half finished. */
export const faultOf = memoized((board: Grid) => attempt(() => require_finished(board)).error);

const UNPLAYABLE: Played = {
  moves: "",
  steps: [{ outcome: "playing", moved: false, red: null, blue: null, balls: 0 }],
  durations: [],
};

export const playedOn = memoized(
  (board: Grid, moves: Moves, balls?: string) => attempt(() => play({ board, moves, balls })).value ?? UNPLAYABLE,
);

export function tileAt(board: Grid, { row, col }: Cell): Tile {
  return (board.split("\n")[row]?.[col] ?? "#") as Tile;
}

export function workOf(state: PlayerState): Work {
  return state.history.present;
}

export function boardOf(state: PlayerState): Grid {
  return workOf(state).board;
}

/** A screen's preview is of the board itself, and not of the figure that is made of it. */
export function optionsOf(state: PlayerState): Written {
  const { board, options } = workOf(state);
  if (state.mode.name === "preview") return {};
  return shapeOf(board).kind === "maze" ? options : { ...options, balls: undefined };
}

/** Stands for what the search solves: the board, with its chosen balls. */
export function puzzleKeyOf({ board, options }: Work): string {
  return `${board} ${options.balls}`;
}

/** The person's own mode, whether or not a screen has borrowed the board. */
export function ownModeOf(state: PlayerState): Mode {
  return state.lender ?? state.mode;
}

export function isAnswerHidden(state: PlayerState): boolean {
  const mode = ownModeOf(state);
  return mode.name === "play" && !mode.isAnswerShown;
}

export function bestOf({ search: { answer } }: PlayerState): Moves | null {
  return answer?.solution.status === "solved" ? answer.solution.moves : null;
}

/** As given, so they may go on after the game is over. */
export function movesOf(state: PlayerState): Moves {
  switch (state.mode.name) {
    case "watch":
      return workOf(state).moves ?? bestOf(state) ?? "";
    case "edit":
      return bestOf(state) ?? "";
    case "play":
      return workOf(state).game;
    case "preview":
      return state.mode.moves;
  }
}

export function playedOf(state: PlayerState): Played {
  return playedOn(boardOf(state), movesOf(state), optionsOf(state).balls);
}

/** All that decides where the pieces go. */
export function sequenceOf(state: PlayerState): Figure {
  return { board: boardOf(state), moves: movesOf(state), balls: optionsOf(state).balls };
}

/** The last step. */
export function endOf(state: PlayerState): number {
  return playedOf(state).moves.length;
}

/** The step that the picture shows, or is rolling to. */
export function stepOf(state: PlayerState): number {
  switch (state.mode.name) {
    case "watch":
      return Math.min(workOf(state).step, endOf(state));
    case "edit":
      return 0;
    case "play":
      return endOf(state);
    case "preview":
      return Math.min(state.mode.step, endOf(state));
  }
}

export function stepAt({ steps }: Played, step: number): Step {
  return steps[Math.min(step, steps.length - 1)] as Step;
}

export function lastStep(played: Played): Step {
  return stepAt(played, Infinity);
}
