// Precompiles the libraries of C++ and Python for the page, where parsing them would take most of the wait.
import { readFileSync } from "node:fs";

const CLANG = "www/src/playground/my-code/runner/inside/clang";
const PYTHON_SCRIPT = "scripts/precompile.py";

/** @param {string} name */
const read = (name) => readFileSync(`${CLANG}/${name}`, "utf8");

async function precompileCpp() {
  const { commands } = await import("@yowasp/clang");
  const { both, cpp } = JSON.parse(read("flags.json"));
  const files = { "library.h": read("library.h"), "supplied.h": read("supplied.h") };
  const options = ["-xc++-header", "library.h", ...both, ...cpp, "-w", "-fpch-instantiate-templates", "-o", "library"];
  // Otherwise Clang reports its progress as it loads.
  await commands.clang(undefined, {}, { fetchProgress() {} });
  const built = await commands["clang++"](options, files);
  return /** @type {Uint8Array} */ (built?.library);
}

async function precompilePython() {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide();
  pyodide.runPython(readFileSync(PYTHON_SCRIPT, "utf8"));
  return /** @type {Uint8Array} */ (pyodide.FS.readFile("compiled.zip"));
}

/**
 * By each file's name: how it is made, and the sources that it depends on besides its runtime.
 * @type {Record<string, { make: () => Promise<Uint8Array>, sources: string[] }>}
 */
export const PRECOMPILED = {
  "library.pch": {
    make: precompileCpp,
    sources: ["flags.json", "library.h", "supplied.h"].map((name) => `${CLANG}/${name}`),
  },
  "python_stdlib.zip": { make: precompilePython, sources: [PYTHON_SCRIPT] },
};
