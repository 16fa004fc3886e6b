// Timing, and printing what was timed.

/** @param {number[]} numbers */
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/**
 * The fastest of five runs, or of fewer if they are slow.
 * @template {{ ms: number }} Run
 * @param {() => Run | Promise<Run>} work
 */
export async function best(work) {
  let fastest = await work();
  for (let round = 1; round < 5 && round * fastest.ms < 10_000; round++) {
    const run = await work();
    if (run.ms < fastest.ms) fastest = run;
  }
  return fastest;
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
