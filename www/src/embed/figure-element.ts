// What the elements have in common: their life in a page, and taking a script's requests before and after they are ready.

import { attempt } from "../engine/core.ts";
import type { Description } from "../engine/description.ts";
import { loadEngine } from "../engine/inline.ts";
import { ignoreSecondPresses } from "../ui/double-press.ts";
import type { Lang } from "../ui/i18n.ts";
import { whenDrawn } from "./drawing.ts";
import { type ElementOptions, readFigure } from "./element-reading.ts";
import { FigureFrame, type Setting, type View } from "./figure-frame.tsx";
import { whenParsed } from "./host-text.ts";
import { isHydrated, retrySoon } from "./hydration.ts";
import { countAsStarted, isLongPost, isWaiting, startIfWaiting, waitUntilNeeded } from "./waiting.ts";
import { watchNearness } from "./watch-nearness.ts";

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
interface ElementKind extends ElementOptions {
  sheets: CSSStyleSheet[] | null;
  /** A change to one of these starts the figure afresh. Any other keeps what the reader has done. */
  definingNames: readonly string[];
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
  #frame = new FigureFrame(this, this.#root, {
    status: () => this.#life && { description: this.#description, error: this.#error },
    createView: (setting) => this.createView(setting),
    createPlaceholder: (description, lang) => this.createPlaceholder(description, lang),
  });
  #kind: ElementKind;
  #description: Description | null = null;
  /** What scripts asked for before the figure was ready. */
  #requested: { step?: number; isPlaying?: boolean } = {};
  #error: Error | null = null;
  /** Once it is true, the figure never waits again. */
  #isNeeded = false;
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
    const description = keepsRunning ? attempt(() => readFigure(this, this.#kind)).value : null;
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
    this.#frame.renderNow();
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
      const description = readFigure(this, this.#kind);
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
    this.#frame.renderNow();
    this.#frame.renderNow();
  }

  async #run(description: Description, signal: AbortSignal): Promise<void> {
    this.#isNeeded = true;
    countAsStarted(signal);
    watchNearness(this, (nearness) => this.#frame.setNearness(nearness), signal);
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

  protected render(): void {
    this.#frame.render();
  }
}
