// What the page gives each of its panels.
import type { Lang } from "../i18n.ts";
import type { Editor } from "../player/brush.ts";
import type { Playback } from "../player/playback.ts";
import type { BoardView } from "../player/view.ts";
import type { Store } from "./store.ts";

export interface App {
  lang: Lang;
  store: Store;
  playback: Playback;
  view: BoardView;
  editor: Editor;
  /** What the link that opened the page says beyond its board. Only the first panel sees it. */
  extras: URLSearchParams;
  /** Offers a list of boards to choose from. */
  offer(boards: string[]): void;
  /** Scrolls to the board, on a screen too small to show it beside the panel. */
  reveal(): void;
}

/** `signal` aborts when the panel closes. */
export type Panel = (app: App, signal: AbortSignal) => HTMLElement;
