// Builds the results that results.rs sends as numbers. A cell is one number, with its row in the high byte.

// In the order of Rust's `Piece` and `Outcome`.
const PIECES = ["red", "blue", "ball"];
const OUTCOMES = ["playing", "won", "lost"];

/** @param {number} packed */
function cell(packed) {
  return { row: packed >> 8, col: packed & 0xff };
}

/** @param {Uint16Array} packed */
function cells(packed) {
  const list = new Array(packed.length);
  for (let index = 0; index < list.length; index++) list[index] = cell(packed[index] ?? 0);
  return list;
}

/** @param {Uint16Array} numbers Four for each motion, one for each of its fields. */
function motions(numbers) {
  const list = new Array(numbers.length / 4);
  for (let index = 0; index < list.length; index++) {
    list[index] = {
      piece: PIECES[numbers[4 * index] ?? 0],
      from: cell(numbers[4 * index + 1] ?? 0),
      to: cell(numbers[4 * index + 2] ?? 0),
      fell: numbers[4 * index + 3] === 1,
    };
  }
  return list;
}

/** @type {(moves: string, shortest: boolean, lowerBound: number, states: number) => object} */
export const solved = (moves, shortest, lowerBound, states) => ({
  status: "solved",
  moves,
  shortest,
  lower_bound: lowerBound,
  states,
});

/** @param {Uint16Array} [traps] */
export function impossible(traps) {
  return traps ? { status: "impossible", traps: cells(traps) } : { status: "impossible" };
}

export function overLimit() {
  return { status: "over_limit" };
}

/**
 * @param {string | undefined} board
 * @param {number | undefined} red
 * @param {number | undefined} blue
 * @param {number} outcome
 * @param {Uint16Array} moved
 */
export function marbleTilt(board, red, blue, outcome, moved) {
  return {
    board: board ?? null,
    red: red === undefined ? null : cell(red),
    blue: blue === undefined ? null : cell(blue),
    outcome: OUTCOMES[outcome],
    motions: motions(moved),
  };
}

/**
 * @param {Uint16Array} balls
 * @param {number} outcome
 * @param {Uint16Array} moved
 */
export function mazeTilt(balls, outcome, moved) {
  return { balls: cells(balls), outcome: OUTCOMES[outcome], motions: motions(moved) };
}
