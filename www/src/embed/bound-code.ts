// Lights lines of the code block that follows a search in a post.
// The block stays the post's own. It gets a few attributes, and the light is laid over it from the figure.
import type { EventLines } from "../engine/trace.ts";
import css from "./bound-code.css";
import { nextCodeBlock } from "./code-blocks.ts";
import { type CodeLine, lineBox, lineElement, readCodeLines } from "./code-lines.ts";
import { createSheets } from "./figure-element.ts";
import { isHydrated, retrySoon } from "./hydration.ts";

const sheets = createSheets(css) ?? [];
/** A block that starts further below the figure than this may be out of sight. */
const NEAR_PIXELS = 110;
/** A line is a little taller than its text. */
const LINE_PADDING = 2;

export type Lighting = Record<"current" | "passed", EventLines[]>;

/** What the figure needs to know about its block. */
export interface BlockFacts {
  lineCount: number;
  /** The lit line's text, if the block is too far away to be seen with the figure. */
  quote: string | null;
}

interface BoundBlock {
  code: HTMLElement;
  /** It holds the lines and their numbers, so that they scroll together. */
  scroller: HTMLElement;
}

/** A title bar and a Copy button stay in place if they can. */
function findBlock(figure: HTMLElement): BoundBlock | null {
  const block = nextCodeBlock(figure);
  if (!block) return null;
  const { root, code } = block;
  const pre = code.closest("pre") ?? code;
  const table = pre.closest("table");
  const hasNumbersOutside = root.contains(table) || root.querySelector(".line-numbers-wrapper") !== null;
  return { code, scroller: hasNumbersOutside ? root : pre };
}

export class BoundCode {
  readonly #figure: HTMLElement;
  readonly #onChange: () => void;
  readonly #overlay = document.createElement("span");
  readonly #sizes = new ResizeObserver(() => this.#refreshSoon());
  readonly #changes = new MutationObserver(() => this.#refreshSoon());
  readonly #life = new AbortController();
  #lighting: Lighting = { current: [], passed: [] };
  #block: BoundBlock | null = null;
  #blockAttributes: string[] = [];
  #currentElements: Element[] = [];
  #frame = 0;
  /** Null while the post has no such block, and undefined until that is known. */
  facts: BlockFacts | null | undefined;

  /** `onChange` is called when the facts change. */
  constructor(figure: HTMLElement, onChange: () => void) {
    this.#figure = figure;
    this.#onChange = onChange;
    this.#overlay.className = "code-overlay";
    figure.shadowRoot?.append(this.#overlay);
    document.adoptedStyleSheets = [...new Set([...document.adoptedStyleSheets, ...sheets])];
    // A post may add, highlight or replace the block later, or move it by loading a picture.
    this.#changes.observe(document, { childList: true, characterData: true, subtree: true });
    this.#sizes.observe(figure);
    this.#sizes.observe(document.documentElement);
    const followScroll = ({ target }: Event) => target === this.#block?.scroller && this.#refresh(false);
    document.addEventListener("scroll", followScroll, { capture: true, signal: this.#life.signal });
  }

  light(lighting: Lighting): void {
    this.#lighting = lighting;
    this.#refresh(true);
  }

  release(): void {
    this.#life.abort();
    cancelAnimationFrame(this.#frame);
    this.#bind(null);
    this.#markCurrent([]);
    this.#sizes.disconnect();
    this.#changes.disconnect();
    this.#overlay.remove();
  }

  #refreshIfAlive = () => {
    if (!this.#life.signal.aborted) this.#refresh(true);
  };

  #refreshSoon(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#refresh(false));
  }

  /** Between steps, the reader may scroll the block wherever they like. */
  #refresh(isNewStep: boolean): void {
    const block = findBlock(this.#figure);
    if (block && !isHydrated(block.scroller)) {
      retrySoon(this.#refreshIfAlive);
      return;
    }
    // Another figure that shared the block may have released it.
    const isNewBlock = block?.scroller !== this.#block?.scroller || !block?.scroller.hasAttribute("data-tilt-code");
    if (isNewBlock) this.#bind(block);
    const lines = block ? readCodeLines(block.code) : [];
    const linesIn = (ranges: EventLines[]) =>
      lines.filter(
        (line, index) => line.pieces.length > 0 && ranges.some(({ first, last }) => index + 1 >= first && index < last),
      );
    const current = linesIn(this.#lighting.current);
    const passed = linesIn(this.#lighting.passed).filter((line) => !current.includes(line));
    this.#markCurrent(block ? current.flatMap((line) => lineElement(line, block.code) ?? []) : []);
    if (block && (isNewStep || isNewBlock)) reveal(block.scroller, current);
    this.#overlay.hidden = !block;
    if (block) this.#paint(block, current, passed);
    const facts = block && { lineCount: lines.length, quote: this.#quote(block, current) };
    if (JSON.stringify(facts) === JSON.stringify(this.facts)) return;
    this.facts = facts;
    this.#onChange();
  }

  #quote({ scroller }: BoundBlock, current: CodeLine[]): string | null {
    const gap = scroller.getBoundingClientRect().top - this.#figure.getBoundingClientRect().bottom;
    return gap > NEAR_PIXELS ? (current[0]?.text.trim() ?? "") : null;
  }

  #bind(block: BoundBlock | null): void {
    const old = this.#block?.scroller;
    if (old) this.#sizes.unobserve(old);
    for (const name of this.#blockAttributes) old?.removeAttribute(name);
    this.#block = block;
    if (!block) return;
    // What scrolls must be within reach of the keyboard.
    const wanted = Object.entries({ "data-tilt-code": "", tabindex: "0" });
    const added = wanted.filter(([name]) => !block.scroller.hasAttribute(name));
    for (const [name, text] of added) block.scroller.setAttribute(name, text);
    this.#blockAttributes = added.map(([name]) => name);
    this.#sizes.observe(block.scroller);
  }

  #markCurrent(elements: Element[]): void {
    for (const element of this.#currentElements) element.removeAttribute("aria-current");
    for (const element of elements) element.setAttribute("aria-current", "true");
    this.#currentElements = elements;
  }

  #paint({ scroller, code }: BoundBlock, current: CodeLine[], passed: CodeLine[]): void {
    const { style } = this.#overlay;
    const origin = this.#figure.getBoundingClientRect();
    const view = scroller.getBoundingClientRect();
    style.left = `${view.left + scroller.clientLeft - origin.left - this.#figure.clientLeft}px`;
    style.top = `${view.top - origin.top - this.#figure.clientTop}px`;
    style.width = `${scroller.clientWidth}px`;
    style.height = `${scroller.clientTop + scroller.clientHeight}px`;
    const bands = [...current, ...passed].map((line) => {
      const { top, height } = lineBox(line) as DOMRect;
      const band = document.createElement("span");
      band.className = current.includes(line) ? "current" : "passed";
      band.style.top = `${top - view.top - LINE_PADDING}px`;
      band.style.height = `${height + 2 * LINE_PADDING}px`;
      // Where the line has no element of its own, the band speaks for it.
      if (current.includes(line) && !lineElement(line, code)) {
        band.setAttribute("aria-current", "true");
        band.textContent = line.text;
      }
      return band;
    });
    this.#overlay.replaceChildren(...bands);
  }
}

/** Scrolls the block alone, and only if it must: `scrollIntoView` would move the page too. */
function reveal(scroller: HTMLElement, lines: CodeLine[]): void {
  const box = lines[0] && lineBox(lines[0]);
  if (!box) return;
  const { top } = scroller.getBoundingClientRect();
  // The foot of the window may cut the block short.
  const heightInWindow = Math.max(innerHeight - top, 3 * box.height);
  const height = Math.min(scroller.clientHeight, heightInWindow);
  const isInSight = box.top >= top + LINE_PADDING && box.bottom + box.height <= top + height;
  if (!isInSight) scroller.scrollBy({ top: box.top - top - (height - box.height) / 2, behavior: "instant" });
}
