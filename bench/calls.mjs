// The package's functions in Node, beside the baselines.
import assert from "node:assert/strict";
import { solve_marble, solve_maze, tilt_marble, tilt_maze } from "../pkg/node.js";
import { leftTilt, marbleSearch, mazeSearch } from "./baseline.mjs";
import { boards } from "./boards.mjs";
import { duration, median, table } from "./measure.mjs";

/** @typedef {(board: string) => unknown} Call */

const ROUNDS = 15;
const OPTIONS = { time_limit_ms: 1000 };

/** @param {import("../pkg/tiltlab.js").Solution} found */
const tilts = (found) => (found.status === "solved" ? found.moves.length : null);

/**
 * The CPU time a board, in milliseconds.
 * @param {Call} call
 * @param {string[]} set
 */
function cpuTime(call, set) {
  const started = process.cpuUsage();
  for (const board of set) call(board);
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000 / set.length;
}

export function calls() {
  const row = table("CPU time a call, on 10×10 boards", ["Function", "Wasm", "Plain JS", "JS ÷ wasm"]);
  const [marbles, mazes] = [boards("marble", 10, 20000), boards("maze", 10, 5000)];
  // V8 optimises a function less well once it has been made twice, so each baseline is made once.
  const [searchMarbles, tiltLeft] = [marbleSearch(), leftTilt()];
  /** @type {[name: string, set: string[], wasm: Call, plain: Call][]} */
  const pairs = [
    ["solve_marble", marbles, (board) => tilts(solve_marble(board)), searchMarbles],
    ["solve_marble(…, options)", marbles, (board) => tilts(solve_marble(board, OPTIONS)), searchMarbles],
    ["solve_maze", mazes, (board) => tilts(solve_maze(board)), mazeSearch()],
    ["tilt_marble", marbles, (board) => tilt_marble(board, "L"), tiltLeft],
    ["tilt_maze", mazes, (board) => tilt_maze(board, "L"), tiltLeft],
  ];
  for (const [name, set, wasm, plain] of pairs) {
    for (const board of set) assert.deepEqual(wasm(board), plain(board));
    // The two take turns, so that a busy moment slows both.
    const rounds = Array.from({ length: ROUNDS }, () => ({ wasm: cpuTime(wasm, set), plain: cpuTime(plain, set) }));
    const wasmMs = median(rounds.map((round) => round.wasm));
    const plainMs = median(rounds.map((round) => round.plain));
    row(`\`${name}\``, duration(wasmMs), duration(plainMs), (plainMs / wasmMs).toFixed(1));
  }
}
