// One running board inside an element: the player, and when it may use the processor.
import { button, h, setPressed } from "../dom.ts";
import { encode_link } from "../engine/core.ts";
import { solveHere } from "../engine/inline.ts";
import type { Lang } from "../i18n.ts";
import type { Editor } from "../player/brush.ts";
import { headline } from "../player/headline.ts";
import { Playback } from "../player/playback.ts";
import { type Player, player } from "../player/player.ts";
import { words } from "../player/words.ts";

const SEARCH_MS = 2000;

export interface Settings {
  board: string;
  moves: string | null;
  lang: Lang;
  isEditable: boolean;
  /** The playground's address, if known. */
  playground: string | null;
}

export interface Embedded extends Player {
  playback: Playback;
  headline: HTMLElement;
}

/** Throws if the board or the moves are bad. Everything is freed when `signal` aborts. */
export function embed(settings: Settings, host: Element, signal: AbortSignal): Embedded {
  const { lang, isEditable, playground } = settings;
  const playback = new Playback(settings.board, settings.moves, solveHere, SEARCH_MS);
  signal.addEventListener("abort", () => playback.free());
  if (playback.fault) throw playback.fault;
  const editor: Editor = { tool: "#", edit: (board) => playback.load(board) };
  const parts = player(playback, lang, isEditable ? editor : null, signal);
  if (isEditable) parts.actions.append(editButton(playback, parts.view.element, lang));
  if (playground !== null) parts.actions.append(playgroundLink(playback, playground, lang));
  restOffScreen(playback, host, signal);
  return { ...parts, playback, headline: headline(playback, lang) };
}

function editButton(playback: Playback, board: HTMLElement, lang: Lang): HTMLElement {
  const control = button(words[lang].editWalls, () => {
    playback.setMode(playback.mode === "edit" ? "watch" : "edit");
    if (playback.mode === "edit") board.focus({ preventScroll: true });
  });
  playback.on(["mode"], () => setPressed(control, playback.mode === "edit"));
  return control;
}

function playgroundLink(playback: Playback, address: string, lang: Lang): HTMLElement | string {
  const link = h("a", { href: address, target: "_blank", rel: "noopener" }, words[lang].open);
  if (!["http:", "https:"].includes(link.protocol)) return "";
  playback.on(["moves", "step"], () => {
    link.hash = encode_link(playback.sheet.board, playback.moves || null, playback.timeline.step);
  });
  return link;
}

/** Off screen the clock stops, and a search stops as soon as it has something to show. */
function restOffScreen(playback: Playback, host: Element, signal: AbortSignal): void {
  let [isVisible, wasInterrupted] = [true, false];
  const follow = () => {
    if (!isVisible && playback.best !== null && playback.search?.state === "running") {
      playback.search.pause();
      wasInterrupted = true;
    }
  };
  const observer = new IntersectionObserver((entries) => {
    isVisible = entries.at(-1)?.isIntersecting ?? true;
    playback.timeline.isVisible = isVisible;
    follow();
    if (!isVisible || !wasInterrupted) return;
    wasInterrupted = false;
    playback.keepSearching();
  });
  observer.observe(host);
  playback.on(["answer"], follow);
  signal.addEventListener("abort", () => observer.disconnect());
}
