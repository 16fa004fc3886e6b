// What My code runs programs with. Python and C++ go in www/dist/runtimes, which a host may leave off.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { bundle } from "./bundle.mjs";
import { RUNNERS } from "./entries.mjs";
import { PRECOMPILED } from "./precompile.mjs";

const CACHE = "target/runtimes";

const PACKAGED = {
  python: { from: "pyodide", files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] },
  clang: {
    from: "@yowasp/clang",
    files: ["core", "core2", "core3", "core4"]
      .map((name) => `gen/llvm.${name}.wasm`)
      .concat("gen/llvm-resources.tar", "library.pch"),
  },
};

/** @typedef {Awaited<ReturnType<typeof buildRuntimes>>} Runtimes */

/** @param {string[]} paths */
function digestOf(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(readFileSync(path));
  return hash.digest("hex").slice(0, 8);
}

/**
 * Compressed here, since not every host would do it, and some refuse a file of 70 MB. The name does
 * not end in .gz, which makes some hosts have the browser unpack it unseen.
 * @param {string} from
 * @param {string} file
 */
async function compressed(from, file) {
  const source = join("node_modules", from);
  const { version } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  const precompiled = PRECOMPILED[file];
  const edition = precompiled ? `${version}-${digestOf(precompiled.sources)}` : version;
  const path = join(CACHE, `${basename(file)}-${edition}.bin`);
  if (existsSync(path)) return path;
  const bytes = precompiled ? await precompiled.make() : readFileSync(join(source, file));
  // It gets its name only when whole, so that an interrupted build leaves nothing that looks finished.
  writeFileSync(`${path}.part`, await promisify(gzip)(bytes));
  renameSync(`${path}.part`, path);
  return path;
}

/**
 * What the page must know of a file to fetch it and show its progress.
 * @param {string} name
 * @param {string} path within the site
 */
function listing(name, path) {
  return { name, path, bytes: statSync(join("www/dist", path)).size };
}

/**
 * @param {{ isDev: boolean }} mode
 * @param {keyof typeof PACKAGED} name
 */
async function buildPackaged(mode, name) {
  const { from, files } = PACKAGED[name];
  const folder = `runtimes/${name}`;
  const inputs = await bundle(mode, {
    entryPoints: { [`${folder}/runner`]: RUNNERS[name] },
    format: "esm",
    external: ["node:*", "ws"],
    // Both look for their files beside their script, which runs from memory.
    define: { "import.meta.url": '"file:///runtime/"' },
    logLevel: "error",
  });
  const copying = files.map(async (file) => {
    const cached = await compressed(from, file);
    const path = `${folder}/${basename(cached)}`;
    copyFileSync(cached, join("www/dist", path));
    return listing(basename(file), path);
  });
  return { inputs, files: [listing("runner", `${folder}/runner.js`), ...(await Promise.all(copying))] };
}

/** The modules of Node that the page has a part of. */
const PARTLY_PRESENT =
  /^(buffer|console|events|fs|os|path|perf_hooks|process|readline|stream|timers|util)(\/promises)?$/;

/** With these names, the page tells a part of Node that it lacks from a misspelling. */
function nodeExports() {
  const require = createRequire(import.meta.url);
  const namesIn = (/** @type {string} */ name) => (PARTLY_PRESENT.test(name) ? Object.keys(require(name)) : []);
  const isPublic = (/** @type {string} */ name) => !name.startsWith("_");
  return Object.fromEntries(builtinModules.filter(isPublic).map((name) => [name, namesIn(name).filter(isPublic)]));
}

/**
 * Returns each runtime's files, its script first, and the paths of what went into that script.
 * @param {{ isDev: boolean }} mode
 */
export async function buildRuntimes(mode) {
  mkdirSync(CACHE, { recursive: true });
  const [python, clang, javascriptInputs] = await Promise.all([
    buildPackaged(mode, "python"),
    buildPackaged(mode, "clang"),
    bundle(mode, {
      entryPoints: { "run-javascript": RUNNERS.javascript },
      format: "esm",
      define: { NODE_EXPORTS: JSON.stringify(nodeExports()) },
    }),
  ]);
  return {
    files: { python: python.files, clang: clang.files, javascript: [listing("runner", "run-javascript.js")] },
    inputs: { python: python.inputs, clang: clang.inputs, javascript: javascriptInputs },
  };
}
