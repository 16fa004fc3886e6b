// The page's layout, and the wiring between the stored board and the player.
import { button, fill, h, iconButton, setPressed, setText, setUsable } from "../dom.ts";
import type { Kind, TiltError } from "../engine/core.ts";
import { switch_board } from "../engine/full.ts";
import { inWorker } from "../engine/remote.ts";
import { OPENING } from "../examples/opening.ts";
import type { Lang } from "../i18n.ts";
import type { App } from "../kit/app.ts";
import type { Store } from "../kit/store.ts";
import { choice } from "../kit/widgets.ts";
import type { Editor } from "../player/brush.ts";
import { headline } from "../player/headline.ts";
import { Playback } from "../player/playback.ts";
import { player } from "../player/player.ts";
import { Notices } from "./notices.ts";
import { takeShortcuts } from "./shortcuts.ts";
import { tabs } from "./tabs.ts";
import { words } from "./words.ts";

const SEARCH_MS = 10_000;

/** Where the page opens. */
export interface Visit {
  store: Store;
  moves: string | null;
  step: number;
  extras: URLSearchParams;
  linkFault: TiltError | null;
}

interface Preferences {
  lang: Lang;
  isDark: boolean;
  switchLang(): void;
  switchTheme(): void;
}

/** Fills the page. Returns a function that says how to open it again as it is by then. */
export function shell(visit: Visit, preferences: Preferences, signal: AbortSignal): () => Visit {
  const [{ store }, { lang }] = [visit, preferences];
  const playback = new Playback(store.board, visit.moves, (board, after) => inWorker("solve", board, after), SEARCH_MS);
  playback.timeline.jump(visit.step);
  if (visit.moves === null && visit.step)
    void playback.settled.then(() => signal.aborted || playback.timeline.jump(visit.step));
  store.addEventListener("change", () => playback.load(store.board), { signal });

  const editor: Editor = { tool: "#", edit: (board, continues) => store.change(board, continues) };
  const { element, view } = player(playback, lang, editor, signal);
  view.isDark = preferences.isDark;
  const app: App = {
    lang,
    store,
    playback,
    view,
    editor,
    extras: visit.extras,
    offer: (boards) => notices.offer(boards),
    reveal: () => view.element.scrollIntoView({ block: "nearest" }),
  };
  const notices = new Notices(app, signal);
  if (visit.linkFault) notices.warn(visit.linkFault, words[lang].ownShown);
  takeShortcuts(app, notices, signal);

  const goal = h("p", { class: "goal" });
  playback.on(["board"], () => setText(goal, words[lang].goals[playback.sheet.kind]));
  const panels = tabs(app, signal);
  const stage = h("div", { class: "stage stack" }, toolbar(app), element);
  const summary = h("div", { class: "summary" }, goal, headline(playback, lang));
  fill(document.body, masthead(preferences), h("main", {}, notices.element, summary, stage, panels.element));
  view.paint();
  // Last, since the panels still use the player as they close.
  signal.addEventListener("abort", () => playback.free());

  return () => {
    const moves = playback.source === "given" ? playback.moves : null;
    const step = playback.source === "path" ? 0 : playback.timeline.step;
    return { store, moves, step, extras: new URLSearchParams({ view: panels.current() }), linkFault: null };
  };
}

function masthead({ lang, isDark, switchLang, switchTheme }: Preferences): HTMLElement {
  const say = words[lang];
  const theme = iconButton("theme", say.theme, switchTheme);
  theme.id = "theme";
  setPressed(theme, isDark);
  return h(
    "header",
    { class: "row" },
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "Tilt Lab"),
    h("p", {}, say.tagline),
    h("a", { href: `article.${lang}.html` }, say.article),
    button(say.otherLang, switchLang, { id: "lang", lang: lang === "en" ? "ko" : "en" }),
    theme,
  );
}

function toolbar({ lang, store, playback }: App): HTMLElement {
  const say = words[lang];
  const switchTo = (kind: Kind) => {
    // A newcomer gets a good board of the other kind. Anyone's own walls are kept.
    const isOpening = Object.values(OPENING).includes(store.board);
    store.change(isOpening ? OPENING[kind] : switch_board(store.board, kind));
    kinds.select(playback.sheet.kind);
  };
  const kinds = choice(say.puzzle, Object.entries(say.kinds) as [Kind, string][], "marble", switchTo);
  const [undo, redo] = [
    iconButton("undo", say.undo, () => store.undo()),
    iconButton("redo", say.redo, () => store.redo()),
  ];
  playback.on(["board"], () => {
    kinds.select(playback.sheet.kind);
    setUsable(undo, store.past.length > 0);
    setUsable(redo, store.future.length > 0);
  });
  return h("div", { class: "row toolbar" }, kinds.element, undo, redo);
}
