// The solvers, native and in wasm, beside the baseline.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import init, { solve_maze } from "../pkg/node.js";
import { plainSearch } from "./baseline.mjs";
import { boards, KINDS } from "./boards.mjs";
import { duration, table, time } from "./measure.mjs";

const COMMAND = "target/release/tiltlab";

/** @typedef {import("../pkg/tiltlab.js").Solution} Solution */

/** @param {string[]} set */
const judgeText = (set) => set.map((board) => `${board.indexOf("\n")} ${board.indexOf("\n")}\n${board}\n`).join("");

/** @type {(input: string, strategy: string, seconds?: number) => string} */
const native = (input, strategy, seconds = 600) =>
  execFileSync(COMMAND, ["solve", "--json", "--strategy", strategy, "--time-limit", `${seconds}`], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });

/** @param {Solution} solution */
const length = (solution) => (solution.status === "solved" ? solution.moves.length : null);

export function exact() {
  const heads = [
    "Boards",
    "Native",
    "Wasm",
    "Wasm ÷ native",
    "Breadth-first",
    "Depth-first",
    "Plain JavaScript",
    "JavaScript ÷ native",
  ];
  const row = table("Mean time a board to a proven answer", heads);
  /** @type {[keyof typeof KINDS, number, number][]} */
  const sets = [
    ["marble", 10, 20000],
    ["marble", 32, 500],
    ["marble", 64, 100],
    ["maze", 10, 5000],
    ["maze", 16, 100],
    ["maze", 24, 20],
    ["maze", 32, 20],
    ["maze", 40, 8],
  ];
  for (const [kind, side, count] of sets) {
    const [set, { solve }] = [boards(kind, side, count), KINDS[kind]];
    const [input, few] = [judgeText(set), judgeText(set.slice(0, 1000))];
    const each = (/** @type {() => unknown} */ work) => time(work) / count;
    const wasm = () => set.map((board) => length(solve(board, { time_limit_ms: Infinity })));
    const [auto, inWasm] = [each(() => native(input, "auto")), each(wasm)];
    // Past these sizes the plain searches run out of memory or patience.
    const isPlain = kind === "marble" || side <= 16;
    const plain = isPlain ? each(() => set.map(plainSearch)) : 0;
    if (isPlain) assert.deepEqual(wasm(), set.map(plainSearch));
    row(
      `${count} ${kind}, ${side}×${side}`,
      duration(auto),
      duration(inWasm),
      (inWasm / auto).toFixed(1),
      isPlain || side <= 24 ? duration(each(() => native(input, "breadth-first"))) : "–",
      side === 10 ? duration(time(() => native(few, "depth-first")) / 1000) : "–",
      isPlain ? duration(plain) : "–",
      isPlain ? (plain / auto).toFixed(0) : "–",
    );
  }
}

export function anytime() {
  const row = table("Lower bound and best answer", ["Maze", "At once", "Native, 3 s", "Wasm, 0.5 s", "Wasm, 3 s"]);
  const bounds = (/** @type {Solution} */ found) =>
    found.status === "solved" ? `${found.lower_bound}–${found.moves.length}` : found.status;
  for (const side of [48, 64]) {
    for (const [index, board] of boards("maze", side, 3).entries()) {
      const inWasm = (/** @type {number} */ time_limit_ms) => bounds(solve_maze(board, { time_limit_ms }));
      row(
        `${side}×${side}, no. ${index + 1}`,
        inWasm(0),
        bounds(JSON.parse(native(board, "auto", 3))),
        inWasm(500),
        inWasm(3000),
      );
    }
  }
}

/** The native peak is read from /proc, so only on Linux. */
export async function memory() {
  const row = table("Peak memory on a 64×64 maze, in at most 60 s", ["Strategy", "Native", "Wasm, so far"]);
  const [board = ""] = boards("maze", 64, 1);
  const megabytes = (/** @type {number} */ bytes) => (bytes ? `${Math.round(bytes / 2 ** 20)} MB` : "–");
  for (const strategy of /** @type {const} */ (["auto", "breadth-first"])) {
    const child = spawn(COMMAND, ["solve", "--strategy", strategy, "--time-limit", "60"], {
      stdio: ["pipe", "ignore", "inherit"],
    });
    child.stdin.end(board);
    let peak = 0;
    while (process.platform === "linux" && child.exitCode === null) {
      peak = Math.max(
        peak,
        1024 * Number(readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1] ?? 0),
      );
      await setTimeout(10);
    }
    solve_maze(board, { strategy, time_limit_ms: 60_000 });
    row(strategy, megabytes(peak), megabytes((await init()).memory.buffer.byteLength));
  }
}
