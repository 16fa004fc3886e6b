// The editor's tools, and the text box that stays in step with the board.
import { button, h, setText } from "../dom.ts";
import { faultOf, withinLimit } from "../engine/core.ts";
import { clear_board, read_boards, resize_board } from "../engine/full.ts";
import type { App, Panel } from "../kit/app.ts";
import { aside, choice, field, VERBATIM } from "../kit/widgets.ts";
import type { Tool } from "../player/brush.ts";
import { describeError } from "../player/faults.ts";

const en = {
  paint: "Paint with",
  tools: { "#": "Wall", ".": "Eraser", O: "Hole", R: "Red", B: "Blue" },
  rows: "Rows",
  cols: "Columns",
  clear: "Clear walls",
  text: "The board as text: # wall, . floor, O hole, R red, B blue",
  kept: "The board shown is the last one that could be read.",
  help: "Drag to paint, or to move a marble or a hole. By keyboard, on the board: arrows move, space paints, Shift with an arrow drags, and W, O, R, B and Delete set a cell.",
};

const ko: typeof en = {
  paint: "칠하기 도구",
  tools: { "#": "벽", ".": "지우개", O: "구멍", R: "빨강", B: "파랑" },
  rows: "행",
  cols: "열",
  clear: "벽 모두 지우기",
  text: "글자로 쓴 보드: # 벽, . 빈칸, O 구멍, R 빨강, B 파랑",
  kept: "마지막으로 읽은 보드를 보여 주고 있습니다.",
  help: "드래그해서 칠하거나 구슬과 구멍을 옮깁니다. 키보드로는 보드에서 방향키로 이동, 스페이스로 칠하기, Shift+방향키로 끌기를 하고, W·O·R·B·Delete로 칸을 바꿉니다.",
};

const words = { en, ko };
const SWATCHES: Record<Tool, string> = { "#": "#556378", ".": "#f7f3ea", O: "#141820", R: "#dc3b40", B: "#246be0" };

export const panel: Panel = (app, signal) => {
  const [say, { playback, editor, store }] = [words[app.lang], app];
  playback.setMode("edit");
  signal.addEventListener("abort", () => {
    editor.tool = "#";
    playback.setMode("watch");
  });
  const tool = ([symbol, name]: [string, string]): [Tool, HTMLElement] => {
    const swatch = h("span", { class: "#.".includes(symbol) ? "swatch square" : "swatch" });
    swatch.style.setProperty("--swatch", SWATCHES[symbol as Tool]);
    return [symbol as Tool, h("span", { class: "row" }, swatch, name)];
  };
  const tools = choice(say.paint, Object.entries(say.tools).map(tool), editor.tool, (chosen) => {
    editor.tool = chosen;
    playback.setMode("edit");
  });
  const clear = button(say.clear, () => store.change(clear_board(store.board)));
  const sizes = h("div", { class: "row fields" }, side(app, "rows", signal), side(app, "cols", signal), clear);
  return h(
    "div",
    { class: "sections" },
    h("div", { class: "stack" }, tools.element, sizes),
    textBox(app, signal),
    aside(say.help),
  );
};

function side({ lang, playback, store }: App, name: "rows" | "cols", signal: AbortSignal): HTMLElement {
  const input = h("input", { type: "number", min: 3, max: 64, required: true });
  input.onchange = () => {
    const size = { ...playback.sheet, [name]: input.valueAsNumber };
    if (input.reportValidity()) store.change(resize_board(store.board, size.rows, size.cols));
  };
  const show = () => {
    input.valueAsNumber = playback.sheet[name];
  };
  playback.on(["board"], show, signal);
  return field(words[lang][name], input);
}

function textBox({ lang, playback, store, offer }: App, signal: AbortSignal): HTMLElement {
  const box = h("textarea", { ...VERBATIM, wrap: "off", "aria-describedby": "text-fault" });
  const message = h("p", { class: "error", id: "text-fault", role: "status" });
  let [isTyping, continues] = [false, false];
  const read = () => {
    isTyping = true;
    const fault = faultOf(() => {
      const boards = read_boards(withinLimit(box.value));
      const before = store.board;
      if (!boards.includes(before)) store.change(boards[0] as string, continues);
      continues ||= store.board !== before;
      offer(boards);
      store.setDraft(boards.length > 1 ? box.value : null);
    });
    isTyping = false;
    if (fault && fault.code !== "text_too_long") store.setDraft(box.value);
    setText(message, fault ? `${describeError(fault, lang)} ${words[lang].kept}` : "");
    box.setAttribute("aria-invalid", String(fault !== null));
  };
  box.addEventListener("input", (event) => {
    // A run of typing is one undo, and a paste is one of its own.
    if ((event as InputEvent).inputType === "insertFromPaste") continues = false;
    read();
  });
  const show = () => {
    if (isTyping) return;
    [box.value, box.rows, continues] = [
      store.draft ?? store.board,
      Math.min(Math.max(playback.sheet.rows + 1, 8), 14),
      false,
    ];
    setText(message, "");
    box.setAttribute("aria-invalid", "false");
  };
  playback.on(["board"], show, signal);
  if (store.draft !== null) read();
  return h("div", { class: "stack" }, field(words[lang].text, box), message);
}
