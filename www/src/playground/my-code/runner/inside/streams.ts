// What a program reads and prints in one run, and how that run ends.
import type { CrashCause, PageLimit, Printed, RecordBounds, RunResult } from "../protocol.ts";
import { RunRecord } from "./record.ts";

const MAX_OUTPUT = 1 << 20;
/** Debugging prints on standard error are harmless, so only their end is kept. */
const KEPT_ERRORS = 1 << 14;
/** A run reports this many prints at once, and earns more as time passes, so that it cannot swamp the page. */
const FREE_REPORTS = 50;
const MS_PER_REPORT = 5;

/** Ends a program that has printed or recorded too much. */
export class Flood extends Error {}

/** Chromium and WebKit word it in the first way, and Firefox in the second. */
export function isStackOverflow(message: string): boolean {
  return /Maximum call stack size|too much recursion/.test(message);
}

/** What one run reads and writes. */
export class Streams {
  readonly input: string;
  output = "";
  errors = "";
  readInput = false;
  openedFile = false;
  wroteFile = false;
  pageLimit: PageLimit | null = null;
  crash: CrashCause | null = null;
  /** Null unless the run is watched. */
  readonly record: RunRecord | null;
  readonly #started = performance.now();
  readonly #limitMs: number;
  readonly #report: (printed: Printed) => void;
  #unreported: Printed = { output: "", errors: "" };
  #reports = 0;
  #hasTimedOut = false;

  constructor(input: string, limitMs = Infinity, report: (printed: Printed) => void = () => {}, bounds?: RecordBounds) {
    this.record = bounds ? new RunRecord(bounds) : null;
    this.input = input;
    this.#limitMs = limitMs;
    this.#report = report;
  }

  /** Forgets what the program has written, and its crash. The time that it has used still counts. */
  startAgain(): void {
    this.output = "";
    this.errors = "";
    this.crash = null;
    this.record?.clear();
  }

  /** A runtime that can interrupt its program then does so, and calls `timeOut`. Otherwise the page ends the sandbox. */
  get isOverTime(): boolean {
    return performance.now() - this.#started > this.#limitMs;
  }

  /** The details say where the program was. */
  timeOut(details: string): void {
    this.#hasTimedOut = true;
    this.record?.cut();
    this.warn(details);
  }

  /** Throws once there is too much. */
  print(text: string): void {
    this.output += text.slice(0, MAX_OUTPUT + 1 - this.output.length);
    this.#passOn("output", text);
    if (this.output.length <= MAX_OUTPUT) return;
    this.crash = "flood";
    throw new Flood();
  }

  /** Adds to the record, and throws once that is full. */
  note(text: string): void {
    this.record?.add(text);
    if (this.record?.isFull) throw new Flood();
  }

  /** Whether `Flood` has been thrown, which a program may have caught. */
  get hasFlooded(): boolean {
    return this.crash === "flood" || this.record?.isFull === true;
  }

  warn(text: string): void {
    this.errors += text;
    if (this.errors.length > 2 * KEPT_ERRORS) this.errors = this.errors.slice(-KEPT_ERRORS);
    this.#passOn("errors", text);
  }

  #passOn(stream: keyof Printed, text: string): void {
    if (!text) return;
    this.#unreported[stream] += text;
    const waiting = this.#unreported[stream];
    if (waiting.length > 2 * KEPT_ERRORS) this.#unreported[stream] = waiting.slice(-KEPT_ERRORS);
    if (this.#reports >= FREE_REPORTS + (performance.now() - this.#started) / MS_PER_REPORT) return;
    this.#reports++;
    this.#report(this.#unreported);
    this.#unreported = { output: "", errors: "" };
  }

  /** Only the first cause is kept. */
  fail(cause: CrashCause, details = ""): void {
    this.crash ??= cause;
    if (this.crash !== "flood") this.warn(details);
  }

  result(): RunResult {
    const uncrashed = { name: this.#hasTimedOut ? "timed_out" : "exited" } as const;
    const ending = this.crash && !this.#hasTimedOut ? ({ name: "crashed", cause: this.crash } as const) : uncrashed;
    const output = this.crash === "flood" ? this.output.slice(0, KEPT_ERRORS) : this.output;
    const run = { output, errors: this.errors, ending, read_input: this.readInput };
    const { openedFile, wroteFile, pageLimit } = this;
    return { run, openedFile, wroteFile, pageLimit, record: this.record?.text };
  }
}
