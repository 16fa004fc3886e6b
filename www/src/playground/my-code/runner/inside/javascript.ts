// JavaScript, by the browser's own engine, with a new Node process around each run.
import { guardBuiltIns } from "./node/built-ins.ts";
import { firstLineIn, Lifetime } from "./node/lifetime.ts";
import { LIBRARIES, nodeFor } from "./node/modules.ts";
import { compile, compileForDeepRecursion, type Program } from "./node/program.ts";
import { serving } from "./serve.ts";
import type { Streams } from "./streams.ts";

let source = "";
let program: Program;
let deepProgram: Program | null = null;
let running: Lifetime | null = null;
let restoreBuiltIns: () => void;

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  running?.noteUncaught(event.reason);
});

async function runProcess(main: Program, streams: Streams): Promise<Lifetime> {
  const lifetime = new Lifetime(streams);
  const { globals, require } = nodeFor(streams, lifetime);
  running = lifetime;
  Object.assign(globalThis, globals);
  try {
    await lifetime.run(() => main(require, lifetime));
  } catch {
    // Node keeps its own copies of the built-in methods, but the event loop here shares them with the program.
    streams.pageLimit = { kind: "missing", name: "a replaced built-in method", line: null };
  }
  running = null;
  restoreBuiltIns();
  return lifetime;
}

/** A judge's stack is far larger than the browser's, so to overflow the browser's is no crash yet. */
async function runAgainDeeper(streams: Streams): Promise<void> {
  deepProgram ??= compileForDeepRecursion(source);
  streams.startAgain();
  const { calls } = await runProcess(deepProgram, streams);
  if (streams.crash !== "recursion" || calls.hasOverflowed) return;
  streams.pageLimit = { kind: "small_stack", name: "", line: firstLineIn(streams.errors) };
}

export default serving({
  async start() {
    restoreBuiltIns = guardBuiltIns(LIBRARIES);
  },

  async load(text) {
    const compiled = compile(text);
    if (typeof compiled === "string") return { compileErrors: compiled };
    source = text;
    program = compiled;
    deepProgram = null;
    return {};
  },

  async run(streams) {
    await runProcess(program, streams);
    if (streams.crash === "recursion") await runAgainDeeper(streams);
  },
});
