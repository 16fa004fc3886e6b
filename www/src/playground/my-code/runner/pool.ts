// Runs one program on many inputs, in several sandboxes at once.
import { afterAwake } from "./awake-timer.ts";
import type { RunLimits, RunResult } from "./protocol.ts";
import { hasTimedOut, Sandbox } from "./sandbox.ts";

/** More sandboxes are started only once the runs have taken this long, so that a quick verdict waits for none. */
const WORTH_MORE_MS = 400;
/** A run that has used this share of its limit gets the machine to itself. */
const SLOW_SHARE = 0.25;

interface Order {
  input: string;
  /** The input's place, and so its result's. */
  index: number;
}

export class Pool {
  readonly #prepare: (sandbox: Sandbox) => Promise<void>;
  #size: number;
  /** Those that are still starting too. */
  readonly #all = new Set<Sandbox>();
  #ready: Sandbox[];
  #busyMs = 0;
  #isClosed = false;

  /** The first sandbox has the program already, and `prepare` gives it to a new one. */
  constructor(first: Sandbox, size: number, prepare: (sandbox: Sandbox) => Promise<void>) {
    this.#all.add(first);
    this.#ready = [first];
    this.#size = size;
    this.#prepare = prepare;
  }

  /** The results are in the order of the inputs, and end with the first run that times out. */
  async run(inputs: readonly string[], limits: RunLimits): Promise<RunResult[]> {
    const orders = inputs.map((input, index) => ({ input, index }));
    const results: RunResult[] = [];
    for (;;) {
      const timeOut = results.findIndex(hasTimedOut);
      const count = timeOut < 0 ? orders.length : timeOut + 1;
      const waiting = orders.slice(0, count).filter(({ index }) => !results[index]);
      if (waiting.length === 0) return results.slice(0, count);
      await this.#runRound(waiting, results, limits);
    }
  }

  /** Closes every sandbox but the one to keep. */
  close(kept?: Sandbox): void {
    this.#isClosed = true;
    for (const sandbox of this.#all) if (sandbox !== kept) this.#drop(sandbox);
  }

  /** Fills in the missing results, until all are there or a run is slow. */
  async #runRound(waiting: Order[], results: RunResult[], limits: RunLimits): Promise<void> {
    if (this.#isClosed) throw new Error("The program's sandboxes are closed");
    if (this.#ready.length === 0) await this.#add();
    if (this.#busyMs > WORTH_MORE_MS) this.#grow();
    // Each share that is running is known by its first input.
    const running = new Set<number>();
    let isOver = false;
    const work = async (sandbox: Sandbox) => {
      for (let first = waiting[0]; first && !isOver; first = waiting[0]) {
        const { index } = first;
        const share = waiting.splice(0, Math.ceil(waiting.length / this.#ready.length));
        let hasGivenWay = false;
        running.add(index);
        const cancelTimer = afterAwake(SLOW_SHARE * limits.limitMs, () => {
          isOver = true;
          hasGivenWay = index > Math.min(...running);
          if (hasGivenWay) this.#drop(sandbox);
        });
        const inputs = share.map(({ input }) => input);
        const finished = await sandbox.runSome(inputs, limits).finally(cancelTimer);
        running.delete(index);
        if (hasGivenWay) return;
        for (const order of share) {
          const result = finished.shift();
          if (result) results[order.index] = result;
          else waiting.push(order);
        }
        waiting.sort((one, other) => one.index - other.index);
        if (!sandbox.isClosed) continue;
        // The sandboxes may share a process, which this run may have killed by using up its memory.
        isOver = true;
        for (const other of this.#all) this.#drop(other);
      }
    };
    const started = performance.now();
    await Promise.all(this.#ready.map(work));
    this.#busyMs += performance.now() - started;
  }

  /** If another sandbox cannot start, those that there are do the work. */
  #grow(): void {
    for (let count = this.#all.size; count < this.#size; count++) this.#add().catch(() => {});
  }

  async #add(): Promise<void> {
    const sandbox = new Sandbox();
    this.#all.add(sandbox);
    try {
      await this.#prepare(sandbox);
      if (!sandbox.isClosed) this.#ready.push(sandbox);
    } catch (error) {
      if (!sandbox.isClosed) this.#size--;
      this.#drop(sandbox);
      throw error;
    }
  }

  #drop(sandbox: Sandbox): void {
    sandbox.close();
    this.#all.delete(sandbox);
    this.#ready = this.#ready.filter((other) => other !== sandbox);
  }
}
