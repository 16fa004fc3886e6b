// Copies the arguments that arguments.rs asks for into numbers, each in one call.

const OPTION_NAMES = ["max_tilts", "time_limit_ms", "strategy", "count"];
// In the order of `STRATEGIES` in arguments.rs.
const STRATEGIES = ["auto", "breadth-first", "depth-first"];
const WRONG_TYPE =
  "max_tilts and time_limit_ms are numbers, count is true or false, and strategy is auto, breadth-first or depth-first";

/**
 * Returns the text's length, or nothing if it is not a text, does not fit or is not all ASCII.
 * @param {unknown} text
 * @param {Uint8Array} room
 */
export function copyAscii(text, room) {
  if (typeof text !== "string" || text.length > room.length) return undefined;
  let allBits = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    room[index] = code;
    allBits |= code;
  }
  return allBits < 0x80 ? text.length : undefined;
}

/** @param {unknown} value */
export function onlyCharacter(value) {
  return typeof value === "string" && value.length === 1 ? value.charCodeAt(0) : undefined;
}

/**
 * Writes a number for each of `OPTION_NAMES`, with NaN for a limit that is not given. Returns what is wrong, if anything.
 * @param {Record<string, any>} options
 * @param {Float64Array} numbers
 */
export function copyOptions(options, numbers) {
  if (typeof options !== "object") return "options is an object";
  for (const name of Object.keys(options)) {
    if (!OPTION_NAMES.includes(name))
      return `${name} is not an option. Use max_tilts, time_limit_ms, strategy or count`;
  }

  const tilts = options.max_tilts ?? 0;
  const milliseconds = options.time_limit_ms ?? 0;
  const strategy = STRATEGIES.indexOf(options.strategy ?? "auto");
  const count = options.count ?? false;
  if (typeof tilts !== "number" || typeof milliseconds !== "number") return WRONG_TYPE;
  if (strategy < 0 || typeof count !== "boolean") return WRONG_TYPE;
  // Infinity passes as either limit, and NaN as neither.
  if (!(tilts >= 0 && Math.trunc(tilts) === tilts)) return "max_tilts is a whole number, 0 or more";
  if (!(milliseconds >= 0)) return "time_limit_ms is a number, 0 or more";

  numbers[0] = options.max_tilts ?? Number.NaN;
  numbers[1] = options.time_limit_ms ?? Number.NaN;
  numbers[2] = strategy;
  numbers[3] = Number(count);
  return undefined;
}

/**
 * Each cell's row and then its column, or nothing if this is not a list of cells.
 * @param {any} cells
 */
export function cellBytes(cells) {
  if (typeof cells !== "object" || !(Symbol.iterator in cells)) return undefined;
  const bytes = [];
  for (const cell of cells) {
    if (!isByte(cell?.row) || !isByte(cell.col)) return undefined;
    bytes.push(cell.row, cell.col);
  }
  return bytes;
}

/** @param {any} value */
function isByte(value) {
  return Number.isInteger(value) && value >= 0 && value <= 0xff;
}
