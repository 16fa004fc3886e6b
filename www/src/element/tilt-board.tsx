// The <tilt-board> element: attributes in, a player or an error out.
import { computed } from "@preact/signals-core";
import { type ComponentChildren, render } from "preact";
import type { TiltBoardElement } from "../../../scripts/package/element.d.ts";
import { decode_link, read_board, read_moves, require_finished, type Theme, withinLimit } from "../engine/core.ts";
import { loadEngine } from "../engine/inline.ts";
import { type Lang, pickLang } from "../i18n.ts";
import { type Work, workOn } from "../state/player.ts";
import { movesOf, playedOf, stepAt } from "../state/select.ts";
import css from "./element.css";
import { EmbeddedPlayer, Unplayable } from "./embedded.tsx";
import { type RunningBoard, runBoard } from "./running-board.ts";

// A constructed sheet is shared by every board, and a host's CSP does not block it. A browser too old
// for one cannot unpack the wasm either, and shows the board as text.
const styles = "adoptedStyleSheets" in document ? [new CSSStyleSheet()] : [];
styles[0]?.replaceSync(css);

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

/** These say what the board is, so a change starts it afresh. The others keep what the reader has done. */
const DEFINING = ["board", "link", "moves", "autoplay"];

class TiltBoard extends HTMLElement implements TiltBoardElement {
  static observedAttributes = [...DEFINING, "caption", "theme", "loop", "step", "lang", "editable", "playground"];

  #root = this.attachShadow({ mode: "open" });
  #error: Error | null = null;
  #running: RunningBoard | null = null;
  #life: AbortController | null = null;
  #resolveReady: (() => void) | null = null;
  #ready = this.#expectReady();
  /** What scripts asked for before the moves were known. */
  #wanted: { step?: number; isPlaying?: boolean } = {};

  constructor() {
    super();
    this.#root.adoptedStyleSheets = styles;
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  get error(): Error | null {
    return this.#error;
  }

  get moves(): string {
    return this.#running ? movesOf(this.#running.state.peek()) : (this.getAttribute("moves") ?? "");
  }

  set moves(moves: string) {
    this.setAttribute("moves", moves);
  }

  get step(): number {
    return this.#wanted.step ?? this.#running?.clock.reached.peek() ?? 0;
  }

  set step(step: number) {
    if (this.#resolveReady) this.#wanted.step = step;
    else this.#watch()?.jumpTo(step);
  }

  play(): void {
    if (this.#resolveReady) this.#wanted.isPlaying = true;
    else this.#watch()?.play();
  }

  pause(): void {
    if (this.#resolveReady) this.#wanted.isPlaying = false;
    else this.#running?.actions.pause();
  }

  connectedCallback(): void {
    // A property that was set before this script ran would hide the class's own for good.
    for (const name of ["moves", "step"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    void this.#start();
  }

  disconnectedCallback(): void {
    this.#life?.abort();
    this.#life = null;
    this.#running = null;
    render(null, this.#root);
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#life || before === value) return;
    if (DEFINING.includes(name)) void this.#start();
    else if (name === "step") this.step = Number(value);
    else if (name === "loop") this.#running?.actions.setLooping(value !== null);
    else this.#render();
  }

  /** A script's step is one of the moves on show, so it leaves a game or an edit, which is kept. */
  #watch() {
    this.#running?.actions.setMode("watch");
    return this.#running?.actions;
  }

  #expectReady(): Promise<void> {
    return new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  async #start(): Promise<void> {
    this.disconnectedCallback();
    this.#life = new AbortController();
    const { signal } = this.#life;
    if (!this.#resolveReady) this.#ready = this.#expectReady();
    this.#error = null;
    darkSystem.addEventListener("change", () => this.#render(), { signal });
    await parsed;
    if (signal.aborted) return;
    const watcher = new MutationObserver(() => this.#start());
    watcher.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => watcher.disconnect());
    try {
      await loadEngine();
      if (!signal.aborted) await this.#run(this.#work(), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#error = error as Error;
      this.#render();
    }
    if (signal.aborted) return;
    this.#resolveReady?.();
    this.#resolveReady = null;
    this.#wanted = {};
  }

  #text(): string {
    return this.getAttribute("board") ?? textOf(this);
  }

  /** Throws if the board or the moves are bad. */
  #work(): Work {
    const fragment = this.getAttribute("link");
    const link = fragment === null ? null : decode_link(fragment);
    const board = link?.board ?? read_board(withinLimit(this.#text()));
    const typed = this.getAttribute("moves");
    const moves = typed ? read_moves(typed) : link?.moves;
    require_finished(board);
    return workOn(board, moves, link?.step);
  }

  async #run(work: Work, signal: AbortSignal): Promise<void> {
    const running = runBoard(work, this, signal);
    const { state, actions, clock } = running;
    this.#running = running;
    actions.setLooping(this.hasAttribute("loop"));
    const shown = computed(() => [state.value, clock.reached.value]);
    signal.addEventListener(
      "abort",
      shown.subscribe(() => this.#render()),
    );
    if (work.moves === null) await running.until(({ search }) => search.status !== "running");
    if (signal.aborted) return;
    actions.jumpTo(this.#wanted.step ?? Number(this.getAttribute("step") ?? work.step));
    let announced = clock.reached.peek();
    const announce = (step: number) => {
      if (step === announced) return;
      announced = step;
      const detail = { step, outcome: stepAt(playedOf(state.peek()), step).outcome };
      this.dispatchEvent(new CustomEvent("tilt-step", { detail, bubbles: true, composed: true }));
    };
    signal.addEventListener("abort", clock.reached.subscribe(announce));
    const autoplays = this.hasAttribute("autoplay") && !state.peek().reducesMotion;
    if (this.#wanted.isPlaying ?? autoplays) actions.play();
  }

  #render(): void {
    const lang = pickLang(this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages);
    const asked = this.getAttribute("theme");
    const theme = asked === "dark" || (asked !== "light" && darkSystem.matches) ? "dark" : "light";
    const content = this.#content(lang, theme);
    const caption = this.getAttribute("caption");
    const figure = (
      <div class="reset">
        <figure class="tilt stack" lang={lang} data-theme={theme}>
          {content}
          {caption && <figcaption>{caption}</figcaption>}
        </figure>
      </div>
    );
    render(content && figure, this.#root);
  }

  #content(lang: Lang, theme: Theme): ComponentChildren {
    if (this.#error) return <Unplayable error={this.#error} text={this.#text()} lang={lang} />;
    if (!this.#running) return null;
    const { state, actions, clock } = this.#running;
    const player = { state: state.peek(), actions, time: clock.time, reached: clock.reached.peek(), lang, theme };
    const isEditable = this.hasAttribute("editable");
    return <EmbeddedPlayer {...player} isEditable={isEditable} playground={this.getAttribute("playground")} />;
  }
}

/** The text inside, with the line breaks that a blog's editor turned into tags. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const inside = [...node.childNodes].map(textOf).join("");
  return /^(BR|P|DIV|LI)$/.test(node.nodeName) ? `${inside}\n` : inside;
}

// A post may include the script once for each board.
if (!customElements.get("tilt-board")) customElements.define("tilt-board", TiltBoard);
