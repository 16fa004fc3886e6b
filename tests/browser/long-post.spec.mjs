// A post with hundreds of figures: only those near the screen are painted.
import { expect, MAZE, TWO_TILTS, test } from "./fixtures.mjs";

const ROWS = TWO_TILTS.replaceAll("\n", "/");
const FIGURES = [
  `<tilt-board board="${ROWS}"></tilt-board>`,
  `<pre lang="tilt"><code>view: bare\n${TWO_TILTS}</code></pre>`,
  `<pre lang="tilt"><code>view: steps\n${MAZE}</code></pre>`,
  `<tilt-board view="puzzle" board="${ROWS}"></tilt-board>`,
  `<tilt-search step="3" board="${ROWS}"></tilt-search>`,
  `<tilt-search method="race" step="2" board="${ROWS}"></tilt-search>`,
];

/** Runs in the page. */
function addHelpers() {
  window.figures = () => [...document.querySelectorAll("tilt-board, tilt-search")];
  window.canvasesOf = (figure) => [...figure.shadowRoot.querySelectorAll("canvas")];
  window.isPainted = (figure) =>
    canvasesOf(figure).some(
      (canvas) =>
        canvas.width > 0 && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
}

async function openPost({ page, blog, site }, count) {
  const figures = Array.from({ length: count }, (_, index) => `<p>Words</p>${FIGURES[index % FIGURES.length]}`);
  await blog(`<script src="${site}tilt-board.js" defer></script>${figures.join("")}`);
  await page.evaluate(addHelpers);
  await page.waitForFunction((count) => figures().length === count, count);
  await page.evaluate(() => Promise.all(figures().map((figure) => figure.ready)));
  await page.waitForFunction(() => isPainted(figures()[0]));
}

const heights = (page) => page.evaluate(() => figures().map((figure) => figure.offsetHeight));

function canvasBytes(page) {
  return page.evaluate(() =>
    figures()
      .flatMap(canvasesOf)
      .reduce((sum, { width, height }) => sum + 4 * width * height, 0),
  );
}

test("300 figures hold under 20 MB of canvas wherever the reader is, and none moves", async ({ page, blog, site }) => {
  test.slow();
  await openPost({ page, blog, site }, 300);
  const before = await heights(page);
  for (const index of [61, 122, 183, 244, 299, 0]) {
    await page.evaluate((index) => figures()[index].scrollIntoView(), index);
    await page.waitForFunction((index) => isPainted(figures()[index]), index);
    expect(await canvasBytes(page)).toBeLessThan(20e6);
    expect(await heights(page)).toEqual(before);
  }
  expect(await page.evaluate(() => figures().slice(20).filter(isPainted).length)).toBe(0);
});

test("a figure far from the screen obeys a script, and is printed", async ({ page, blog, site }) => {
  await openPost({ page, blog, site }, 19);
  const seen = await page.evaluate(async () => {
    const last = figures().at(-1);
    const steps = [];
    last.addEventListener("tilt-step", ({ detail }) => steps.push(detail.step));
    last.step = 2;
    const wasPainted = isPainted(last);
    dispatchEvent(new Event("beforeprint"));
    const printed = figures().filter(isPainted).length;
    dispatchEvent(new Event("afterprint"));
    await new Promise(requestAnimationFrame);
    return { moves: last.moves, steps, wasPainted, printed, staysPainted: isPainted(last) };
  });
  expect(seen).toEqual({ moves: "RD", steps: [2], wasPainted: false, printed: 19, staysPainted: false });
  await page.evaluate(() => {
    figures().at(-1).step = 0;
    figures().at(-1).goTo(1);
  });
  await page.waitForFunction(() => figures().at(-1).step === 1);
});

test("far figures share their layouts", async ({ page, blog, site, browserName }) => {
  test.skip(browserName !== "chromium", "Only Chromium counts layouts");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await openPost({ page, blog, site }, 300);
  const { metrics } = await devtools.send("Performance.getMetrics");
  expect(metrics.find(({ name }) => name === "LayoutCount").value).toBeLessThan(50);
});
