// Timing, and printing what was timed.

/** @param {number[]} numbers */
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/**
 * The best of three runs in milliseconds, or the only one if it is slow.
 * @param {() => unknown} work
 */
export function time(work) {
  let best = Infinity;
  for (let round = 0; round < 3 && (round === 0 || best < 4000); round++) {
    const started = performance.now();
    work();
    best = Math.min(best, performance.now() - started);
  }
  return best;
}

/** @param {number} ms */
export function duration(ms) {
  const [scale, unit] = ms < 1 ? [1000, "µs"] : ms < 1000 ? [1, "ms"] : [0.001, "s"];
  return `${Number((ms * scale).toPrecision(2))} ${unit}`;
}

/**
 * Starts a Markdown table, and returns a function that prints a row.
 * @param {string} title
 * @param {string[]} heads
 */
export function table(title, heads) {
  const row = (/** @type {(string | number)[]} */ ...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n`);
  row(...heads);
  row(...heads.map(() => "---"));
  return row;
}
