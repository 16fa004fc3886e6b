// Going from one screen to another.
import { enterScreenMode, leaveScreenMode } from "../../player/state/modes.ts";
import { type PlayerState, PREVIEWING, WATCHING } from "../../player/state/player.ts";
import type { Screen } from "../frame/state.ts";
import { previewCheck } from "../my-code/checking.ts";
import { pauseSearch } from "../search/exploring.ts";
import type { PageState } from "./state.ts";

function playerOnScreen(player: PlayerState, screen: Screen): PlayerState {
  if (screen === "board") return leaveScreenMode(player);
  return enterScreenMode(player, screen === "share" ? WATCHING : PREVIEWING);
}

/** Never changes the person's work. The drawer closes, since it would cover what was asked for. */
export function showScreen(state: PageState, screen: Screen): PageState {
  const player = playerOnScreen(state.player, screen);
  const shown = { ...state, ...pauseSearch(state), screen, drawer: null, player };
  return { ...shown, ...previewCheck(shown, "rest") };
}
