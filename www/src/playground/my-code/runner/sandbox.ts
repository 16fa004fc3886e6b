// The page's side of one sandbox, which answers one request at a time.
import { afterAwake } from "./awake-timer.ts";
import { openFrame } from "./frame.ts";
import type { Printed, Reply, Request, RunLimits, RunReport, RunResult } from "./protocol.ts";
import type { RuntimeFiles } from "./runtimes.ts";

/** Even a slow phone takes no longer. Failures are reported at once, so these only catch a sandbox that has died. */
const STARTING_MS = 120_000;
const COMPILING_MS = 180_000;
/** A runtime that can interrupt its program has this long past the limit to say where it was. */
const GRACE_MS = 300;
const KEPT_PRINTS = 1 << 16;

/** The sandbox gave no answer, and no reason. */
export class SilentError extends Error {}

export function hasTimedOut(result: RunResult | undefined): boolean {
  return result?.run.ending.name === "timed_out";
}

export class Sandbox {
  readonly #closing = new AbortController();
  #port: MessagePort | null = null;
  #hasStarted = false;

  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Does nothing if it has started before. */
  async start({ script, files }: RuntimeFiles): Promise<void> {
    if (this.#hasStarted) return;
    this.#port ??= await openFrame(script, this.#closing.signal);
    if (!(await this.#ask({ kind: "start", files }, STARTING_MS))) throw new SilentError();
    this.#hasStarted = true;
  }

  async load(source: string, language: string) {
    const reply = await this.#ask({ kind: "load", source, language }, COMPILING_MS);
    if (reply?.kind !== "loaded") throw new SilentError();
    return reply;
  }

  /** In place of `start` and `load`, for a program that has been compiled already. */
  async adopt({ script }: RuntimeFiles, compiled: unknown): Promise<void> {
    this.#port ??= await openFrame(script, this.#closing.signal);
    if (!(await this.#ask({ kind: "adopt", compiled }, STARTING_MS))) throw new SilentError();
  }

  /**
   * Runs the first inputs: many if they are quick, and none after a slow one.
   * A run that goes on past the limit, and that its runtime cannot interrupt, closes the sandbox.
   */
  async runSome(inputs: string[], limits: RunLimits): Promise<RunResult[]> {
    const results: RunResult[] = [];
    let printed: Printed = { output: "", errors: "" };
    const keep = (report: RunReport) => {
      if (report.kind === "ran") {
        results.push(report);
        printed = { output: "", errors: "" };
        return;
      }
      if (printed.output.length < KEPT_PRINTS) printed.output += report.output;
      printed.errors = (printed.errors + report.errors).slice(-KEPT_PRINTS);
    };
    const started = performance.now();
    const stopClock = afterAwake(Infinity, () => {});
    const request = { kind: "run", inputs, ...limits } as const;
    const reply = await this.#ask(request, limits.limitMs + GRACE_MS, keep).finally(stopClock);
    if (reply) {
      // The runtime's own clock also counts the time that the tab slept.
      const hasSlept = performance.now() - started - stopClock() > limits.limitMs / 2;
      return hasSlept ? results.filter((result) => !hasTimedOut(result)) : results;
    }
    this.close();
    const run = { ...printed, ending: { name: "timed_out" }, read_input: true } as const;
    return [...results, { run, openedFile: false, wroteFile: false, pageLimit: null }];
  }

  close(): void {
    this.#closing.abort();
    this.#port?.close();
  }

  /** Null if no reply comes in time, or the sandbox is closed. */
  async #ask(request: Request, limitMs: number, onReport?: (report: RunReport) => void): Promise<Reply | null> {
    const port = this.#port;
    if (!port || this.isClosed) return null;
    const { signal } = this.#closing;
    const reply = await new Promise<Reply | null>((resolve) => {
      const finish = (outcome: Reply | null) => {
        cancelTimer();
        signal.removeEventListener("abort", giveUp);
        resolve(outcome);
      };
      const giveUp = () => finish(null);
      const cancelTimer = afterAwake(limitMs, giveUp);
      signal.addEventListener("abort", giveUp);
      port.onmessage = ({ data }: MessageEvent<Reply | RunReport>) => {
        if (data.kind === "printed" || data.kind === "ran") onReport?.(data);
        else finish(data);
      };
      port.postMessage(request);
    });
    if (reply?.kind === "failed") throw new Error(reply.message);
    return reply;
  }
}
