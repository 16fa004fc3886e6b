// Runs one slice of a job for each request. The page decides when to stop asking.
import { type ArgumentsOf, type JobName, loadTools, startJob } from "./jobs.ts";
import type { Job, Slice } from "./task.ts";

export type Request =
  | { kind: "step"; id: number; name: JobName; args: ArgumentsOf<JobName>; given: unknown }
  | { kind: "free"; id: number };

export type Reply =
  | { kind: "ready" | "unavailable" }
  | { kind: "slice"; id: number; slice: Slice<unknown> }
  | { kind: "error"; id: number; fields: { message: string } };

/** Short enough that a new edit's search starts within the frame. */
const SLICE_MS = 10;

const running = new Map<number, Job<unknown>>();

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  try {
    if (request.kind === "free") {
      running.get(id)?.free();
      running.delete(id);
      return;
    }
    const job = running.get(id) ?? startJob(request.name, request.args);
    running.set(id, job);
    reply({ kind: "slice", id, slice: job.runFor(SLICE_MS, request.given) });
  } catch (error) {
    // Cloning an Error would lose its code.
    reply({ kind: "error", id, fields: { ...(error as Error), message: (error as Error).message } });
  }
};

loadTools().then(
  () => reply({ kind: "ready" }),
  () => reply({ kind: "unavailable" }),
);
