// The <tilt-board> element: attributes in, a player or an error out.
import type { TiltBoardElement } from "../../../scripts/package/element.d.ts";
import { type Child, fill, h } from "../dom.ts";
import { decode_link, withinLimit } from "../engine/core.ts";
import { loadEngine } from "../engine/inline.ts";
import { type Lang, pickLang } from "../i18n.ts";
import { describeError } from "../player/faults.ts";
import css from "./element.css";
import { type Embedded, embed } from "./embedded.ts";

// A constructed sheet is shared by every board, and a host's CSP does not block it.
const styles = new CSSStyleSheet();
styles.replaceSync(css);

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

/** These change how a running board looks or plays. Any other attribute starts it afresh. */
const LIVE = ["caption", "theme", "loop", "step"];

class TiltBoard extends HTMLElement implements TiltBoardElement {
  static observedAttributes = [...LIVE, "board", "link", "moves", "lang", "editable", "playground", "autoplay"];

  error: Error | null = null;
  #figure = h("figure", { class: "tilt stack" });
  #caption = h("figcaption");
  #running: Embedded | null = null;
  #life: AbortController | null = null;
  #resolveReady: (() => void) | null = null;
  #ready = this.#expect();
  /** What scripts asked for before the moves were known. */
  #wanted: { step?: number; isPlaying?: boolean } = {};

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(h("div", { class: "reset" }, this.#figure));
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  get moves(): string {
    return this.#running?.playback.moves ?? this.getAttribute("moves") ?? "";
  }

  set moves(moves: string) {
    this.setAttribute("moves", moves);
  }

  get step(): number {
    return this.#wanted.step ?? this.#running?.playback.timeline.step ?? 0;
  }

  set step(step: number) {
    if (this.#resolveReady) this.#wanted.step = step;
    else this.#running?.playback.timeline.jump(Math.floor(step));
  }

  play(): void {
    if (this.#resolveReady) this.#wanted.isPlaying = true;
    else this.#running?.playback.timeline.play();
  }

  pause(): void {
    if (this.#resolveReady) this.#wanted.isPlaying = false;
    else this.#running?.playback.timeline.pause();
  }

  connectedCallback(): void {
    void this.#start();
  }

  disconnectedCallback(): void {
    this.#life?.abort();
    [this.#life, this.#running] = [null, null];
    fill(this.#figure);
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#life || before === value) return;
    if (name === "step") this.step = Number(value);
    else if (LIVE.includes(name)) this.#dress();
    else void this.#start();
  }

  #expect(): Promise<void> {
    return new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  async #start(): Promise<void> {
    this.disconnectedCallback();
    this.#life = new AbortController();
    const { signal } = this.#life;
    if (!this.#resolveReady) this.#ready = this.#expect();
    darkSystem.addEventListener("change", () => this.#dress(), { signal });
    await parsed;
    if (signal.aborted) return;
    const watcher = new MutationObserver(() => this.#start());
    watcher.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => watcher.disconnect());
    const lang = pickLang(this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages);
    const text = this.getAttribute("board") ?? textOf(this);
    this.error = null;
    try {
      await loadEngine();
      if (!signal.aborted) await this.#run(text, lang, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.error = error as Error;
      // Wasm that the page forbids is no fault of the board, which can still be read.
      const isBlocked = error instanceof WebAssembly.CompileError || error instanceof EvalError;
      const rows = text
        .slice(0, 5000)
        .split(/[\n/]/)
        .map((row) => row.trim());
      const message = !isBlocked && h("p", { class: "error", role: "alert" }, describeError(error, lang));
      this.#show(lang, message, h("pre", { tabindex: 0 }, rows.join("\n").trim()));
    }
    if (signal.aborted) return;
    this.#resolveReady?.();
    [this.#resolveReady, this.#wanted] = [null, {}];
  }

  async #run(text: string, lang: Lang, signal: AbortSignal): Promise<void> {
    const fragment = this.getAttribute("link");
    const given = fragment === null ? { board: withinLimit(text), moves: null, step: 0 } : decode_link(fragment);
    const moves = this.getAttribute("moves") || given.moves;
    const [isEditable, playground] = [this.hasAttribute("editable"), this.getAttribute("playground")];
    this.#running = embed({ board: given.board, moves, lang, isEditable, playground }, this, signal);
    const { playback, headline, element } = this.#running;
    this.#show(lang, headline, element);
    if (moves === null) await playback.settled;
    if (signal.aborted) return;
    playback.timeline.jump(Math.floor(this.#wanted.step ?? Number(this.getAttribute("step") ?? given.step)));
    playback.after(["step"], () => {
      const detail = { step: playback.timeline.step, outcome: playback.now.outcome };
      this.dispatchEvent(new CustomEvent("tilt-step", { detail, bubbles: true, composed: true }));
    });
    const autoplays = this.hasAttribute("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.#wanted.isPlaying ?? autoplays) playback.timeline.play();
  }

  #show(lang: Lang, ...content: Child[]): void {
    this.#figure.lang = lang;
    fill(this.#figure, ...content, this.#caption);
    this.#dress();
  }

  #dress(): void {
    const theme = this.getAttribute("theme");
    const isDark = theme === "dark" || (theme !== "light" && darkSystem.matches);
    this.#figure.style.colorScheme = isDark ? "dark" : "light";
    this.#caption.textContent = this.getAttribute("caption");
    this.#caption.hidden = !this.#caption.textContent;
    if (!this.#running) return;
    this.#running.playback.timeline.loops = this.hasAttribute("loop");
    this.#running.view.isDark = isDark;
    this.#running.view.paint();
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
