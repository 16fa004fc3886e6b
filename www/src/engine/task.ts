// Long work in short slices, so that it can be watched, stopped and resumed.
import type { Solution } from "./core.ts";

export interface Answer {
  solution: Solution;
  /** By problem, what the judge expects, where that is settled. Only the playground works it out. */
  expected?: Record<string, string | undefined>;
}

export interface Slice<Report> {
  isDone: boolean;
  report: Report;
}

export interface Task<Report> {
  /** Null once the task has been freed. */
  step(): Promise<Slice<Report> | null>;
  free(): void;
}

export type RunState = "running" | "paused" | "done";

/** Drives a task. */
export class Run<Report> {
  state: RunState = "paused";
  #task: Task<Report>;
  #onReport: (report: Report) => void;
  #deadline = 0;
  #isCancelled = false;

  constructor(task: Task<Report>, onReport: (report: Report) => void) {
    this.#task = task;
    this.#onReport = onReport;
  }

  /** Resolves when the task is done, paused or cancelled. The last report comes after `state` says so. */
  async go(milliseconds: number): Promise<void> {
    this.#deadline = performance.now() + milliseconds;
    if (this.state !== "paused") return;
    this.state = "running";
    while (this.state === "running") {
      const slice = await this.#task.step();
      if (!slice || this.#isCancelled) return;
      if (slice.isDone) this.cancel();
      else if (performance.now() >= this.#deadline) this.state = "paused";
      this.#onReport(slice.report);
    }
  }

  pause(): void {
    this.#deadline = 0;
  }

  cancel(): void {
    if (!this.#isCancelled) this.#task.free();
    this.#isCancelled = true;
    this.state = "done";
  }
}

/** Lets the page paint and take input. Unlike a timer, it is not slowed in a hidden tab. */
export function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
