// Python, by Pyodide. Each run starts from a copy of the interpreter's memory, so none leaves anything behind.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import copies from "./python/copies.py";
import harness from "./python/harness.py";
import { type Emscripten, Interpreter, limitMemory, type Snapshot, signalWhen } from "./python/interpreter.ts";
import { System } from "./python/system.ts";
import threads from "./python/threads.py";
import tracer from "./python/tracer.py";
import { serving } from "./serve.ts";
import { Flood, isStackOverflow, Streams } from "./streams.ts";

let interpreter: Interpreter;
let system: System;
let source = "";
let withoutProgram: Snapshot;
let withProgram: Snapshot;
let hasTracer = false;

function importAhead(modules: string[]): void {
  interpreter.execute(`__import__("_harness").import_ahead(${JSON.stringify(modules)})`);
}

function noteEnding(streams: Streams, ending: unknown): void {
  if (ending instanceof Flood) return;
  const { status } = ending as { status?: number };
  if (status !== undefined) {
    if (status % 256 !== 0 && !streams.crash) streams.fail("status", `exit(${status})`);
  } else if (isStackOverflow(String(ending))) {
    // Calls that go through C, as from min() into a generator, use the browser's small stack.
    streams.pageLimit ??= { kind: "missing", name: "deep recursion through built-in functions", line: null };
  } else {
    streams.fail("error", String(ending));
  }
}

/** Changes the memory from which the program's runs start. */
function prepareRuns(prepare: () => void): void {
  interpreter.restore(withProgram);
  system.begin(new Streams(""), source);
  prepare();
  withProgram = interpreter.snapshot();
}

function addTracer(): void {
  interpreter.addModule("_copies", copies);
  interpreter.addModule("_tracer", tracer);
  interpreter.call("_harness", "make_tracer");
  hasTracer = true;
}

export default serving({
  async start() {
    limitMemory();
    const pyodide = await loadPyodide({ indexURL: "file:///runtime/", createPyodideModule, jsglobals: {} });
    const emscripten: Emscripten = Reflect.get(pyodide, "_module");
    interpreter = new Interpreter(emscripten);
    interpreter.addModule("_threads", threads);
    interpreter.addModule("_harness", harness);
    system = new System(emscripten.FS);
    pyodide.setInterruptBuffer(signalWhen(() => system.isOverTime));
    withoutProgram = interpreter.snapshot();
  },

  async load(text) {
    source = text;
    hasTracer = false;
    interpreter.restore(withoutProgram);
    const streams = new Streams("");
    system.begin(streams, source);
    interpreter.call("_harness", "load");
    withProgram = interpreter.snapshot();
    return { compileErrors: streams.crash ? streams.errors : null };
  },

  run(streams) {
    if (streams.record && !hasTracer) prepareRuns(addTracer);
    interpreter.restore(withProgram);
    system.begin(streams, source);
    try {
      interpreter.call("_harness", streams.record ? "run_traced" : "run");
    } catch (ending) {
      // An exit unwinds the whole interpreter, which is why no program can catch it.
      noteEnding(streams, ending);
    }
    const imported = system.end();
    // Importing takes longer than most runs, so what one run has imported is there for the next.
    if (imported.length > 0) prepareRuns(() => importAhead(imported));
  },
});
