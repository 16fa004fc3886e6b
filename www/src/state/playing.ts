// Solving the board oneself.
import type { Direction, Moves } from "../engine/core.ts";
import { withOwnMode, withWork } from "./change.ts";
import type { Advice, Pace, PlayerState } from "./player.ts";
import { boardOf, faultOf, lastStep, optionsOf, ownModeOf, playedOf, playedOn, workOf } from "./select.ts";

export function canTilt(state: PlayerState): boolean {
  return state.mode.name === "play" && !faultOf(boardOf(state)) && lastStep(playedOf(state)).outcome === "playing";
}

function withGame(state: PlayerState, game: Moves, pace: Pace): PlayerState {
  if (state.mode.name !== "play") return state;
  return { ...advise(withWork(state, { game }), null), pace };
}

export function tilt(state: PlayerState, direction: Direction): PlayerState {
  if (!canTilt(state)) return state;
  const game = workOf(state).game + direction;
  // A tilt that moves nothing is surely a slip, so it is not counted.
  if (!lastStep(playedOn(boardOf(state), game, optionsOf(state).balls)).moved)
    return advise(state, { name: "nothing_moved" });
  return withGame(state, game, "roll");
}

export function takeBack(state: PlayerState): PlayerState {
  return withGame(state, workOf(state).game.slice(0, -1), "rest");
}

export function restart(state: PlayerState): PlayerState {
  return withGame(state, "", "rest");
}

export function askForHint(state: PlayerState): PlayerState {
  return canTilt(state) ? advise(state, { name: "thinking" }) : state;
}

export function advise(state: PlayerState, advice: Advice | null): PlayerState {
  const mode = ownModeOf(state);
  return mode.name === "play" ? withOwnMode(state, { ...mode, advice }) : state;
}

export function showAnswer(state: PlayerState): PlayerState {
  const mode = ownModeOf(state);
  return mode.name === "play" ? withOwnMode(state, { ...mode, isAnswerShown: true }) : state;
}
