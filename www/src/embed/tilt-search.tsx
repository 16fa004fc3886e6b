// The <tilt-search> element: its attributes, members and events.
import type { TiltSearchElement } from "../../../scripts/package/element.d.ts";
import type { Description } from "../engine/description.ts";
import { COLOUR_NAMES, figureWith, pickOptions } from "../engine/options.ts";
import { Explorer } from "../explorer/explorer.tsx";
import { atStep, type ExplorerPosition, fromSearchOptions, START, showsOwnCode } from "../explorer/position.ts";
import { type Recording, startRecording } from "../explorer/recording.ts";
import { litLines, reportStep } from "../explorer/step-report.ts";
import { words } from "../explorer/words.ts";
import type { Lang } from "../ui/i18n.ts";
import { BoundCode } from "./bound-code.ts";
import { createSheets, FigureElement, lessMotion, type Playback } from "./figure-element.ts";
import type { Setting } from "./figure-frame.tsx";
import { Placeholder } from "./placeholders.tsx";
import css from "./search-element.css";

const sheets = createSheets(css);

const drawnNames = ["coords", ...COLOUR_NAMES] as const;
const optionNames = [
  ...drawnNames,
  "method",
  "code",
  "lines",
  "order",
  "step",
  "state",
  "size",
  "caption",
  "theme",
  "lang",
  "autoplay",
];
const definingNames = ["board", "link", "method", "order", "state", "autoplay"];

export class TiltSearch extends FigureElement implements TiltSearchElement {
  static observedAttributes = [...optionNames, "board", "link", "view"];

  #recording: Recording | null = null;
  #position = START;
  #isVisible = false;
  #boundCode: BoundCode | null = null;

  constructor() {
    super({ sheets, optionNames, definingNames, fixedOptions: [["view", "search"]] });
  }

  get states(): number {
    this.start();
    return this.#recording?.trace.states(this.#position.method) ?? 0;
  }

  protected playback(): Playback | null {
    if (!this.#recording) return null;
    const position = this.#position;
    const lastStep = this.#recording.trace.last_step(position.method);
    const step = Math.min(position.steps[position.method], lastStep);
    const jumpTo = (wanted: number) => this.#move(atStep(position, wanted));
    return {
      step: () => step,
      jumpTo,
      rollTo: jumpTo,
      play: () => this.#move(atStep(position, step < lastStep ? step : 0, true)),
      pause: () => this.#move({ ...position, isPlaying: false }),
    };
  }

  protected update(name: string, { search }: Description): void {
    // A page may copy each `tilt-search-step` into the attribute, and that must not stop the playing.
    if (search && name === "step" && search.step !== this.step) this.step = search.step;
    if (search && name === "code") this.#move({ ...this.#position, code: search.code });
    if (search && name === "lines") this.#move({ ...this.#position, lines: search.lines });
  }

  #move(position: ExplorerPosition): void {
    const before = this.step;
    this.#position = position;
    this.render();
    this.#lightCode();
    if (!this.#recording || this.step === before) return;
    const detail = reportStep(this.#recording, position.method, this.step);
    this.dispatchEvent(new CustomEvent("tilt-search-step", { detail, bubbles: true, composed: true }));
  }

  #lightCode(): void {
    const { method, lines } = this.#position;
    if (!this.#recording || !showsOwnCode(this.#position)) {
      this.#boundCode?.release();
      this.#boundCode = null;
      return;
    }
    this.#boundCode ??= new BoundCode(this, () => this.render());
    const step = Math.min(this.#position.steps[method], this.#recording.trace.last_step(method));
    this.#boundCode.light(litLines(reportStep(this.#recording, method, step), lines));
  }

  /** Says what keeps the author's code from being lit, or quotes the lit line of a block that is far away. */
  #codeNote(lang: Lang) {
    const facts = this.#boundCode?.facts;
    if (facts === undefined) return null;
    const say = words[lang].ownCode;
    const { lines } = this.#position;
    const lastLine = Math.max(0, ...lines.map(({ last }) => last));
    const fault = (message: string) => (
      <p class="code-fault" role="alert">
        {message}
      </p>
    );
    if (!facts) return fault(say.noBlock);
    if (lines.length === 0) return fault(say.noLines);
    if (lastLine > facts.lineCount) return fault(say.pastEnd(lastLine, facts.lineCount));
    return facts.quote !== null && <p class="code-quote">{facts.quote}</p>;
  }

  protected run({ board, search }: Description, signal: AbortSignal): Promise<void> | void {
    const observer = new IntersectionObserver((entries) => {
      const isVisible = entries.at(-1)?.isIntersecting ?? true;
      if (isVisible === this.#isVisible) return;
      this.#isVisible = isVisible;
      this.render();
    });
    observer.observe(this);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#recording = null;
      this.#lightCode();
    });
    this.render();
    const position = search ? fromSearchOptions(search) : START;
    const show = (recording: Recording) => {
      if (signal.aborted) return;
      const step = this.startingStep(position.steps[position.method]);
      this.#recording = recording;
      this.#position = { ...atStep(position, step, this.startsPlaying()), focus: position.focus };
      this.render();
      this.#lightCode();
    };
    const recording = startRecording(board, position, signal);
    return recording instanceof Promise ? recording.then(show) : show(recording);
  }

  /** Lighting the post's own code changes that block's height, for which no placeholder can allow. */
  protected override canWait({ search }: Description): boolean {
    return search?.code !== "next";
  }

  protected createPlaceholder({ board, options, search }: Description, lang: Lang) {
    const { method, code } = search ?? START;
    const content = (
      <Placeholder board={board} lang={lang} takesFocus>
        <div data-method={method} data-code={code} />
      </Placeholder>
    );
    return { content, style: widthOf(options) };
  }

  protected createView({ description: { options }, lang, theme, colours }: Setting) {
    if (!this.#recording) return { content: <p class="recording">{words[lang].recording}</p> };
    const drawn = { ...colours, ...pickOptions(drawnNames, (name) => options[name]) };
    const figure = { ...figureWith(this.#recording.board, drawn), theme };
    const content = (
      <>
        <Explorer
          {...this.#recording}
          {...{ figure, lang, theme }}
          position={this.#position}
          onMove={(position) => this.#move(position)}
          reducesMotion={lessMotion.matches}
          isVisible={this.#isVisible}
        />
        {this.#codeNote(lang)}
      </>
    );
    return { content, style: widthOf(options) };
  }
}

function widthOf({ size }: Description["options"]) {
  return { "--width": size ? `${size}px` : "auto" };
}
