// The two WebAssembly builds: the full one in pkg/, and the lean one for tilt-board.js.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, bin, run, say } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
export const LEAN_FOLDER = "target/lean";
const STAMP = "target/wasm.stamp";

// Level 2 runs large mazes twice as fast as "s", and 3 is no faster. Nor is SIMD.
const BUILDS = [
  { name: "the solver", folder: "pkg", features: "full", level: "2" },
  { name: "the embeddable player", folder: LEAN_FOLDER, features: "", level: "z" },
];

function fingerprint() {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".rs"));
  const hash = createHash("sha256").update(process.env.RUSTFLAGS ?? "");
  for (const path of [
    "Cargo.toml",
    "Cargo.lock",
    "scripts/wasm.mjs",
    ...sources.sort().map((path) => join("src", path)),
  ]) {
    hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

export async function buildWasm() {
  const stamp = fingerprint();
  const isBuilt = BUILDS.every(({ folder }) => existsSync(join(folder, "tiltlab_bg.wasm")));
  if (!isBuilt || !existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp) {
    rmSync(STAMP, { force: true });
    BUILDS.forEach(compile);
    writeFileSync(STAMP, stamp);
  }
  for (const name of readdirSync("scripts/package")) copyFileSync(join("scripts/package", name), join("pkg", name));
}

/** @param {typeof BUILDS[number]} build */
function compile({ name, folder, features, level }) {
  say(`Compiling ${name} to WebAssembly`);
  const crate = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", features];
  run("cargo", ["rustc", "--locked", "--profile", "wasm", "--target", TARGET, ...crate, "--", `-Copt-level=${level}`]);
  const metadata = JSON.parse(ask("cargo", ["metadata", "--no-deps", "--format-version", "1"]) ?? "{}");
  const compiled = join(metadata.target_directory, TARGET, "wasm", "tiltlab.wasm");
  say("Writing its JavaScript bindings");
  run("cargo", ["run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, folder]);
  // The types use Symbol.dispose, which a consumer's target may not know.
  const types = join(folder, "tiltlab.d.ts");
  writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
  const wasm = join(folder, "tiltlab_bg.wasm");
  bin("binaryen", "wasm-opt", [
    "-Oz",
    "--one-caller-inline-max-function-size=20",
    "--strip-debug",
    "--strip-producers",
    wasm,
    "-o",
    wasm,
  ]);
}
