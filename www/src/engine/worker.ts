// Runs one slice of a job for each request. The page decides when to stop asking.
import { init } from "./core.ts";
import { type Job, jobs, type Reply, type Request } from "./jobs.ts";

/** Short enough that a new edit's search starts within the frame. */
const SLICE_MS = 10;

const running = new Map<number, Job<unknown>>();
let loading: Promise<unknown> | undefined;

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  if (request.kind === "load") {
    loading = init({ module_or_path: request.module });
    return;
  }
  const { id } = request;
  const reply = (message: Reply) => self.postMessage(message);
  try {
    await loading;
    if (request.kind === "free") {
      running.get(id)?.free();
      running.delete(id);
      return;
    }
    const job = running.get(id) ?? (jobs[request.name] as (...args: unknown[]) => Job<unknown>)(...request.args);
    running.set(id, job);
    reply({ id, slice: job.run(SLICE_MS) });
  } catch (error) {
    // Cloning an Error would lose its code.
    reply({ id, error: { ...(error as Error), message: (error as Error).message } });
  }
};
