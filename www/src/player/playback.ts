// The state of one player: a board, its answer, the moves on show and the clock. It has no DOM.
import { faultOf, read_moves, type Sheet, Stage, type Step, type TiltError } from "../engine/core.ts";
import { type Answer, Run, type Task } from "../engine/task.ts";
import { Timeline } from "./timeline.ts";

export type Mode = "watch" | "try" | "edit";
export type Solve = (board: string, after: string) => Task<Answer>;
type Change = "board" | "moves" | "answer" | "frame" | "step" | "mode" | "marks";

export class Playback {
  stage!: Stage;
  sheet!: Sheet;
  /** What the board lacks, if it is half finished. */
  fault: TiltError | null = null;
  answer: Answer | null = null;
  search: Run<Answer> | null = null;
  /** As given, so they may go on after the game is over. */
  moves = "";
  /** Whether the moves are the solver's, a whole sequence from elsewhere, or only the way to a state. */
  source: "solver" | "given" | "path" = "solver";
  mode: Mode = "watch";
  readonly timeline = new Timeline(() => this.#tick());
  readonly solve: Solve;
  /** Resolves when the first search of this board stops. */
  settled: Promise<void> = Promise.resolve();
  #budgetMs: number;
  #events = new EventTarget();
  #announcedStep = 0;

  /** Starts with `load(board, moves)`, and throws as that does. */
  constructor(board: string, moves: string | null, solve: Solve, budgetMs: number) {
    [this.solve, this.#budgetMs] = [solve, budgetMs];
    this.load(board, moves);
  }

  get best(): string | null {
    return this.answer?.solution.status === "solved" ? this.answer.solution.moves : null;
  }

  get now(): Step {
    return this.sheet.steps[this.timeline.step] as Step;
  }

  get last(): Step {
    return this.sheet.steps.at(-1) as Step;
  }

  /** Calls `listener` now, and after each such change. */
  on(changes: Change[], listener: () => void, signal?: AbortSignal): void {
    this.after(changes, listener, signal);
    listener();
  }

  after(changes: Change[], listener: () => void, signal?: AbortSignal): void {
    for (const change of changes) this.#events.addEventListener(change, listener, { signal });
  }

  emit(change: Change): void {
    this.#events.dispatchEvent(new Event(change));
  }

  /** With no moves, the solver's are shown. Bad text throws, and changes nothing. */
  load(board: string, moves: string | null = null): void {
    const [given, stage] = [read_moves(moves ?? ""), new Stage(board)];
    this.search?.cancel();
    this.stage?.free();
    [this.stage, this.answer] = [stage, null];
    this.fault = faultOf(() => stage.set_moves(given));
    this.sheet = stage.sheet();
    this.search = this.fault ? null : new Run(this.solve(this.sheet.board, ""), (answer) => this.#hear(answer));
    this.settled = this.search?.go(this.#budgetMs) ?? Promise.resolve();
    [this.moves, this.source] = [this.fault ? "" : given, moves === null ? "solver" : "given"];
    this.timeline.reset(this.sheet.durations, 0);
    if (this.mode === "try") this.setMode("watch");
    for (const change of ["board", "moves", "answer"] as const) this.emit(change);
  }

  /** Throws if the moves cannot be read. */
  show(moves: string, source: Playback["source"], position = 0): void {
    if (this.fault) return;
    [this.moves, this.source] = [read_moves(moves), source];
    this.stage.set_moves(this.moves);
    this.sheet = this.stage.sheet();
    this.timeline.reset(this.sheet.durations, position);
    this.emit("moves");
  }

  showBest(): void {
    this.show(this.best ?? "", "solver");
  }

  setMode(mode: Mode): void {
    const wasTrying = this.mode === "try";
    this.mode = mode;
    if (mode === "try") this.show("", "path");
    else if (wasTrying && this.source === "path") this.showBest();
    this.emit("mode");
  }

  keepSearching(): void {
    void this.search?.go(this.#budgetMs);
    this.emit("answer");
  }

  free(): void {
    this.#events = new EventTarget();
    this.timeline.pause();
    this.search?.cancel();
    this.stage.free();
  }

  #hear(answer: Answer): void {
    // Most slices of a long search bring nothing but a larger count of states.
    const gist = (heard: Answer | null) => JSON.stringify({ ...heard?.solution, states: 0 });
    if (this.search?.state === "running" && gist(answer) === gist(this.answer)) return;
    this.answer = answer;
    // A shorter answer waits while someone is watching the longer one.
    const isIdle = this.timeline.position === 0 && !this.timeline.isPlaying;
    if (this.source === "solver" && isIdle && (this.best ?? "") !== this.moves) this.showBest();
    this.emit("answer");
  }

  #tick(): void {
    this.emit("frame");
    if (this.timeline.step === this.#announcedStep) return;
    this.#announcedStep = this.timeline.step;
    this.emit("step");
  }
}
