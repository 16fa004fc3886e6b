// A Node process from its start to its exit: the event loop, uncaught errors and the exit status.
import { EventEmitter } from "events/";
import { yieldToBrowser } from "../../../../../engine/task.ts";
import type { CrashCause } from "../../protocol.ts";
import { Flood, isStackOverflow, type Streams } from "../streams.ts";
import { HeapCalls } from "./heap-calls.ts";
import { Timers } from "./timers.ts";

/** Thrown through the program's code once the process has ended. */
const ENDED = Symbol("ended");

function placesIn(error: unknown): string[] {
  return error instanceof Error ? (error.stack?.match(/main\.js:\d+/g) ?? []) : [];
}

/** The program's innermost line in a stack trace. */
export function firstLineIn(trace: string): number | null {
  const line = /main\.js:(\d+)/.exec(trace)?.[1];
  return line ? Number(line) : null;
}

function causeOf(message: string): CrashCause {
  if (isStackOverflow(message)) return "recursion";
  return /allocation|memory|Invalid (array|string) length/i.test(message) ? "memory" : "error";
}

export class Lifetime {
  readonly process: EventEmitter & { exitCode?: number } = new EventEmitter();
  readonly timers = new Timers();
  readonly calls = new HeapCalls();
  readonly #streams: Streams;
  #ticks: (() => void)[] = [];
  #isExiting = false;
  #hasEnded = false;

  constructor(streams: Streams) {
    this.#streams = streams;
  }

  async run(main: () => void): Promise<void> {
    await this.#runUntilIdle(main);
    do await this.#runUntilIdle(() => this.process.emit("beforeExit", this.process.exitCode ?? 0));
    while (!this.#hasEnded && this.timers.isBusy);
    this.#attempt(() => this.exit());
    // What the exit handlers left must not run into the next process.
    await yieldToBrowser();
  }

  stopIfEnded(): void {
    if (this.#hasEnded || this.#streams.hasFlooded) throw ENDED;
  }

  nextTick(callback: (...values: unknown[]) => void, ...values: unknown[]): void {
    if (this.#ticks.length === 0) queueMicrotask(() => this.#runTicks());
    this.#ticks.push(() => callback(...values));
  }

  exit(status = this.process.exitCode): never {
    this.stopIfEnded();
    this.process.exitCode = status;
    if (!this.#isExiting) {
      this.#isExiting = true;
      this.process.emit("exit", status ?? 0);
    }
    const last = Number(this.process.exitCode ?? 0);
    if (last % 256 !== 0 && !this.#streams.crash) this.#streams.fail("status", `process.exit(${last})`);
    this.#hasEnded = true;
    throw ENDED;
  }

  /** The program has used a part of Node that is not here. */
  endAtLimit(name: string): never {
    this.stopIfEnded();
    this.#streams.pageLimit = { kind: "missing", name, line: firstLineIn(new Error().stack ?? "") };
    this.#hasEnded = true;
    throw ENDED;
  }

  noteUncaught(error: unknown): void {
    this.#hasEnded ||= error instanceof Flood || this.#streams.hasFlooded;
    if (this.#hasEnded) return;
    try {
      if (this.process.emit("uncaughtException", error)) return;
    } catch {
      // The handler has exited, or else has failed to handle it.
      if (this.#hasEnded) return;
    }
    const message = String(error);
    const places = placesIn(error).slice(0, 6);
    this.#streams.fail(causeOf(message), [message, ...places.map((place) => `    at ${place}`)].join("\n"));
    this.#attempt(() => this.exit(1));
  }

  async #runUntilIdle(first: () => void): Promise<void> {
    for (let task: (() => void) | undefined = first; task && !this.#hasEnded; task = this.timers.takeNext()) {
      this.#attempt(task);
      this.#runTicks();
      // The program's promises settle. The browser tells of a rejected one a task later.
      await yieldToBrowser();
    }
  }

  #runTicks(): void {
    for (let at = 0; at < this.#ticks.length; at++) this.#attempt(this.#ticks[at] as () => void);
    this.#ticks = [];
  }

  #attempt(task: () => void): void {
    if (this.#hasEnded) return;
    try {
      task();
    } catch (error) {
      this.noteUncaught(error);
    }
  }
}
