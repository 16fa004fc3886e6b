// Jobs in the worker, which starts when the first is asked for. Without one, they run on this thread.
import type { ArgumentsOf, JobName, ReportOf } from "./jobs.ts";
import { onThisThread, type Slice, type Task } from "./task.ts";
import type { Reply, Request } from "./worker.ts";

export type StartTask = <Name extends JobName>(name: Name, ...args: ArgumentsOf<Name>) => Task<ReportOf<Name>>;

/** The worker answers in the order asked. */
const awaited: { resolve(slice: Slice<unknown>): void; reject(error: Error): void }[] = [];
let starting: Promise<Worker | null> | undefined;
let lastId = 0;

/** Null if it cannot be had. */
export function startWorker(): Promise<Worker | null> {
  starting ??= new Promise<Worker | null>((resolve) => {
    const worker = new Worker("worker.js");
    worker.onerror = () => {
      resolve(null);
      for (const { reject } of awaited.splice(0)) reject(new Error("The worker stopped"));
    };
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "slice") awaited.shift()?.resolve(reply.slice);
      else if (reply.kind === "error") awaited.shift()?.reject(Object.assign(new Error(), reply.fields));
      else resolve(reply.kind === "ready" ? worker : null);
    };
  }).catch(() => null);
  return starting;
}

export function inWorker<Name extends JobName>(worker: Worker, name: Name, args: ArgumentsOf<Name>) {
  const id = ++lastId;
  const send = (request: Request) => worker.postMessage(request);
  const task: Task<unknown> = {
    step(given) {
      send({ kind: "step", id, name, args, given });
      return new Promise((resolve, reject) => awaited.push({ resolve, reject }));
    },
    free: () => send({ kind: "free", id }),
  };
  return task as Task<ReportOf<Name>>;
}

async function whereverPossible<Name extends JobName>(name: Name, args: ArgumentsOf<Name>) {
  const worker = await startWorker();
  if (worker) return inWorker(worker, name, args);
  const { loadTools, startJob } = await import("./jobs.ts");
  await loadTools();
  return onThisThread(() => startJob(name, args));
}

export const startTask: StartTask = (name, ...args) => {
  const starting = whereverPossible(name, args);
  return {
    step: (given) => starting.then((task) => task.step(given)),
    free() {
      // A failure to start is told by `step`.
      starting.then((task) => task.free()).catch(() => {});
    },
  };
};
