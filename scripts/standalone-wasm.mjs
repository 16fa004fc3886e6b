// The wasm inside the standalone scripts: the small build, without what only the playground uses.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { compress } from "lzma1";
import { optimise, WASM_FOLDERS } from "./wasm.mjs";

const SMALL_WASM = join(WASM_FOLDERS.small, "tiltlab_bg.wasm");
const TRIMMED_WASM = join(WASM_FOLDERS.small, "standalone.wasm");

/** Whatever this file exports is left out. */
const PLAYGROUND_ONLY = "www/src/engine/page.ts";

/**
 * As base64, for `www/src/engine/inline.ts` to unpack.
 * @param {{ isDev: boolean }} mode
 */
export async function packedWasm({ isDev }) {
  // Trimming and compressing the large development build would take many seconds after each edit.
  if (isDev) return readFileSync(SMALL_WASM, "base64");
  const patterns = (await exportedNames(PLAYGROUND_ONLY)).flatMap(wasmExportsOf);
  await optimise(SMALL_WASM, TRIMMED_WASM, [`--remove-exports=${patterns.join(",")}`]);
  return Buffer.from(compress(readFileSync(TRIMMED_WASM), 9)).toString("base64");
}

/**
 * A script that called what is left out would work in development, and fail only once released.
 * @param {string[]} inputs the files that went into the standalone scripts
 */
export function requireNothingLeftOut(inputs) {
  if (inputs.includes(PLAYGROUND_ONLY)) {
    throw new Error(`A standalone script imports ${PLAYGROUND_ONLY}. Export what it needs from core.ts instead`);
  }
}

/** @param {string} path */
async function exportedNames(path) {
  const { metafile } = await build({ entryPoints: [path], format: "esm", write: false, metafile: true });
  return Object.values(metafile.outputs).flatMap(({ exports }) => exports);
}

/**
 * A function keeps its name in the wasm. A class, such as `Trace`, is `trace_new`, `__wbg_trace_free` and so on.
 * @param {string} name
 */
function wasmExportsOf(name) {
  const lowerCase = name.toLowerCase();
  return name === lowerCase ? [name] : [`${lowerCase}_*`, `__wbg_${lowerCase}_free`];
}
