// The board with its controls. The playground and the element both show this.
import { act, button, h, onKey, setPressed, setText } from "../dom.ts";
import type { Lang } from "../i18n.ts";
import { brush, type Editor } from "./brush.ts";
import { boardInFull, boardName, marblePlaces, stepInBrief } from "./narration.ts";
import type { Playback } from "./playback.ts";
import { transport, watchKeys } from "./transport.ts";
import { tryIt } from "./try-it.ts";
import { BoardView } from "./view.ts";
import { type Words, words } from "./words.ts";

export interface Player {
  element: HTMLElement;
  view: BoardView;
  /** The last row of buttons, which the host may add to. */
  actions: HTMLElement;
}

/** With no editor, the board cannot be changed. */
export function player(playback: Playback, lang: Lang, editor: Editor | null, signal: AbortSignal): Player {
  const [say, { timeline }] = [words[lang], playback];
  const scene = () => ({ stage: playback.stage, aspect: playback.sheet.aspect, position: timeline.position });
  const view = new BoardView(scene, signal);
  const board = view.element;
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  onKey(board, (code) => playback.mode === "watch" && act(watchKeys(timeline), code));
  playback.on(["board", "marks"], () => view.paint());
  playback.on(["frame"], () => view.paintPieces());

  const rows = h("p", { class: "unseen" });
  playback.on(["board"], () => setText(rows, boardInFull(playback.sheet, say)));

  const [watching, trying] = [transport(playback, say), tryIt(playback, board, say, signal)];
  let modeBefore = playback.mode;
  const tryButton = button("", () => {
    if (playback.mode === "try") return playback.setMode(modeBefore);
    modeBefore = playback.mode;
    playback.setMode("try");
    board.focus({ preventScroll: true });
  });
  const trail = button(say.trail, () => {
    view.showsTrail = !view.showsTrail;
    setPressed(trail, view.showsTrail);
    view.paintPieces();
  });
  setPressed(trail, true);
  playback.on(["mode", "board"], () => {
    const isTrying = playback.mode === "try";
    [watching.hidden, trying.hidden, tryButton.disabled] = [isTrying, !isTrying, playback.fault !== null];
    setText(tryButton, isTrying ? say.watch : say.tryIt);
    board.dataset.mode = playback.mode;
    board.setAttribute("aria-label", `${boardName(playback.sheet, say)}. ${say.keys[playback.mode]}`);
  });

  const actions = h("div", { class: "row actions" }, tryButton, trail);
  const cursor = editor && brush(playback, board, editor, say);
  return {
    element: h(
      "div",
      { class: "player stack" },
      board,
      rows,
      cursor,
      ...status(playback, say),
      watching,
      trying,
      actions,
    ),
    view,
    actions,
  };
}

/** One line for the eye, which follows every frame, and one for the ear, which waits for each rest. */
function status(playback: Playback, say: Words): HTMLElement[] {
  const { timeline } = playback;
  const [seen, heard] = [
    h("p", { class: "status", "aria-hidden": "true" }),
    h("p", { class: "unseen", role: "status" }),
  ];
  playback.on(["frame"], () => {
    setText(seen, stepInBrief(playback.sheet, timeline.position, say));
    seen.dataset.outcome = playback.now.outcome;
    // An embed that loops would never stop talking.
    heard.setAttribute("aria-live", timeline.isPlaying && timeline.loops ? "off" : "polite");
  });
  playback.on(["step", "moves"], () => {
    setText(heard, `${stepInBrief(playback.sheet, timeline.step, say)}. ${marblePlaces(playback.now, say)}`);
  });
  return [seen, heard];
}
