import { spawnSync } from "node:child_process";

/** Runs the command, as the Rust tests have built it. */
export function tiltlab(args) {
  return spawnSync("cargo", ["run", "--quiet", "--profile", "test", "--features", "full", "--", ...args], {
    encoding: "utf8",
  });
}
