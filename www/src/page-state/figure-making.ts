// Making a figure of the board. Its options are part of the work, and go wherever that goes.
import { withHistory, withWork } from "../state/change.ts";
import { pushed } from "../state/history.ts";
import { OPTION_NAMES, pickOptions, type Written } from "../state/options.ts";
import { workOf } from "../state/select.ts";
import type { PageState } from "./page.ts";

/** An option that is changed to `undefined` goes. */
function changed({ player }: PageState, changes: Written): Written {
  const options = { ...workOf(player).options, ...changes };
  return pickOptions(OPTION_NAMES, (name) => options[name]);
}

/** An undo of its own, for what would be hard to make again: marks and balls. They must be readable. */
export function changeFigure(state: PageState, changes: Written): PageState {
  const { player } = state;
  const work = { ...workOf(player), options: changed(state, changes) };
  return { ...state, player: withHistory(player, pushed(player.history, work)) };
}

/** For a setting, or a keystroke in a text. */
export function adjustFigure(state: PageState, changes: Omit<Written, "balls">): PageState {
  return { ...state, player: withWork(state.player, { options: changed(state, changes) }) };
}
