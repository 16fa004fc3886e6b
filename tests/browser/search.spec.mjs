// The Search screen and <tilt-search>. tests/private/trace.rs holds every step to an independent search.
import MarkdownIt from "markdown-it";
import { solve_marble, solve_maze } from "../../pkg/node.js";
import { BOTH_FALL, button, downloaded, example, expect, MAZE, paste, press, TWO_TILTS, test } from "./fixtures.mjs";

const count = (page) => page.locator(".count");
const sentence = (page) => page.locator(".sentence");
const fates = (page) => page.locator(".fates button");
const litLine = (page) => page.locator("mark");

async function explore(page, board, method = "Breadth-first") {
  if (board) await paste(page, board);
  await press(page, "Search");
  await press(page, method);
}

test("breadth-first steps forward, and back through the very same moments @smoke", async ({ lab }) => {
  await explore(lab, TWO_TILTS);
  const moments = [];
  for (let step = 0; step < 10; step++) {
    moments.push(await lab.locator(".explorer").innerText());
    await lab.keyboard.press("ArrowRight");
  }
  expect(new Set(moments).size).toBe(10);
  await expect(fates(lab)).toHaveText(["← seen: 1", "↑ no move", "→ no move", "↓ wins"]);
  await expect(litLine(lab)).toContainText("if red == HOLE: return tilts + 1");
  await expect(lab.locator(".variables dd")).toHaveText(["(1,3) (1,2)", "1", "D", "(2,3)", "(1,2)"]);
  await expect(lab.locator(".queue button")).toHaveText(["3: 1,2 2,1"]);
  for (const moment of moments.toReversed()) {
    await lab.keyboard.press("PageUp");
    expect(await lab.locator(".explorer").innerText()).toBe(moment);
  }
});

test("a state that is chosen plays the way there, and a released link opens at its moment", async ({ lab, site }) => {
  await explore(lab, TWO_TILTS);
  await press(lab, "To the end");
  await lab.getByRole("application", { name: "The search tree" }).press("Enter");
  await lab.keyboard.press("ArrowRight");
  await expect(lab.locator(".way-there p")).toHaveText("Win →↓");
  await lab.goto(`${site}#v1.NEwEBT_WDwMAGgAdADQAAwAOAQA&view=search&tried=1&state=2`);
  await expect(count(lab)).toHaveText("1 taken · 2 waiting");
  await expect(lab.locator(".way-there p")).toHaveText("State 3 ↓");
  for (const width of [1280, 360]) {
    await lab.setViewportSize({ width, height: 720 });
    const tree = await lab.locator(".tree").boundingBox();
    const card = await lab.locator(".way-there").boundingBox();
    expect(card.x >= tree.x + tree.width || card.y >= tree.y + tree.height).toBe(true);
  }
});

test("the tree and the race open on their ends, faintly", async ({ lab }) => {
  const greatestOpacityOnTheRight = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, 0, canvas.width / 2, canvas.height);
    return data.reduce((most, value, index) => (index % 4 === 3 ? Math.max(most, value) : most), 0);
  };
  for (const [method, selector] of [
    ["Breadth-first", ".tree canvas"],
    ["Race", ".depth-first .dots canvas"],
  ]) {
    await explore(lab, null, method);
    const opacity = () => lab.locator(selector).evaluate(greatestOpacityOnTheRight);
    await expect.poll(opacity).toBeGreaterThan(0);
    expect(await opacity()).toBeLessThan(255);
    await lab.keyboard.press("End");
    await expect.poll(opacity).toBe(255);
  }
});

test("each ending is told only when it is true", async ({ lab }) => {
  await explore(lab, BOTH_FALL);
  await lab.keyboard.press("End");
  await expect(sentence(lab)).toContainText("Only 2 states can be reached");
  await expect(count(lab)).toHaveText("2 taken · 0 waiting");
  await press(lab, "Step back");
  await expect(sentence(lab)).not.toContainText("empty");
  await paste(lab, example("Eleven"));
  await press(lab, "To the end");
  await expect(sentence(lab)).toContainText(/in 11 tilts.*up to 10 times.*prints -1/);
  await paste(lab, example("48×48"));
  await button(lab, "To the end").click({ timeout: 60_000 });
  await expect(sentence(lab)).toContainText(/The record stops here, at [\d,]{6,} states/);
});

test("depth-first steps into, over, and to the next win", async ({ lab }) => {
  await explore(lab, null, "Depth-first");
  await press(lab, "Step forward");
  await press(lab, "Step forward");
  await expect(lab.locator(".call-stack .mini")).toHaveCount(3);
  await expect(lab.getByText("Met once already")).toBeVisible();
  await expect(lab.locator(".variables dd").last()).toHaveText("None yet");
  await press(lab, "Step over this subtree");
  await expect(sentence(lab)).toContainText("Back up");
  await press(lab, "Back over this subtree");
  await expect(count(lab)).toHaveText("3 visited");
  await press(lab, "To the next win, or the end");
  await press(lab, "Java");
  await expect(litLine(lab)).toContainText("best = Math.min(best, tilts + 1);");
  await lab.keyboard.press("End");
  await expect(count(lab)).toHaveText("115,790 visited");
  await expect(sentence(lab)).toContainText("The shortest win took 6 tilts");
  await expect(lab.locator(".now dd").nth(1)).toHaveText("The start, with every way tried");
});

test("the race plays, and says what it came to", async ({ lab }) => {
  await explore(lab, null, "Race");
  await expect(lab.locator(".dots")).toHaveText(["No repeats", "115,766 repeats in all"]);
  await press(lab, "Run the search");
  await expect(lab.locator(".lane.finished")).toContainText("16 states");
  await lab.keyboard.press("End");
  await expect(sentence(lab)).toContainText("16 against 115,790. Depth-first met 24 different states");
});

test("every method fits a 1280×720 projector, and a phone keeps the controls in reach", async ({ lab }) => {
  await press(lab, "Search");
  for (const method of ["Breadth-first", "Depth-first", "Race"]) {
    await lab.setViewportSize({ width: 1280, height: 720 });
    await press(lab, method);
    await lab.keyboard.press("End");
    expect(await lab.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    await lab.setViewportSize({ width: 360, height: 640 });
    await expect(button(lab, "Step back")).toBeInViewport({ ratio: 1 });
  }
});

test("<tilt-search> counts as the solver does, and is driven as a board is", async ({ page, blog, site }) => {
  const methods = ["breadth-first", "depth-first"];
  const tags = [TWO_TILTS, MAZE].flatMap((board) =>
    methods.map((method) => `<tilt-search method="${method}" step="3" code="cpp">${board}</tilt-search>`),
  );
  const bad = `<tilt-search method="best-first">${MAZE}</tilt-search>`;
  await blog(`<script src="${site}tilt-search.js"></script>${tags.join("")}${bad}<a href="#a:9999999">end</a>`);
  const read = (figures) => Promise.all(figures.map((it) => it.ready.then(() => [it.states, it.step])));
  const solved = [
    ...methods.map((strategy) => solve_marble(TWO_TILTS, { strategy })),
    ...methods.map((strategy) => solve_maze(MAZE, { strategy })),
  ];
  expect(await page.$$eval("tilt-search[step]", read)).toEqual(solved.map(({ states }) => [states, 3]));
  await expect(page.getByRole("alert")).toContainText("“method” cannot be “best-first”");
  await page.$eval("tilt-search", (figure) => figure.setAttribute("id", "a"));
  await page.getByRole("link", { name: "end" }).click();
  expect(await page.$eval("#a", (figure) => figure.step)).toBe(10);
});

for (const form of ["Markdown", "HTML", "Iframe"]) {
  test(`Share puts this moment of a search in a post, as ${form}`, async ({ lab, blog, site }) => {
    await explore(lab, TWO_TILTS, "Depth-first");
    await press(lab, "Step forward");
    await press(lab, "Embed");
    await lab.getByText("Other forms", { exact: true }).click();
    await press(lab, form);
    await expect(count(lab)).toHaveText("2 visited");
    const snippet = await lab.getByRole("textbox", { name: "Snippet" }).inputValue();
    const html = new MarkdownIt({ html: true }).render(snippet).replace(/<script.*/, "");
    await blog(`<script src="${site}tilt-board.js"></script><script src="${site}tilt-search.js"></script>${html}`);
    await expect(count(form === "Iframe" ? lab.frameLocator("iframe") : lab)).toHaveText("2 visited");
  });
}

test("Share exports the tree alone", async ({ lab }) => {
  await press(lab, "Share");
  await press(lab.getByRole("main"), "Search");
  await lab.getByLabel("Where will you post it?").selectOption("velog");
  await expect(lab.getByLabel("Alt text")).toHaveValue(/tree of 16 states.*takes 6 tilts/);
  const png = await downloaded(lab, lab.getByRole("link", { name: "Download PNG" }));
  expect(png.readUInt32BE(16)).toBeGreaterThan(2000);
});
