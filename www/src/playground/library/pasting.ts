// Reading figures from a pasted text, and arranging them. `combined/pasting.ts` opens them.
import { attempt, type TiltError } from "../../engine/core.ts";
import type { ReadText } from "../../engine/description.ts";
import { readText } from "../../engine/reading.ts";
import { currentBoard, currentWork, memoized } from "../../player/state/select.ts";
import { pastedList, withItemMoved } from "../frame/figure-list.ts";
import { newId } from "../frame/recent-list.ts";
import type { LibraryState } from "./state.ts";

export const figuresIn = memoized((text: string) => attempt(() => readText(text)));

export function typePaste(state: LibraryState, text: string): LibraryState {
  return { ...state, pasteBox: { text, error: null } };
}

/** Text that cannot be read is kept in the paste box, beside its error, unless it is too long to keep. */
export function refusePaste(state: LibraryState, text: string, error: TiltError): LibraryState {
  const keptText = error.code === "text_too_long" ? "" : text;
  return { ...state, drawer: "paste", pasteBox: { text: keptText, error } };
}

/** A single figure is not a list, and leaves the last list as it was. */
export function withPasted(state: LibraryState, lastRead: ReadText, text: string): LibraryState {
  const { figures, isPost } = lastRead;
  if (figures.length < 2 && !isPost) return { ...state, lastRead };
  const post = isPost ? { id: newId(), text } : null;
  return {
    ...state,
    lastRead,
    pasted: { ...pastedList(lastRead), post },
    pastedPlace: 0,
    openedFrom: "pasted",
    list: "pasted",
  };
}

export function renamePasted(state: LibraryState, place: number, name: string): LibraryState {
  const figures = state.pasted.figures.map((figure, at) => (at === place ? { ...figure, name } : figure));
  return { ...state, pasted: { ...state.pasted, figures } };
}

export function movePasted(state: LibraryState, from: number, to: number): LibraryState {
  const { pasted } = state;
  const figures = withItemMoved(pasted.figures, from, to);
  const origins = withItemMoved(pasted.origins, from, to);
  const pastedPlace = origins.indexOf(pasted.origins[state.pastedPlace] ?? 0);
  return { ...state, pasted: { ...pasted, figures, origins }, pastedPlace };
}

/** Which of the pasted post's figures the work on screen is, if it was opened from there. */
export function placeInPost({ player, pasted }: LibraryState): number | null {
  const { inPost } = currentWork(player);
  return inPost && inPost.postId === pasted.post?.id ? pasted.origins.indexOf(inPost.place) : null;
}

/** Where the board on screen is in the pasted list, if it is there. */
export function placeInPasted(state: LibraryState): number | null {
  const { player, pasted, pastedPlace } = state;
  if (pasted.post) return placeInPost(state);
  const board = currentBoard(player);
  if (pasted.figures[pastedPlace]?.board === board) return pastedPlace;
  const place = pasted.figures.findIndex((figure) => figure.board === board);
  return place < 0 ? null : place;
}

/** The link of the list that the reader is looking through, if a link brought it. */
export function linkOfList(state: LibraryState): string | null {
  const isInList = currentWork(state.player).isFromLink && placeInPasted(state) !== null;
  return isInList ? state.pasted.link : null;
}
