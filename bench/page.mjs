// The page itself, in Chromium with no GPU.
import { Generator } from "../pkg/tiltlab.js";
import { boards } from "./boards.mjs";
import { inBrowser } from "./browser.mjs";
import { duration, median, table } from "./measure.mjs";

/**
 * Runs in the page: pastes a board, and times how long its first answer takes to be on screen.
 * @param {string} board
 * @returns {Promise<number>}
 */
function timeAnswer(board) {
  const headline = /** @type {HTMLElement} */ (document.querySelector(".headline"));
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", board);
  const started = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!/^(\d|Impossible)/.test(headline.textContent ?? "")) return;
      observer.disconnect();
      // The board is painted in the next frame.
      requestAnimationFrame(() => resolve(performance.now() - started));
    });
    observer.observe(headline, { childList: true, characterData: true, subtree: true });
  });
}

/** Runs in the page: the gaps between frames while the first tilt, in which every ball rolls, plays. */
async function frameGaps() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  /** @type {HTMLElement} */ (document.querySelector(".controls .primary")).click();
  const times = [await nextFrame()];
  while (document.querySelector(".move-row")?.ariaValueNow !== "2") times.push(await nextFrame());
  return times.slice(1).map((time, index) => time - (times[index] ?? 0));
}

export const page = () => inBrowser("www/dist", "", measure);

/** @param {import("./browser.mjs").Tab} tab */
async function measure(tab) {
  await tab.getByText("6 tilts").waitFor();
  const row = table("In the page", ["What", "Median", "Worst"]);
  /** @type {(what: string, times: number[]) => void} */
  const report = (what, times) => row(what, duration(median(times)), duration(Math.max(...times)));

  for (const [kind, side, count] of /** @type {const} */ ([
    ["marble", 10, 40],
    ["maze", 10, 40],
    ["marble", 64, 20],
    ["maze", 64, 5],
  ])) {
    const times = [];
    for (const board of boards(kind, side, count)) {
      times.push(await tab.evaluate(timeAnswer, board));
      await tab.waitForTimeout(50);
    }
    report(`New ${side}×${side} ${kind} board to its first answer`, times);
  }
  report("Frame with every ball of a 64×64 maze rolling, while the search runs", await tab.evaluate(frameGaps));

  const times = [];
  for (const kind of /** @type {const} */ (["marble", "maze", "marble", "maze"])) {
    const generator = new Generator(kind, 10, 10, 10, { unique: false, blue_matters: false }, String(times.length));
    while (generator.run_for(50) === "more");
    await tab.evaluate(timeAnswer, generator.best()?.board ?? "");
    const started = performance.now();
    await tab.click("text=Share");
    await tab.selectOption(".platform select", "velog");
    await tab.waitForFunction(() => document.querySelector("[download$=gif]"));
    times.push(performance.now() - started);
    await tab.click("nav >> text=Board");
  }
  report("GIF of a 10×10 board with ten tilts", times);
}
