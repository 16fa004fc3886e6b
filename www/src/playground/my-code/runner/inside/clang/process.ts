// Runs a compiled C or C++ program, in a fresh instance each time.
import { WASI } from "@bjorn3/browser_wasi_shim";
import { Flood, isStackOverflow, type Streams } from "../streams.ts";
import { descriptors } from "./files.ts";

export const MAX_MEMORY_BYTES = 512 << 20;

/** All that a run needs, in a form that can be posted to another sandbox. */
export interface Compiled {
  binary: Uint8Array<ArrayBuffer>;
  /** The line of its first `catch`, if it has one. */
  catchLine: number | null;
}

export interface Program extends Compiled {
  module: WebAssembly.Module;
}

export async function programOf(compiled: Compiled): Promise<Program> {
  return { ...compiled, module: await WebAssembly.compile(compiled.binary) };
}

/** The checks that are compiled in call these, with the address of a place in the source. */
const FAULTS = {
  __ubsan_handle_missing_return: "the function ended without returning a value",
  __ubsan_handle_type_mismatch_v1_abort: "a null pointer was used, or an element of an empty vector",
  __ubsan_handle_divrem_overflow_abort: "division by zero",
};
const THROWING = ["__cxa_allocate_exception", "__cxa_throw", "__cxa_rethrow"];

/** The functions that a program imports from the page. Each ends the run. */
export const TRAPS = [...Object.keys(FAULTS), ...THROWING];

class Thrown extends Error {}

/** A place is the address of a file's name, a line and a column. */
function describePlace(memory: WebAssembly.Memory, address: number): string {
  const [name = 0, line, column] = new Uint32Array(memory.buffer, address, 3);
  const start = new TextDecoder().decode(new Uint8Array(memory.buffer, name, "main.cpp".length));
  const file = /^main\.c(pp)?/.exec(start)?.[0];
  return file ? `${file}:${line}:${column}: error: ` : "";
}

function traps(memory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
  const imports: WebAssembly.ModuleImports = {};
  for (const [name, fault] of Object.entries(FAULTS)) {
    imports[name] = (place: number) => {
      throw new WebAssembly.RuntimeError(describePlace(memory(), place) + fault);
    };
  }
  for (const name of THROWING) {
    imports[name] = () => {
      throw new Thrown();
    };
  }
  return imports;
}

function reportCrash(error: unknown, { catchLine }: Program, memory: WebAssembly.Memory, streams: Streams): void {
  // The library is built without exceptions, and says so where it would throw.
  const hasThrown = error instanceof Thrown || streams.errors.includes("-fno-exceptions mode");
  const isFull = memory.buffer.byteLength > MAX_MEMORY_BYTES / 3 || streams.errors.includes("bad_alloc");
  if (streams.errors.includes("thread constructor failed")) {
    streams.pageLimit = { kind: "missing", name: "std::thread", line: null };
  } else if (hasThrown && catchLine !== null) {
    streams.pageLimit = { kind: "exceptions", name: "", line: catchLine };
  }
  const details = hasThrown ? "an exception was thrown, and nothing caught it" : String(error);
  if (isStackOverflow(details)) {
    // WebAssembly's calls are on the browser's stack, and a judge's is far larger.
    streams.pageLimit = { kind: "small_stack", name: "", line: null };
    streams.fail("recursion");
    return;
  }
  streams.fail(isFull ? "memory" : "error", details.replace(/^RuntimeError: /, ""));
}

export function runProgram(program: Program, streams: Streams): void {
  const system = new WASI(["main"], [], descriptors(streams), { debug: false });
  const imports = { wasi_snapshot_preview1: system.wasiImport, env: traps(() => memory) };
  const instance = new WebAssembly.Instance(program.module, imports);
  const memory = instance.exports.memory as WebAssembly.Memory;
  try {
    // Linux keeps only the lowest byte.
    const status = system.start(instance as Parameters<WASI["start"]>[0]) & 0xff;
    if (status !== 0) streams.fail("status", `exit status ${status}`);
  } catch (error) {
    if (!(error instanceof Flood)) reportCrash(error, program, memory, streams);
  }
}
