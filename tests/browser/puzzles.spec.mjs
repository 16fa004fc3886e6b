// The puzzle page, which a link to puzzles opens in place of the playground.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { make_link, read_link, write_link } from "../../pkg/tiltlab.js";
import {
  BOTH_FALL,
  button,
  expect,
  expectAccessible,
  headline,
  MAZE,
  paste,
  press,
  ROOM,
  status,
  TWO_TILTS,
  test,
  textBox,
} from "./fixtures.mjs";

function setLink(title, figures) {
  const describe = ([name, board, options = {}]) => {
    const written = Object.entries({ view: "puzzle", ...options });
    return { name, board, moves: null, step: 0, options: written, search: null, destination: null };
  };
  return write_link({ title, figures: figures.map(describe) });
}

const CORRIDOR = "#####\n#..O#\n#####";
const SET = setLink("Week <1>", [
  ["Corner", TWO_TILTS, { caption: "Blue <b>follows</b>" }],
  ["Corridor", CORRIDOR],
  ["", MAZE],
]);

const title = (page) => page.getByRole("heading", { level: 2 });
const made = (page) => page.locator(".made strong");
const summary = (page) => page.getByLabel("Your results, with no answers");
const playgroundLink = (page) => page.getByRole("link", { name: "Open in the playground" });

async function tilt(page, ...directions) {
  for (const direction of directions) await page.keyboard.press(`Arrow${direction}`);
}

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new Error("blocked");
      },
    });
  }
}

for (const storage of ["working", "blocked"]) {
  test(`a set is played to its summary, across reloads, with ${storage} storage`, async ({ page, site }) => {
    if (storage === "blocked") await page.addInitScript(blockStorage);
    await page.goto(`${site}#${SET}`);
    await expect(button(page, "1 of 3")).toBeVisible();
    await expect(page.locator(".caption")).toHaveText("Blue <b>follows</b>");
    await expect(page.locator(".target strong")).toHaveText("2 tilts");
    await expect(button(page, "Edit")).toHaveCount(0);
    await expectAccessible(page);
    await tilt(page, "Right");
    await page.reload();
    await expect(made(page)).toHaveText("1");
    await tilt(page, "Down");
    await expect(status(page)).toHaveText("That is the fewest possible.");
    await page.keyboard.press("Enter");
    await press(page, "Hint");
    await expect(status(page)).toHaveText("Tilt right.");
    await page.reload();
    await expect(title(page)).toHaveText("Corridor");
    await tilt(page, "Left", "Right");
    await press(page, "Next");
    await page.keyboard.press("KeyN");
    await expect(summary(page)).toHaveValue(
      "Week <1>: 2 of 3 solved\n1. Corner: 2 tilts ★\n2. Corridor: 2 tilts (target 1, with a hint)\n3. Puzzle 3: Not solved",
    );
    await expect(page.getByText("storage is full or blocked")).toHaveCount(storage === "blocked" ? 1 : 0);
    await expectAccessible(page);
  });
}

test("results go by the board, reach another tab, and tell of a seen answer", async ({ page, context, site }) => {
  await page.goto(`${site}#${SET}`);
  await press(page, "1 of 3");
  const other = await context.newPage();
  await other.goto(`${site}#${make_link(TWO_TILTS)}&view=puzzle`);
  await expect(other.locator(".target strong")).toHaveText("2 tilts");
  await press(other, "Show the answer");
  await expect(status(other)).toContainText("Red is out!");
  await expect(title(page)).toHaveText("0 of 3 solved");
  await press(other, "Try it yourself");
  await tilt(other, "Right", "Down");
  await expect(summary(page)).toHaveValue(/1\. Corner: 2 tilts \(saw the answer\)/);
  await other.goto(`${site}#${SET}`);
  await expect(title(other)).toHaveText("Corridor");
});

test("the address leads to the puzzles and back, and one's own work is untouched", async ({ lab }) => {
  const storedWork = () => lab.evaluate(() => localStorage.getItem("tiltlab.work.v2"));
  await paste(lab, ROOM);
  await press(lab, "Edit");
  await lab.evaluate((link) => location.assign(`#${link}`), SET);
  await expect(title(lab)).toHaveText("Corner");
  const work = await storedWork();
  expect(JSON.parse(work).history.present.board).toBe(ROOM);
  await tilt(lab, "Right");
  await playgroundLink(lab).click();
  await expect(headline(lab)).toHaveText("Your turn");
  await tilt(lab, "Right");
  await expect.poll(() => lab.evaluate(() => sessionStorage.getItem("tiltlab.work.v2"))).toContain('"game":"R"');
  await lab.reload();
  await expect(headline(lab)).toHaveText("1 tilt so far");
  await lab.goBack();
  await expect(made(lab)).toHaveText("1");
  expect(await storedWork()).toBe(work);
  await lab.goBack();
  await press(lab, "Edit");
  await expect(textBox(lab)).toHaveValue(ROOM);
});

test("any board and a long caption fit a phone, upright or on its side", async ({ page, site }) => {
  const room = (rows, cols) => [`O${".".repeat(cols - 1)}`, ...Array(rows - 1).fill(".".repeat(cols))].join("\n");
  const options = { caption: "A long caption. ".repeat(30) };
  const boards = [room(64, 64), room(64, 3), room(3, 64), BOTH_FALL];
  await page.goto(
    `${site}#${setLink(
      "Title ".repeat(20),
      boards.map((board) => ["Name".repeat(20), board, options]),
    )}`,
  );
  for (const place of [1, 2, 3, 4]) {
    await expect(button(page, `${place} of 4`)).toBeVisible();
    for (const [width, height] of [
      [360, 640],
      [640, 320],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [page.locator(".board"), button(page, "Hint"), playgroundLink(page)]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(size).toEqual([width, height]);
    }
    await page.keyboard.press("KeyN");
  }
});

const FILE_MAKER = `
  import { init } from "./engine/core.ts";
  import { readText } from "./engine/reading.ts";
  import { puzzleSetFile } from "./playground/puzzles/file.ts";
  window.makeFile = async (text, title) => {
    await init({ module_or_path: "page.wasm" });
    return puzzleSetFile({ ...readText(text), title }, "en");
  };`;

test("a set's file holds no moves, and plays from disk, offline", async ({ page, context, site }, testInfo) => {
  const stdin = { contents: FILE_MAKER, resolveDir: "www/src" };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, logLevel: "error" });
  await page.goto(`${site}embed.html`);
  await page.addScriptTag({ content: outputFiles[0].text });
  const links = `${site}#${make_link(TWO_TILTS, { moves: "RD" })}\n${site}#${make_link(MAZE)}`;
  const path = testInfo.outputPath("set.html");
  writeFileSync(path, await page.evaluate((text) => window.makeFile(text, "</title><b>"), links));
  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("</title><b>");
  const { figures } = read_link(await page.locator("#page").getAttribute("data-link")).list;
  expect(figures.map(({ moves }) => moves)).toEqual([null, null]);
  await tilt(page, "Right", "Down");
  await press(page, "Next");
  await page.reload();
  await press(page, "Finish");
  await expect(title(page)).toHaveText("1 of 2 solved");
});
