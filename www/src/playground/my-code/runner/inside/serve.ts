// The sandbox's side of the protocol, which every runtime shares.
import type { Loaded, PackedFiles, Reply, Request, RunLimits, RunReport } from "../protocol.ts";
import { Streams } from "./streams.ts";

export interface Runtime<Compiled = never> {
  start(): Promise<void>;
  /** A compiler also gives all that a run needs, as plain data and bytes, for other sandboxes to adopt. */
  load(source: string, language: string): Promise<Partial<Loaded> & { compiled?: Compiled }>;
  /** Takes the place of `start` and `load`, so that the compiler is in memory only once. */
  adopt?(compiled: Compiled): Promise<void>;
  /** Runs the program, with nothing left over from the run before. */
  run(streams: Streams): Promise<void> | void;
}

/** A request starts no run after this long. So a slow run is its last, and the page can time the request as one run. */
const LAST_START_MS = 20;

let files: PackedFiles = {};

// The runtimes fetch their own files, and get those that the page has sent.
globalThis.fetch = async (address) => {
  const name = String(address instanceof Request ? address.url : address).replace(/.*\//, "");
  const packed = files[name];
  if (!packed) throw new Error("A program here can make no request");
  const body = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "content-type": "application/wasm" } });
};

/** Pyodide only logs some failures to start, and then waits for ever. They are caught here where they happen. */
async function startOrFail(start: () => Promise<void>): Promise<void> {
  const { instantiateStreaming } = WebAssembly;
  const watching = new AbortController();
  const { signal } = watching;
  const failure = new Promise<never>((_, reject) => {
    addEventListener("error", (event) => reject(event.error ?? event.message), { signal });
    addEventListener("unhandledrejection", (event) => reject(event.reason), { signal });
    WebAssembly.instantiateStreaming = (...parts) => {
      const instantiating = instantiateStreaming(...parts);
      instantiating.catch(reject);
      return instantiating;
    };
  });
  try {
    await Promise.race([start(), failure]);
  } finally {
    watching.abort();
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function runEach(
  runtime: Pick<Runtime, "run">,
  { inputs, limitMs, bounds }: { inputs: string[] } & RunLimits,
  report: (message: RunReport) => void,
): Promise<void> {
  const started = performance.now();
  for (const input of inputs) {
    const streams = new Streams(input, limitMs, (printed) => report({ kind: "printed", ...printed }), bounds);
    await runtime.run(streams);
    report({ kind: "ran", ...streams.result() });
    if (performance.now() - started > LAST_START_MS) return;
  }
}

export function serving<Compiled = never>(runtime: Runtime<Compiled>): (port: MessagePort) => void {
  return (port) => {
    const post = (message: Reply | RunReport) => port.postMessage(message);
    const answer = async (request: Request): Promise<Reply> => {
      switch (request.kind) {
        case "start":
          files = request.files;
          await startOrFail(() => runtime.start());
          return { kind: "done" };
        case "load": {
          const loaded = await runtime.load(request.source, request.language);
          return { kind: "loaded", compileErrors: null, warnings: [], pageLimit: null, ...loaded };
        }
        case "adopt":
          await runtime.adopt?.(request.compiled as Compiled);
          return { kind: "done" };
        case "run":
          await runEach(runtime, request, post);
          return { kind: "done" };
      }
    };
    const fail = (error: unknown) => post({ kind: "failed", message: String(error) });
    port.onmessage = ({ data }) => answer(data).then(post).catch(fail);
  };
}
