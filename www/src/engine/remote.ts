// The playground's engine: one compiled module, shared with a worker that does the searching.
import { init } from "./core.ts";
import type { Job, Jobs, Reply, Request } from "./jobs.ts";
import type { Slice, Task } from "./task.ts";

type ReportOf<Name extends keyof Jobs> = ReturnType<Jobs[Name]> extends Job<infer Report> ? Report : never;

const awaited = new Map<number, (reply: Reply) => void>();
let worker: Worker;
let lastId = 0;

function send(request: Request): void {
  worker.postMessage(request);
}

export async function loadEngine(): Promise<void> {
  worker = new Worker("worker.js");
  worker.onmessage = ({ data }: MessageEvent<Reply>) => awaited.get(data.id)?.(data);
  // Not compileStreaming, which needs the host to know wasm's MIME type.
  const module = await WebAssembly.compile(await (await fetch("tiltlab_bg.wasm")).arrayBuffer());
  send({ kind: "load", module });
  await init({ module_or_path: module });
}

export function inWorker<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Task<ReportOf<Name>> {
  const id = ++lastId;
  return {
    async step() {
      send({ kind: "step", id, name, args });
      const reply = await new Promise<Reply>((resolve) => awaited.set(id, resolve));
      awaited.delete(id);
      if ("error" in reply) throw Object.assign(new Error(), reply.error);
      return reply.slice as Slice<ReportOf<Name>>;
    },
    free: () => send({ kind: "free", id }),
  };
}
