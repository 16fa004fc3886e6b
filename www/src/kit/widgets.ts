// Controls that several panels use.
import { button, type Child, h, setPressed, setText } from "../dom.ts";
import { Stage } from "../engine/core.ts";
import type { Lang } from "../i18n.ts";
import type { App } from "./app.ts";
import { thumbnail } from "./picture.ts";

const words = {
  en: { copy: "Copy", copied: "Copied", byHand: "Press Ctrl+C" },
  ko: { copy: "복사", copied: "복사했습니다", byHand: "Ctrl+C를 누르세요" },
};

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function section(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "stack" }, h("h2", {}, title), ...content);
}

/** The first cell of each row is its heading. */
export function table(heads: string[], rows: [name: string, ...cells: Child[]][]): HTMLElement {
  const head = h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
}

export function aside(text: string): HTMLElement {
  return h("p", { class: "aside" }, text);
}

/** For boards and moves, which a phone must not correct or capitalise. */
export const VERBATIM = {
  class: "code",
  spellcheck: "false",
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
};

export interface Choice<Value> {
  element: HTMLElement;
  select(value: Value): void;
}

/** A row of buttons, one of them pressed. */
export function choice<Value extends string>(
  label: string,
  options: [Value, Child][],
  selected: Value,
  onChoose: (value: Value) => void,
): Choice<Value> {
  const choose = (value: Value) => {
    select(value);
    onChoose(value);
  };
  const buttons = options.map(([value, name]) => button(name, () => choose(value), { value }));
  const select = (value: Value) => {
    for (const control of buttons) setPressed(control, control.value === value);
  };
  select(selected);
  return { element: h("div", { class: "row", role: "group", "aria-label": label }, ...buttons), select };
}

/** Text to take away, with a button that copies it. */
export function copyBox(label: string, text: string, lang: Lang, rows = 2): HTMLElement {
  const say = words[lang];
  const box = h("textarea", { ...VERBATIM, readonly: true, rows });
  box.value = text;
  const copy = async () => {
    box.select();
    // There is no clipboard on plain http, and a frame may be refused it.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setText(control, isCopied ? say.copied : say.byHand);
  };
  const control = button(say.copy, copy, { "aria-live": "polite" });
  return h("div", { class: "copy-box" }, field(label, box), control);
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that shows a board in small, and loads it. */
export function boardCard(app: App, board: string, signal: AbortSignal, ...text: Child[]): HTMLElement {
  const stage = new Stage(board);
  const load = () => {
    app.store.change(board);
    app.reveal();
  };
  const card = button(thumbnail(stage, 72, app.view.isDark), load, { class: "board-card" });
  card.append(h("span", {}, ...text));
  stage.free();
  app.playback.on(["board"], () => setPressed(card, app.store.board === board), signal);
  return card;
}
