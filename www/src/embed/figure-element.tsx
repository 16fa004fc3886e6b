// What the elements have in common: reading their figure, taking play requests, their frame and their errors.

import type { ComponentChildren } from "preact";
import { attempt, type Theme } from "../engine/core.ts";
import { type Description, readElement } from "../engine/description.ts";
import { loadEngine } from "../engine/inline.ts";
import type { WrittenOptions } from "../engine/options.ts";
import { ignoreSecondPresses } from "../ui/double-press.ts";
import { type Lang, pickLang } from "../ui/i18n.ts";
import { type Nearness, NearnessContext } from "../ui/nearness.ts";
import { drawNow, drawSoon, whenDrawn } from "./drawing.ts";
import { type HostLook, watchLook } from "./host-look.ts";
import { textWithLineBreaks, whenParsed } from "./host-text.ts";
import { isHydrated, retrySoon } from "./hydration.ts";
import { Unplayable } from "./unplayable.tsx";
import { countAsStarted, isLongPost, isWaiting, startIfWaiting, waitUntilNeeded } from "./waiting.ts";
import { watchNearness } from "./watch-nearness.ts";

/** A fence names in this attribute an option that its element does not have, so that the element can say so. */
export const UNKNOWN_OPTION = "data-unknown-option";

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What a script can ask of a figure that is ready. */
export interface Playback {
  step(): number;
  jumpTo(step: number): void;
  rollTo(step: number): void;
  play(): void;
  pause(): void;
}

/** What sets one element apart from the other. */
interface ElementKind {
  sheets: CSSStyleSheet[] | null;
  /** The attributes that are options. */
  optionNames: readonly string[];
  /** Options that always hold, whatever the attributes say. */
  fixedOptions: [string, string][];
  /** A change to one of these starts the figure afresh. Any other keeps what the reader has done. */
  definingNames: readonly string[];
}

export interface Setting {
  description: Description;
  lang: Lang;
  theme: Theme;
  /** From the post's custom properties. */
  colours: WrittenOptions;
}

interface View {
  content: ComponentChildren;
  style?: Record<string, string>;
}

/** A constructed sheet is shared by every figure, and a host's CSP does not block it. */
export function createSheets(css: string): CSSStyleSheet[] | null {
  if (!("adoptedStyleSheets" in document)) return null;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return [sheet];
}

/** React and Vue set a member in place of the attribute of its name, so no method may be named like an option. */
export abstract class FigureElement extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #drawing = {
    container: this.#root.appendChild(document.createElement("div")),
    createView: () => this.#createFigure(),
  };
  #readLook: (() => HostLook) | null = null;
  #kind: ElementKind;
  #description: Description | null = null;
  /** What scripts asked for before the figure was ready. */
  #requested: { step?: number; isPlaying?: boolean } = {};
  #error: Error | null = null;
  /** Once it is true, the figure never waits again. */
  #isNeeded = false;
  #nearness: Nearness = "far";
  #life: AbortController | null = null;
  #resolveReady: ((drawn: Promise<void>) => void) | null = null;
  #ready = this.#expectReady();

  /** Null until the figure is running. */
  protected abstract playback(): Playback | null;

  /** Returns a promise if the figure is not ready at once. All that it starts ends when `signal` aborts. */
  protected abstract run(description: Description, signal: AbortSignal): Promise<void> | void;

  /** Follows a change to an attribute that does not start the figure afresh. */
  protected abstract update(name: string, description: Description): void;

  /** Null until there is something to show. */
  protected abstract createView(setting: Setting): View | null;

  protected abstract createPlaceholder(description: Description, lang: Lang): View;

  protected canWait(_: Description): boolean {
    return true;
  }

  constructor(kind: ElementKind) {
    super();
    ignoreSecondPresses(this.#root);
    this.#root.addEventListener("focusin", () => this.#startForKeyboard());
    this.#kind = kind;
    if (kind.sheets) this.#root.adoptedStyleSheets = kind.sheets;
  }

  get ready(): Promise<void> {
    this.start();
    return this.#ready;
  }

  get error(): Error | null {
    this.start();
    return this.#error;
  }

  get step(): number {
    this.start();
    return this.#requested.step ?? this.playback()?.step() ?? 0;
  }

  set step(given: number) {
    this.start();
    // React and Vue hand an attribute's text to the property of the same name.
    const step = Number(given ?? 0);
    if (this.#isReady) this.playback()?.jumpTo(step);
    else this.#requested.step = step;
  }

  play(): void {
    this.start();
    if (this.#isReady) this.playback()?.play();
    else this.#requested.isPlaying = true;
  }

  pause(): void {
    this.start();
    if (this.#isReady) this.playback()?.pause();
    else this.#requested.isPlaying = false;
  }

  goTo(step?: number): void {
    this.start();
    if (step === undefined) this.play();
    else if (this.#isReady) this.playback()?.rollTo(step);
    else this.#requested.step = step;
  }

  /** Every member calls this first, so that a script cannot tell that the figure was waiting. */
  protected start(): void {
    this.#isNeeded = true;
    startIfWaiting(this);
  }

  #startForKeyboard(): void {
    if (!isWaiting(this)) return;
    this.start();
    this.#root.querySelector<HTMLElement>("[tabindex], button")?.focus();
  }

  get #isReady(): boolean {
    return this.#resolveReady === null;
  }

  /** A script's early request wins over the figure's own step. */
  protected startingStep(ownStep: number): number {
    return this.#requested.step ?? ownStep;
  }

  protected startsPlaying(): boolean {
    const autoplays = this.#description?.options.autoplay !== undefined;
    return this.#requested.isPlaying ?? (autoplays && !lessMotion.matches);
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#life || before === value) return;
    const isDefining = this.#kind.definingNames.includes(name);
    // It starts as it was, so that a change of step is announced.
    if (!isDefining) this.start();
    const keepsRunning = this.playback() !== null && !isDefining;
    const description = keepsRunning ? attempt(() => this.#read()).value : null;
    if (!description) {
      this.#restart();
      return;
    }
    this.#description = description;
    this.update(name, description);
    this.render();
  }

  connectedCallback(): void {
    // A property that was set before this script ran would hide the class's own for good.
    for (const name of ["moves", "step"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#restart();
  }

  disconnectedCallback(): void {
    this.#life?.abort();
    this.#life = null;
    drawNow(this.#drawing);
  }

  #restart(): void {
    this.disconnectedCallback();
    this.#life = new AbortController();
    const { signal } = this.#life;
    if (this.#isReady) this.#ready = this.#expectReady();
    this.#error = null;
    this.#description = null;
    if (this.hasAttribute("board") || this.hasAttribute("link")) {
      void this.#prepare(signal);
      // Only then are its neighbours known.
      whenParsed(() => this.render(), signal);
    } else {
      whenParsed(() => this.#prepareFromText(signal), signal);
    }
  }

  #setNearness(nearness: Nearness): void {
    if (nearness === this.#nearness) return;
    this.#nearness = nearness;
    this.render();
    // That measured the canvases of a far figure. `print()` would not wait for the render that paints them.
    if (nearness === "printing") this.render();
  }

  #prepareFromText(signal: AbortSignal): void {
    const watcher = new MutationObserver(() => this.#restart());
    watcher.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => watcher.disconnect());
    void this.#prepare(signal);
  }

  /** Reads the figure, and then runs it or lets it wait. */
  async #prepare(signal: AbortSignal): Promise<void> {
    try {
      if (!this.#kind.sheets) throw new Error("This browser is too old");
      const loading = loadEngine();
      if (loading) await loading;
      if (signal.aborted) return;
      const description = this.#read();
      this.#description = description;
      if (this.#isNeeded || !isLongPost() || !this.canWait(description)) {
        void this.#run(description, signal);
      } else {
        waitUntilNeeded(this, () => this.#runAndDraw(description, signal), signal);
        this.render();
      }
    } catch (error) {
      this.#finish(error as Error, signal);
    }
  }

  /** The figure has its true height when this returns. The first drawing measures what the second needs. */
  #runAndDraw(description: Description, signal: AbortSignal): void {
    void this.#run(description, signal);
    drawNow(this.#drawing);
    drawNow(this.#drawing);
  }

  async #run(description: Description, signal: AbortSignal): Promise<void> {
    this.#isNeeded = true;
    countAsStarted(signal);
    watchNearness(this, (nearness) => this.#setNearness(nearness), signal);
    try {
      const running = this.run(description, signal);
      if (running) await running;
      this.#finish(null, signal);
    } catch (error) {
      this.#finish(error as Error, signal);
    }
  }

  #finish(error: Error | null, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#error = error;
    if (error) this.render();
    else this.#requested = {};
    this.#resolveReady?.(whenDrawn());
    this.#resolveReady = null;
  }

  /** Sets a `data-` attribute for the styles. Until the page has hydrated, React would take it for a mismatch. */
  protected setData(name: string, value: string): void {
    if (this.dataset[name] === value) return;
    if (isHydrated(this)) this.dataset[name] = value;
    else retrySoon(this.#renderAgain);
  }

  #renderAgain = () => this.render();

  #expectReady(): Promise<void> {
    return new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  #text(): string {
    return this.getAttribute("board") ?? textWithLineBreaks(this);
  }

  /** Throws if the board or an option is bad. */
  #read(): Description {
    const given = this.#kind.optionNames.filter((name) => this.hasAttribute(name));
    const options = given.map((name): [string, string] => [name, this.getAttribute(name) ?? ""]);
    const unknown = this.getAttribute(UNKNOWN_OPTION);
    if (unknown) options.push([unknown, ""]);
    return readElement(this.#text(), this.getAttribute("link"), [...options, ...this.#kind.fixedOptions]);
  }

  protected render(): void {
    if (this.#nearness === "far") drawSoon(this.#drawing);
    else drawNow(this.#drawing);
  }

  #createFigure(): ComponentChildren {
    if (!this.#life) return null;
    const description = this.#description;
    const options = description?.options;
    const lang = pickLang(options?.lang, this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages);
    const caption = options ? options.caption : this.getAttribute("caption");
    const frame = ({ content, style }: View, theme: Theme, isBacked: boolean) => (
      <figure class="tilt" lang={lang} data-theme={theme} data-backed={isBacked} style={style}>
        <NearnessContext.Provider value={this.#nearness}>{content}</NearnessContext.Provider>
        {caption && <figcaption>{caption}</figcaption>}
      </figure>
    );
    // A placeholder looks the same in either theme.
    if (description && isWaiting(this)) return frame(this.createPlaceholder(description, lang), "light", false);
    this.#readLook ??= watchLook(this, this.#root, () => this.render());
    const { theme: around, colours } = this.#readLook();
    const theme = (options?.theme as Theme | undefined) ?? around;
    const failure = this.#error && {
      content: (
        <Unplayable
          error={this.#error}
          text={this.#text()}
          lang={lang}
          firstLabel={this.getAttribute("coords")?.trim() === "1" ? 1 : 0}
        />
      ),
      style: {},
    };
    const view = failure ?? (description && this.createView({ description, lang, theme, colours }));
    return view && frame(view, theme, theme !== around);
  }
}
