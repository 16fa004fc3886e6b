// What the page has to say above the board: a link's board, an error, or a list to choose from.

import { button, type Child, fill, h, iconButton } from "../dom.ts";
import type { App } from "../kit/app.ts";
import { succession } from "../kit/succession.ts";
import { boardCard } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";
import { words } from "./words.ts";

const BOARDS_AT_A_TIME = 30;

export class Notices {
  readonly element: HTMLElement;
  #passing = h("div", { "aria-live": "polite" });
  #app: App;
  #nextNotice: () => AbortSignal;

  constructor(app: App, signal: AbortSignal) {
    [this.#app, this.#nextNotice] = [app, succession(signal)];
    this.element = h("div", { class: "notices" }, app.store.isVisiting && this.#visiting(), this.#passing);
  }

  warn(error: unknown, consequence: string): void {
    const { lang } = this.#app;
    this.#show(h("p", { class: "error", role: "alert" }, `${describeError(error, lang)} ${consequence}`));
  }

  offer(boards: string[]): void {
    if (boards.length < 2) {
      this.clear();
      return;
    }
    const say = words[this.#app.lang];
    const list = h("div", { class: "board-list" });
    const closing = this.#show(h("p", {}, say.several(boards.length)), list);
    let shown = 0;
    const showMore = () => {
      const next = boards.slice(shown, shown + BOARDS_AT_A_TIME);
      more.before(...next.map((board) => boardCard(this.#app, board, closing, say.nth(++shown))));
      more.hidden = shown === boards.length;
    };
    const more = button(say.more, showMore);
    list.append(more);
    showMore();
  }

  clear(): void {
    this.#nextNotice();
    fill(this.#passing);
  }

  #show(text: HTMLElement, below?: Child): AbortSignal {
    const close = iconButton("close", words[this.#app.lang].close, () => this.clear());
    fill(this.#passing, h("div", { class: "notice row" }, text, close, below));
    return this.#nextNotice();
  }

  #visiting(): HTMLElement {
    const say = words[this.#app.lang];
    const adopt = () => {
      this.#app.store.adopt();
      this.#app.playback.emit("board");
      notice.remove();
    };
    const leave = h("a", { href: location.pathname }, say.leave);
    const notice = h(
      "div",
      { class: "notice row" },
      h("p", {}, say.visiting),
      button(say.adopt, adopt, { class: "quiet" }),
      leave,
    );
    return notice;
  }
}
