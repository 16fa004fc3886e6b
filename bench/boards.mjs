// The benchmark's own boards. The same on every run.
import { solve_maze } from "../pkg/node.js";

let seed = 1;

/** @param {number} below */
function random(below) {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}

/**
 * @param {number} side
 * @param {number} wallPercent
 */
function room(side, wallPercent) {
  const isEdge = (/** @type {number} */ at) => at === 0 || at === side - 1;
  const tile = (/** @type {number} */ at) =>
    isEdge(at % side) || isEdge(Math.floor(at / side)) || random(100) < wallPercent ? "#" : ".";
  return Array.from({ length: side * side }, (_, at) => /** @type {string} */ (tile(at)));
}

/**
 * @param {string[]} cells
 * @param {number} side
 */
function text(cells, side) {
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join("")).join("\n");
}

/** @param {number} side */
function marble(side) {
  const cells = room(side, 20);
  for (const piece of "RBO") {
    let at = 0;
    while (cells[at] !== ".") at = random(cells.length);
    cells[at] = piece;
  }
  return text(cells, side);
}

/**
 * Its traps are walled up, so it has an answer.
 * @param {number} side
 * @returns {string}
 */
function maze(side) {
  const cells = room(side, 20);
  cells[1 + random(side - 2)] = "O";
  for (;;) {
    const solution = solve_maze(text(cells, side), { strategy: "breadth-first", max_tilts: 0 });
    if (solution.status !== "impossible") break;
    for (const { row, col } of solution.traps ?? []) cells[row * side + col] = "#";
  }
  return cells.filter((cell) => cell === ".").length > 0.6 * (side - 2) ** 2 ? text(cells, side) : maze(side);
}

/**
 * @param {"marble" | "maze"} kind
 * @param {number} side
 * @param {number} count
 */
export function boards(kind, side, count) {
  seed = side;
  return Array.from({ length: count }, () => ({ marble, maze })[kind](side));
}
