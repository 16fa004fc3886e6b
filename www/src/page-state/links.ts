// Opening a link, and the link that says what is open.
import { attempt, decode_link, encode_link } from "../engine/core.ts";
import { withWork } from "../state/change.ts";
import { open, setMode } from "../state/modes.ts";
import { workOn } from "../state/player.ts";
import { boardOf, workOf } from "../state/select.ts";
import { placeOf } from "./exploring.ts";
import { showScreen, showShelf } from "./navigation.ts";
import { OPENING } from "./opening.ts";
import type { PageState } from "./page.ts";

/** `fragment` is what follows the `#`. With none, the reader's own board comes back. */
export function followLink(state: PageState, fragment: string): PageState {
  // A link that stood in a sentence may have brought the end of it along.
  const [encoded = "", ...extras] = fragment.replace(/([).,\s]|%20)+$/, "").split("&");
  if (encoded === "") return leaveLink(state);
  const { value: link, error } = attempt(() => decode_link(encoded));
  if (error) {
    const own = leaveLink(state);
    return { ...own, badLink: { error, board: boardOf(own.player) } };
  }
  const work = { ...workOn(link.board, link.moves, link.step), isFromLink: true };
  const player = open(setMode(showScreen(state, "board").player, "watch"), work);
  return showView(
    { ...state, player, screen: "board", drawer: null, badLink: null },
    new URLSearchParams(extras.join("&")),
  );
}

function showView(state: PageState, extras: URLSearchParams): PageState {
  const view = extras.get("view");
  switch (view) {
    case "edit":
    case "play":
      return { ...state, player: setMode(state.player, view) };
    case "examples":
    case "generate":
      return showShelf(state, view);
    case "debug":
    case "code":
      return showScreen(state, "code");
    case "share":
      return showScreen(state, "share");
    case "search": {
      const whole = (text: string | null, otherwise: number) => Math.max(Math.floor(Number(text ?? otherwise)) || 0, 0);
      const tried = whole(extras.get("tried"), 1);
      const focus = whole(extras.get("state"), tried - 1);
      const searchPlace = { board: boardOf(state.player), tried, focus, isPlaying: false };
      return showScreen({ ...state, searchPlace }, "search");
    }
    default:
      return state;
  }
}

/** The linked board stays an undo away. */
export function leaveLink(state: PageState): PageState {
  const { player } = state;
  if (!workOf(player).isFromLink) return state;
  const own = player.history.past.findLast((work) => !work.isFromLink);
  return { ...state, player: open(player, own ?? workOn(OPENING.marble)) };
}

export function keepLink(state: PageState): PageState {
  return { ...state, player: withWork(state.player, { isFromLink: false }) };
}

/** Opens the work as it is now, on the same screen. */
export function fragmentOf(state: PageState): string {
  const { board, moves, step } = workOf(state.player);
  const link = encode_link(board, moves, step);
  if (state.screen === "search") {
    const { tried, focus } = placeOf(state);
    return `${link}&view=search&tried=${tried}&state=${focus}`;
  }
  const view = state.screen === "board" ? state.player.mode.name : state.screen;
  return view === "watch" ? link : `${link}&view=${view}`;
}
