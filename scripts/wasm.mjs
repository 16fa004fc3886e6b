// The two WebAssembly builds. src/wasm/mod.rs says what each holds.
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NOTICE } from "./notice.mjs";
import { ask, runAlongside, say, scriptOf } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Where the page, the package and the tests find each build. */
export const WASM_FOLDERS = { full: "pkg", small: "target/wasm-small" };

/** Each recipe's output is kept apart, so that one for development is never taken for a release. */
const KEPT = "target/wasm-kept";

/** @typedef {{ name: string, profile: string, features: string, level: string }} Recipe */

const RECIPES = {
  // Level 2 solves large mazes twice as fast as "s", and 3 is no faster.
  full: { name: "full", profile: "wasm", features: "full", level: "2" },
  small: { name: "small", profile: "wasm", features: "", level: "z" },
  development: { name: "development", profile: "wasm-dev", features: "full", level: "1" },
};

/** A hash of everything that decides the builds' bytes. */
function fingerprint() {
  const sources = ["src", "scripts/bindgen"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(rs|js|toml)$/.test(path))
      .map((path) => join(folder, path)),
  );
  const hash = createHash("sha256");
  hash.update(ask("rustc", ["--version", "--verbose"]) ?? "");
  hash.update(process.env.RUSTFLAGS ?? "");
  hash.update(JSON.parse(readFileSync("package.json", "utf8")).devDependencies.binaryen);
  for (const path of ["Cargo.toml", "Cargo.lock", "scripts/wasm.mjs", ...sources.sort()]) {
    hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

/**
 * For development, one quick compile stands in for both builds. Returns the folders of the crates in the wasm.
 * @param {{ isDev: boolean, installing?: Promise<unknown> }} options wasm-opt waits for `installing`
 */
export async function buildWasm({ isDev, installing }) {
  const full = isDev ? RECIPES.development : RECIPES.full;
  const small = isDev ? RECIPES.development : RECIPES.small;
  const wanted = fingerprint();
  const stamp = join(KEPT, full.name, "fingerprint");
  const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  // Cargo may have cleared the crates' sources since, and their licences are read from there.
  if (!isCurrent || !crateFolders(full).every(existsSync)) {
    rmSync(stamp, { force: true });
    await (isDev ? buildForDevelopment() : buildForRelease(installing));
    writeFileSync(stamp, wanted);
  }
  cpSync(boundFolder(small), WASM_FOLDERS.small, { recursive: true });
  cpSync(boundFolder(full), WASM_FOLDERS.full, { recursive: true });
  completePackage();
  return crateFolders(full);
}

/**
 * @param {Recipe} recipe
 * @returns {string[]}
 */
function crateFolders({ name }) {
  return JSON.parse(readFileSync(join(KEPT, name, "crates.json"), "utf8"));
}

/** @param {Recipe} recipe */
function boundFolder({ name }) {
  return join(KEPT, name, "bound");
}

function completePackage() {
  cpSync("scripts/package", "pkg", { recursive: true });
  const inline = readFileSync("pkg/tiltlab_bg.wasm").toString("base64");
  writeFileSync("pkg/inline-wasm.js", `export default "${inline}";\n`);
  const snippets = readdirSync("pkg/snippets", { recursive: true, encoding: "utf8" }).map((path) =>
    join("snippets", path),
  );
  for (const name of ["tiltlab.js", "inline-wasm.js", ...snippets, ...readdirSync("scripts/package")]) {
    const path = join("pkg", name);
    if (name.endsWith(".js")) writeFileSync(path, `${NOTICE}\n${readFileSync(path, "utf8")}`);
  }
}

async function buildForDevelopment() {
  const [bindgen, compiled] = await Promise.all([compileBindgen(), compile(RECIPES.development)]);
  await bind(RECIPES.development, bindgen, compiled);
}

/**
 * Cargo takes the two compiles in turn, mostly on one core. The other steps run beside it.
 * @param {Promise<unknown>} [installing]
 */
async function buildForRelease(installing) {
  const compilingBindgen = compileBindgen();
  const compilingFull = compile(RECIPES.full);
  const compilingSmall = compilingFull.then(() => compile(RECIPES.small));
  /** @type {(recipe: Recipe, compiling: Promise<string>) => Promise<void>} */
  const finish = async (recipe, compiling) => {
    const [bindgen, compiled] = await Promise.all([compilingBindgen, compiling, installing]);
    await bind(recipe, bindgen, compiled);
    const wasm = join(boundFolder(recipe), "tiltlab_bg.wasm");
    await optimise(wasm, wasm);
  };
  await Promise.all([finish(RECIPES.full, compilingFull), finish(RECIPES.small, compilingSmall)]);
}

/**
 * Runs Cargo, and returns what it says of each crate that it built or found already built.
 * @param {string[]} args
 * @param {{ isUrgent?: boolean }} [options]
 * @returns {Promise<{ manifest_path: string, filenames: string[], executable: string | null }[]>}
 */
async function cargo([command = "", ...args], options) {
  const flags = ["--locked", "--message-format=json-render-diagnostics"];
  const output = await runAlongside("cargo", [command, ...flags, ...args], options);
  const messages = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return messages.filter(({ reason }) => reason === "compiler-artifact");
}

/** Returns the program's path. */
async function compileBindgen() {
  const args = ["build", "--quiet", "--package", "bindgen", "--profile", "bindgen"];
  // The wasm's compiles end on one core. This is left to fill the other.
  const artifacts = await cargo(args, { isUrgent: false });
  return artifacts.at(-1)?.executable ?? "";
}

/**
 * Returns the path of a copy, which the next compile does not overwrite.
 * @param {Recipe} recipe
 */
async function compile({ name, profile, features, level }) {
  say(`Compiling the ${name} build to WebAssembly`);
  const crate = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", features];
  const target = ["--profile", profile, "--target", WASM_TARGET];
  const artifacts = await cargo(["rustc", ...target, ...crate, "--", `-Copt-level=${level}`]);
  const wasm = artifacts.pop()?.filenames.find((path) => path.endsWith(".wasm")) ?? "";
  // The other artifacts are macros and build scripts, which run on this machine and are not shipped.
  const linked = artifacts.filter(({ filenames }) => filenames.some((path) => path.includes(WASM_TARGET)));
  const folders = linked.map(({ manifest_path }) => dirname(manifest_path)).sort();
  mkdirSync(join(KEPT, name), { recursive: true });
  writeFileSync(join(KEPT, name, "crates.json"), JSON.stringify(folders));
  const copy = join(KEPT, name, "tiltlab.wasm");
  copyFileSync(wasm, copy);
  return copy;
}

/**
 * Writes the JavaScript that calls the wasm, and its types.
 * @param {Recipe} recipe
 * @param {string} bindgen
 * @param {string} compiled
 */
async function bind(recipe, bindgen, compiled) {
  await runAlongside(bindgen, [compiled, boundFolder(recipe)]);
  // The types use Symbol.dispose, which a consumer's target may not know.
  const types = join(boundFolder(recipe), "tiltlab.d.ts");
  writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
}

/**
 * Runs wasm-opt. Its higher levels take twice as long, and the file is no smaller once it is compressed.
 * @param {string} from
 * @param {string} to
 * @param {string[]} firstPasses
 */
export async function optimise(from, to, firstPasses = []) {
  await runAlongside(process.execPath, [scriptOf("binaryen", "wasm-opt"), from, ...firstPasses, "-O1", "-o", to]);
}
