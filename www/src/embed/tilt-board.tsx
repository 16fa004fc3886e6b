// The <tilt-board> element: its attributes, members and events.
import { computed } from "@preact/signals-core";
import type { TiltBoardElement, TiltStep } from "../../../scripts/package/element.d.ts";
import { ball_cells, strip_boards } from "../engine/core.ts";
import type { Description } from "../engine/description.ts";
import { MOTION_NAMES, OPTION_NAMES, pickOptions } from "../engine/options.ts";
import { type PlayerState, workOn } from "../player/state/player.ts";
import { shownMoves, shownReplay, shownSequence, stepAt } from "../player/state/select.ts";
import type { Lang } from "../ui/i18n.ts";
import css from "./element.css";
import { createSheets, FigureElement, type Playback } from "./figure-element.ts";
import type { Setting } from "./figure-frame.tsx";
import { type Placement, placementInPost } from "./host-look.ts";
import { boardPlaceholder } from "./placeholders.tsx";
import { type RunningBoard, runBoard } from "./running-board.ts";
import { renderView } from "./views.tsx";

const sheets = createSheets(css);

const optionNames = [...OPTION_NAMES, "moves", "lang"];
const definingNames = ["board", "link", "moves", "autoplay", "view", ...MOTION_NAMES];

export class TiltBoard extends FigureElement implements TiltBoardElement {
  static observedAttributes = [...optionNames, "board", "link", "playground"];

  #running: RunningBoard | null = null;

  constructor() {
    super({ sheets, optionNames, definingNames, fixedOptions: [] });
  }

  get moves(): string {
    this.start();
    return this.#running ? shownMoves(this.#running.state.peek()) : (this.getAttribute("moves") ?? "");
  }

  /** React gives undefined when the prop is taken away. */
  set moves(moves: string | undefined) {
    if (typeof moves === "string") this.setAttribute("moves", moves);
    else this.removeAttribute("moves");
  }

  protected playback(): Playback | null {
    if (!this.#running) return null;
    const { actions, clock } = this.#running;
    // A script's step is one of the moves on show, so it first leaves a game or an edit. Those are kept.
    const watching = () => {
      actions.setMode("watch");
      return actions;
    };
    return {
      step: () => clock.reached.peek(),
      jumpTo: (step) => watching().jumpTo(step),
      rollTo: (step) => watching().rollTo(step),
      play: () => watching().play(),
      pause: actions.pause,
    };
  }

  protected update(name: string, { step, options }: Description): void {
    // A page may copy each `tilt-step` into the attribute, and that must not stop the playing.
    const isThere = step === this.step && this.#running?.state.peek().mode.name === "watch";
    if (name === "step" && !isThere) this.step = step;
    if (name === "loop") this.#running?.actions.setLooping("loop" in options);
  }

  protected run({ board, moves, step, options }: Description, signal: AbortSignal): Promise<void> | void {
    const { view } = options;
    const motion = pickOptions(MOTION_NAMES, (name) => options[name]);
    const running = runBoard({ ...workOn(board, moves), options: motion }, this, signal);
    const { state, actions, clock } = running;
    this.#running = running;
    signal.addEventListener("abort", () => {
      this.#running = null;
    });
    actions.setLooping("loop" in options);
    if (view === "puzzle") actions.setMode("play");
    if (moves !== null) actions.jumpTo(this.startingStep(step));
    const shown = computed(() => [state.value, clock.reached.value]);
    const stopRendering = shown.subscribe(() => this.render());
    signal.addEventListener("abort", stopRendering);
    const knowsMoves = ({ search }: PlayerState) => moves !== null || search.status !== "running";
    const show = (firstStep: number) => {
      if (signal.aborted) return;
      // This throws if there are too many steps to show.
      if (view === "steps") strip_boards(shownSequence(state.peek()));
      actions.jumpTo(firstStep);
      signal.addEventListener("abort", this.#announceSteps(running));
      actions.jumpTo(this.startingStep(step));
      if (view !== "puzzle" && this.startsPlaying()) actions.play();
    };
    if (knowsMoves(state.peek())) return show(this.startingStep(step));
    // A step that is asked for during the search is announced, since the asking may be what started the figure.
    return running.until(knowsMoves).then(() => show(step));
  }

  /** Returns a function that stops it. */
  #announceSteps({ state, clock }: RunningBoard): () => void {
    let announced = clock.reached.peek();
    return clock.reached.subscribe((step) => {
      if (step === announced) return;
      announced = step;
      const detail = stepDetail(state.peek(), step);
      this.dispatchEvent(new CustomEvent("tilt-step", { detail, bubbles: true, composed: true }));
    });
  }

  /** Tells the styles how the figure stands in the post. */
  #takePlace({ options: { view = "player" } }: Description): Placement {
    const place = view === "bare" ? placementInPost(this) : "alone";
    this.setData("place", place);
    this.setData("view", view);
    return place;
  }

  protected createPlaceholder(description: Description, lang: Lang) {
    return boardPlaceholder(description, lang, this.#takePlace(description));
  }

  protected createView({ description, lang, theme, colours }: Setting) {
    if (!this.#running) return null;
    const { state, actions, clock } = this.#running;
    const options = { ...colours, ...description.options };
    const place = this.#takePlace(description);
    return renderView({
      ...{ state: state.peek(), actions, time: clock.time, reached: clock.reached.peek(), lang, theme },
      options,
      playground: this.getAttribute("playground"),
      place,
    });
  }
}

function stepDetail(state: PlayerState, step: number): TiltStep {
  const played = shownReplay(state);
  const { outcome, red, blue } = stepAt(played, step);
  const moves = played.moves.slice(0, step);
  const [balls = []] = ball_cells({ ...shownSequence(state), moves }, moves.length, 2 ** 16);
  return { step, outcome, moves, red, blue, balls };
}
