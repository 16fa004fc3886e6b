// A post with hundreds of figures: those far from the screen wait, and only those near it are painted.
import { boards } from "../../bench/boards.mjs";
import { expect, expectAccessible, MAZE, TWO_TILTS, test } from "./fixtures.mjs";

/** So many figures start wherever they are. */
const ORDINARY_COUNT = 30;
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
  window.hasStarted = (figure) => canvasesOf(figure).length > 0;
  window.isPainted = (figure) =>
    canvasesOf(figure).some(
      (canvas) =>
        canvas.width > 0 && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
}

function mixedFigures(count) {
  const paragraph = (index) => `<p id="p${index}">Words</p>${FIGURES[index % FIGURES.length]}`;
  return Array.from({ length: count }, (_, index) => paragraph(index)).join("");
}

async function openPost({ page, blog, site }, html) {
  await page.addInitScript(addHelpers);
  await blog(`<script src="${site}tilt-board.js" defer></script>${html}`);
  await page.waitForFunction(() => isPainted(figures()[0]));
}

/** The HTML comes after so many figures that its own wait. */
function openFarDown(fixtures, html) {
  return openPost(fixtures, `${FIGURES[0].repeat(ORDINARY_COUNT + 10)}${html}`);
}

const startAll = (page) => page.evaluate(() => Promise.all(figures().map((figure) => figure.ready)));
const countStarted = (page) => page.evaluate(() => figures().filter(hasStarted).length);
const topOf = (page, id) => page.locator(id).evaluate((element) => element.getBoundingClientRect().top);

/** Waits until every figure within a screen of the window has started. */
function settle(page) {
  return page.waitForFunction(() =>
    figures().every((figure) => {
      const { top, bottom } = figure.getBoundingClientRect();
      return hasStarted(figure) || bottom < -innerHeight || top > 2 * innerHeight;
    }),
  );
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
  await openPost({ page, blog, site }, mixedFigures(300));
  await startAll(page);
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
  await openPost({ page, blog, site }, mixedFigures(61));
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
  expect(seen).toEqual({ moves: "RD", steps: [2], wasPainted: false, printed: 61, staysPainted: false });
  await page.evaluate(() => {
    figures().at(-1).step = 0;
    figures().at(-1).goTo(1);
  });
  await page.waitForFunction(() => figures().at(-1).step === 1);
});

test("far figures wait and share their layouts, but an ordinary post starts whole", async ({
  page,
  blog,
  site,
  browserName,
}) => {
  await openPost({ page, blog, site }, mixedFigures(ORDINARY_COUNT));
  expect(await countStarted(page)).toBe(ORDINARY_COUNT);
  const devtools = browserName === "chromium" && (await page.context().newCDPSession(page));
  if (devtools) await devtools.send("Performance.enable");
  await openPost({ page, blog, site }, mixedFigures(300));
  await settle(page);
  expect(await countStarted(page)).toBeLessThan(ORDINARY_COUNT + 10);
  // Only Chromium counts layouts.
  if (!devtools) return;
  const { metrics } = await devtools.send("Performance.getMetrics");
  expect(metrics.find(({ name }) => name === "LayoutCount").value).toBeLessThan(50);
});

test("each member of a waiting figure works at once", async ({ page, blog, site }) => {
  const easy = ["moves", "step", "set", "attribute", "board", "play", "ready", "words", "link"].map(
    (id) => `<tilt-board id="${id}" step="${id === "step" ? 1 : 0}" board="${ROWS}"></tilt-board>`,
  );
  await openFarDown(
    { page, blog, site },
    `${easy.join("")}<tilt-board id="hard">${boards("maze", 24, 1)[0]}</tilt-board>
    <tilt-board id="error" view="steps" moves="${"LR".repeat(101)}" board="#####/#R.B#/##O##/#####"></tilt-board>
    <tilt-search id="states" board="${ROWS}"></tilt-search><tilt-search id="search" board="${ROWS}"></tilt-search>
    <button data-tilt-for="words hard" data-tilt-step="1">Words</button><a href="#link:1">Link</a>`,
  );
  const seen = await page.evaluate(async () => {
    const byId = (id) => document.getElementById(id);
    const started = figures().slice(40).filter(hasStarted).length;
    window.heard = [];
    for (const name of ["tilt-step", "tilt-search-step"]) {
      document.addEventListener(name, ({ target, detail }) => heard.push(`${target.id} ${detail.step}`));
    }
    byId("set").step = 2;
    byId("attribute").setAttribute("step", "1");
    byId("board").setAttribute("board", "#####/#OR.#/#B###/#####");
    byId("search").goTo(3);
    const atOnce = {
      moves: [byId("moves").moves, byId("board").moves],
      step: byId("step").step,
      hasError: byId("error").error !== null,
      hasStates: byId("states").states > 1,
      heard: [...heard],
    };
    byId("play").play();
    await byId("ready").ready;
    const isDrawn = hasStarted(byId("ready"));
    for (const words of document.querySelectorAll("main > button, main > a")) words.click();
    return { started, ...atOnce, isDrawn };
  });
  expect(seen).toEqual({
    ...{ started: 0, moves: ["RD", "L"], step: 1, hasError: true, hasStates: true, isDrawn: true },
    heard: ["set 2", "attribute 1", "search 3"],
  });
  await expect.poll(() => page.evaluate(() => heard)).toEqual(expect.arrayContaining(["words 1", "hard 1", "link 1"]));
  await page.locator("#play").scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate(() => heard)).toContain("play 2");
});

test("a keyboard and a screen reader reach a waiting figure, and a hidden one starts when shown", async ({
  page,
  blog,
  site,
}) => {
  const gap = '<div style="height: 4000px"></div>';
  await openFarDown(
    { page, blog, site },
    `<button id="before">Before</button>${gap}<tilt-board id="board" caption="Far" board="${ROWS}"></tilt-board>${gap}
    <button id="between">Between</button>${gap}<tilt-search id="search" board="${ROWS}"></tilt-search>${gap}
    <details><summary>More</summary><tilt-board id="folded" autoplay board="${ROWS}"></tilt-board></details>
    <div id="tab" hidden><tilt-board id="tabbed" board="${ROWS}"></tilt-board></div><h1>End</h1>`,
  );
  await expect(page.locator("#board").getByRole("img")).toHaveAccessibleName(/Row 1: .*red/i);
  await expect(page.locator("#board figcaption")).toHaveText("Far");
  await page.locator("#before").press("Tab");
  await expect(page.locator("#board").getByRole("application")).toBeFocused();
  await expect(page.locator("#board")).toBeInViewport();
  await page.locator("#between").press("Tab");
  await expect(page.locator("#search .explorer :focus")).toBeInViewport();
  await page.evaluate(() =>
    document.addEventListener("tilt-step", ({ target }) => Object.assign(window, { played: target.id })),
  );
  await page.getByText("More", { exact: true }).last().click();
  await page.locator("#folded").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => window.played === "folded");
  await page.locator("#tab").evaluate((tab) => tab.removeAttribute("hidden"));
  await expect(page.locator("#tabbed canvas")).toBeAttached();
  await expectAccessible(page);
});

for (const width of [360, 720, 1280]) {
  test(`a placeholder has its figure's size, ${width} pixels wide`, async ({ page, blog, site }) => {
    await page.setViewportSize({ width, height: 720 });
    const fence = (options) => `<pre lang="tilt"><code>${options}\n${TWO_TILTS}</code></pre>`;
    const views = ["", "view: puzzle", "caption: Words\ncoords: 1", "size: 120", "editable: true", "view: steps"];
    const more = ["view: steps\nmoves: LULULULU", "view: bare", "view: bare\ncaption: Beside it"];
    const searches = ["", "code: none", "method: depth-first", "method: race"].map((line) => `view: search\n${line}`);
    const sentence = `<p>${`Some words, <code>tilt: #RB..#</code> and <code>tilt: ${ROWS}</code>. `.repeat(4)}</p>`;
    await openFarDown({ page, blog, site }, `${sentence}${[...views, ...more, ...searches].map(fence).join("")}`);
    const readBoxes = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetWidth, one.offsetHeight]));
    expect(await countStarted(page)).toBe(ORDINARY_COUNT);
    const [places, guesses] = [await readBoxes("tilt-board"), await readBoxes("tilt-search")];
    await startAll(page);
    expect(await readBoxes("tilt-board")).toEqual(places);
    const errors = (await readBoxes("tilt-search")).map((box, index) => Math.abs(box[3] - guesses[index][3]));
    expect(Math.max(...errors)).toBeLessThan(30);
  });
}

for (const anchoring of ["auto", "none"]) {
  test(`the reader's text stays in place, with scroll anchoring ${anchoring}`, async ({ page, blog, site }) => {
    // A placeholder has no room for the key to these labels, so each figure grows as it starts.
    const marks = "1,1=A label with no room on the board; 1,2=Another label that is too long";
    const figure = `<tilt-board view="bare" size="200" marks="${marks}" board="${ROWS}"></tilt-board>`;
    const parts = Array.from({ length: 150 }, (_, index) => `<p id="p${index}">Words</p>${figure}`);
    const style = `<style>html { overflow-anchor: ${anchoring}; scroll-behavior: smooth }</style>`;
    await openPost({ page, blog, site }, `${style}<a href="#p140">To the end</a>${parts.join("")}`);
    const before = await heights(page);
    await page.getByRole("link").click();
    await page.waitForFunction(() => hasStarted(figures()[140]));
    await expect.poll(async () => Math.abs(await topOf(page, "#p140"))).toBeLessThan(5);
    await settle(page);
    expect((await heights(page))[139]).toBeGreaterThan(before[139] + 20);
    for (const distance of [-600, -600, -600, -5000, 600, 600]) {
      const { id, top } = await page.evaluate((top) => {
        scrollBy({ top, behavior: "instant" });
        const words = [...document.querySelectorAll("p")].find((one) => one.getBoundingClientRect().top >= 0);
        return { id: words.id, top: words.getBoundingClientRect().top };
      }, distance);
      await settle(page);
      expect(Math.abs((await topOf(page, `#${id}`)) - top)).toBeLessThan(5);
    }
  });
}

test("a reload half way down comes back to the same words", async ({ page, blog, site }) => {
  await openPost({ page, blog, site }, `<style>html { overflow-anchor: none }</style>${mixedFigures(300)}`);
  await startAll(page);
  await page.evaluate(() => document.getElementById("p150").scrollIntoView());
  await page.reload();
  await page.waitForFunction(() => scrollY > 0 && figures().length === 300);
  await settle(page);
  expect(Math.abs(await topOf(page, "#p150"))).toBeLessThan(30);
});
