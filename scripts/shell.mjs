// Running other programs. Progress goes to standard error, so `npm pack --json` stays readable.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} message */
export function say(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, args) {
  const { status, error } = spawnSync(command, args, { stdio: ["inherit", 2, 2] });
  if (status !== 0) throw new Error(`Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/**
 * As `run`, for a step that has another way.
 * @param {string} command
 * @param {string[]} args
 */
export function succeeds(command, args) {
  return spawnSync(command, args, { stdio: ["inherit", 2, 2] }).status === 0;
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function ask(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Runs a package's command through Node, which needs no shell on any system.
 * @param {string} name
 * @param {string} command
 * @param {string[]} args
 */
export function bin(name, command, args) {
  const folder = join("node_modules", name);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, manifest.bin[command]), ...args]);
}
