// CPython's own C interface and memory, beneath Pyodide's bridge to JavaScript, which an exit would break.
import type { FileSystem } from "./system.ts";

const MAX_MEMORY_BYTES = 1 << 30;
const FAILURE = "Python's harness failed";
const SIGXCPU = 24;
/** Reading the clock at every look would slow the program. */
const LOOKS_PER_CHECK = 256;

export interface Emscripten {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _PyRun_SimpleString(code: number): number;
  _PyImport_AddModule(name: number): number;
  _PyObject_GetAttrString(object: number, name: number): number;
  _PyObject_CallNoArgs(callable: number): number;
  _emscripten_stack_get_end(): number;
  _sbrk(bytes: number): number;
}

/** The memory in use, which is all but the free part of the stack. */
export interface Snapshot {
  belowStack: Uint8Array;
  stackPointer: number;
  fromStackPointer: Uint8Array;
}

/** Python then raises MemoryError, long before the browser would give up. */
export function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * 2 ** 16 > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Python looks here for a signal as it runs. It is meant to be shared memory, which a sandbox cannot have. */
export function signalWhen(isOverTime: () => boolean): Int32Array {
  let looks = 0;
  const buffer = {
    get 0() {
      looks = (looks + 1) % LOOKS_PER_CHECK;
      return looks === 0 && isOverTime() ? SIGXCPU : 0;
    },
    set 0(_) {},
  };
  return buffer as unknown as Int32Array;
}

export class Interpreter {
  readonly #wasm: Emscripten;

  constructor(wasm: Emscripten) {
    this.#wasm = wasm;
  }

  execute(code: string): void {
    const status = this.#wasm._PyRun_SimpleString(this.#wasm.stringToNewUTF8(code));
    if (status !== 0) throw new Error(FAILURE);
  }

  /** Unlike `execute`, this compiles nothing, which matters for a call that is made in every run. */
  call(moduleName: string, functionName: string): void {
    const wasm = this.#wasm;
    const module = wasm._PyImport_AddModule(wasm.stringToNewUTF8(moduleName));
    const callable = wasm._PyObject_GetAttrString(module, wasm.stringToNewUTF8(functionName));
    if (!wasm._PyObject_CallNoArgs(callable)) throw new Error(FAILURE);
  }

  addModule(name: string, source: string): void {
    this.execute(`import sys
sys.modules["${name}"] = type(sys)("${name}")
exec(compile(${JSON.stringify(source)}, "<${name}>", "exec"), vars(sys.modules["${name}"]))`);
  }

  snapshot(): Snapshot {
    const wasm = this.#wasm;
    const stackPointer = wasm.stackSave();
    return {
      belowStack: wasm.HEAPU8.slice(0, wasm._emscripten_stack_get_end()),
      stackPointer,
      fromStackPointer: wasm.HEAPU8.slice(stackPointer, wasm._sbrk(0)),
    };
  }

  restore({ belowStack, stackPointer, fromStackPointer }: Snapshot): void {
    this.#wasm.HEAPU8.set(belowStack);
    this.#wasm.HEAPU8.set(fromStackPointer, stackPointer);
    this.#wasm.stackRestore(stackPointer);
  }
}
