// What a long post costs its reader, beside a short one.
import { boards } from "./boards.mjs";
import { inBrowser } from "./browser.mjs";
import { duration, median, table } from "./measure.mjs";

const BOARD = "########\n##...#.#\n#...#.O#\n#......#\n#.B#...#\n#.R##..#\n########";
const OPTIONS = ["", "view: bare", "view: steps", "view: puzzle", "view: search", "view: search\nmethod: race"];
const ROUNDS = 5;

/** @param {number} count */
function mixedFences(count) {
  return Array.from({ length: count }, (_, index) => `${OPTIONS[index % OPTIONS.length]}\n${BOARD}`);
}

/** @param {string[]} fences */
function postWith(fences) {
  const body = fences.map((fence) => `<p>Some words.</p><pre lang="tilt"><code>${fence}</code></pre>`).join("");
  return `<!doctype html><script src="tilt-board.js" defer></script><main style="max-width:720px">${body}</main>`;
}

/** Runs in the page. Resolves with the time of the first frame that has a figure in it. */
async function firstFigureShown() {
  const firstCanvas = () => document.querySelector("tilt-board")?.shadowRoot?.querySelector("canvas");
  while (!firstCanvas()?.hasAttribute("width") || !firstCanvas()?.width) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

/** Runs in the page. */
function canvasBytes() {
  const figures = [...document.querySelectorAll("tilt-board, tilt-search")];
  const canvases = figures.flatMap((figure) => [...(figure.shadowRoot?.querySelectorAll("canvas") ?? [])]);
  return canvases.reduce((sum, { width, height }) => sum + 4 * width * height, 0);
}

/**
 * Opens the post in a new tab, and reads the main thread's processor time once it has been left for two seconds.
 * @param {import("@playwright/test").Page} home
 * @param {string[]} fences
 */
async function openPost(home, fences) {
  const tab = await /** @type {import("@playwright/test").Browser} */ (home.context().browser()).newPage();
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await tab.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body: postWith(fences) }));
  await tab.goto(new URL("post.html", home.url()).href, { waitUntil: "commit" });
  const shownMs = await tab.evaluate(firstFigureShown);
  await tab.waitForTimeout(2000);
  const { metrics } = await devtools.send("Performance.getMetrics");
  const busyMs = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  const bytes = await tab.evaluate(canvasBytes);
  await tab.close();
  return { shownMs, busyMs, bytes };
}

export function post(folder = "www/dist") {
  return inBrowser(folder, "icon.svg", async (home) => {
    const row = table("A long post", ["Figures", "First one shown", "Processor time", "Canvas"]);
    const posts = {
      "30 mixed": mixedFences(30),
      "300 mixed": mixedFences(300),
      "30 mazes, 24×24": boards("maze", 24, 30),
      "300 mazes, 24×24": boards("maze", 24, 300),
    };
    for (const [name, fences] of Object.entries(posts)) {
      const runs = [];
      for (let round = 0; round < ROUNDS; round++) runs.push(await openPost(home, fences));
      const shown = duration(median(runs.map(({ shownMs }) => shownMs)));
      const busy = duration(median(runs.map(({ busyMs }) => busyMs)));
      row(name, shown, busy, `${(median(runs.map(({ bytes }) => bytes)) / 1e6).toFixed(1)} MB`);
    }
  });
}
