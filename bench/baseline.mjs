// The baseline: breadth-first search as one would write it in plain JavaScript.

/**
 * The fewest tilts, or null. The board has a wall all round.
 * @param {string} board
 */
export function plainSearch(board) {
  const [width, isMaze] = [board.indexOf("\n") + 1, !board.includes("R")];

  /** @type {(from: number, step: number, obstacle: number) => number} -1 for a piece that falls */
  const roll = (from, step, obstacle) => {
    let at = from;
    while (board[at] !== "O" && board[at + step] !== "#" && at + step !== obstacle) at += step;
    return board[at] === "O" ? -1 : at;
  };

  /** @type {(pieces: number[], step: number) => number[] | null} empty for a win, and null for a loss */
  const tilt = (pieces, step) => {
    if (isMaze)
      return [...new Set(pieces.map((ball) => roll(ball, step, -1)))].filter((at) => at >= 0).sort((a, b) => a - b);
    let [red = 0, blue = 0] = pieces;
    const redLeads = (red - blue) * step > 0;
    if (redLeads) red = roll(red, step, -1);
    blue = roll(blue, step, redLeads ? red : -1);
    if (!redLeads) red = roll(red, step, blue);
    if (blue < 0) return null;
    return red < 0 ? [] : [red, blue];
  };

  const floor = [...board].flatMap((cell, at) => (cell === "." ? [at] : []));
  let layer = [isMaze ? floor : [board.indexOf("R"), board.indexOf("B")]];
  const seen = new Set();
  for (let tilts = 1; layer.length; tilts++) {
    const next = [];
    for (const pieces of layer) {
      for (const step of [-1, -width, 1, width]) {
        const after = tilt(pieces, step);
        if (after?.length === 0) return tilts;
        const key = after?.join();
        if (after && !seen.has(key)) next.push(after);
        seen.add(key);
      }
    }
    layer = next;
  }
  return null;
}
