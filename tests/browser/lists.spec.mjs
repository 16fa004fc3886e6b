// A list is arranged, taken to another browser, and shared.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  BOTH_FALL,
  button,
  downloaded,
  expect,
  expectAccessible,
  MAZE,
  paste,
  press,
  TWO_TILTS,
  test,
} from "./fixtures.mjs";

const titles = (page) => page.locator(".listed strong");
const fence = (options, board) => `\`\`\`tilt\ntilt:\n${options}\n${board}\n\`\`\``;
const FILE = `${[
  "## \\<b\\>one",
  fence("marks: 1,1\nmoves: RD", TWO_TILTS),
  "## two",
  fence("caption: Both", BOTH_FALL),
  "## three",
  fence("view: puzzle", MAZE),
].join("\n\n")}\n`;

async function fillMine(lab) {
  await paste(lab, FILE);
  await press(lab, "Add to Mine");
  await press(lab, "Mine");
}

test("a file is opened or dropped, added to Mine once, and exported as it came", async ({ lab }) => {
  await press(lab, "Paste a board");
  await lab
    .locator("input[type=file]")
    .setInputFiles({ name: "a.md", mimeType: "text/markdown", buffer: Buffer.from(FILE) });
  await press(lab, "Add to Mine");
  await expect(lab.getByText("3 boards added.")).toBeVisible();
  await press(lab, "Examples");
  const dataTransfer = await lab.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "a.md"));
    return dropped;
  }, FILE);
  await lab.dispatchEvent("main", "drop", { dataTransfer });
  await press(lab, "Add to Mine");
  await expect(lab.getByText("0 boards added. Mine already had 3.")).toBeVisible();
  await press(lab, "Mine");
  const cards = lab.locator(".listed .board-card");
  await expect(cards).toHaveText(["1. <b>one 2 tilts · RD", "2. two Impossible · Both", "3. three Puzzle"]);
  expect(String(await downloaded(lab, button(lab, "Export")))).toBe(FILE);
});

test("saving under a name that exists asks first", async ({ lab }) => {
  await fillMine(lab);
  await lab.getByLabel("Name for the board").fill("two");
  await lab.keyboard.press("Enter");
  await expect(lab.locator(".listed").nth(1)).toContainText("Impossible");
  await press(lab, "Replace it");
  await expect(lab.locator(".listed").nth(1)).toHaveText("2. two 2 tilts · RD");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("cards are renamed, and reordered by keys, mouse and finger", async ({ lab, context }) => {
    const middleOf = async (name) => {
      const { x, y, width, height } = await button(lab, new RegExp(`^Move ${name}`)).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await fillMine(lab);
    await press(lab, "Rename <b>one");
    await expectAccessible(lab);
    await lab.keyboard.type("one\n");
    await button(lab, /^Move one/).press("ArrowDown");
    await expect(titles(lab)).toHaveText(["1. two", "2. one", "3. three"]);
    await lab.keyboard.press("ArrowDown");
    await expect(titles(lab)).toHaveText(["1. two", "2. three", "3. one"]);

    const [bottom, top] = [await middleOf("one"), await middleOf("two")];
    await lab.mouse.move(bottom.x, bottom.y);
    await lab.mouse.down();
    await lab.mouse.move(top.x, top.y, { steps: 6 });
    await lab.mouse.up();
    await expect(titles(lab)).toHaveText(["1. one", "2. two", "3. three"]);

    const screen = await context.newCDPSession(lab);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await middleOf("three"));
    await touch("touchMove", await middleOf("two"));
    await touch("touchEnd");
    await expect(titles(lab)).toHaveText(["1. one", "2. three", "3. two"]);
    await lab.reload();
    await expect(titles(lab)).toHaveText(["1. one", "2. three", "3. two"]);
  });
});

test("a list is shared as it is, by a link and by a file that works offline", async ({ lab, context }, testInfo) => {
  await fillMine(lab);
  await press(lab, "Share list");
  await lab.getByLabel("Title").fill("</title>Week 1");
  await press(lab, "As it is");
  const reader = await context.newPage();
  await reader.goto(await lab.getByLabel("Link to the list").inputValue());
  await expect(reader.getByRole("heading", { name: "</title>Week 1" })).toBeVisible();
  await expect(titles(reader)).toHaveText(["1. <b>one", "2. two", "3. three"]);
  await expect(button(reader, "Linked")).toHaveAttribute("aria-pressed", "true");

  const path = testInfo.outputPath("list.html");
  writeFileSync(path, await downloaded(lab, button(lab, "Download an offline HTML file")));
  await context.setOffline(true);
  await reader.goto(pathToFileURL(path).href);
  await expect(reader.getByRole("heading")).toHaveText(["</title>Week 1", "<b>one", "two", "three"]);
  await expect(reader.locator("tilt-board .board")).toHaveCount(3);
});

test("a list is shared as puzzles, by a link and by a file that works offline", async ({ lab, context }, testInfo) => {
  await fillMine(lab);
  await press(lab, "Share list");
  const path = testInfo.outputPath("set.html");
  writeFileSync(path, await downloaded(lab, button(lab, "Download an offline HTML file")));
  for (const address of [await lab.getByLabel("Link to the list").inputValue(), pathToFileURL(path).href]) {
    const pupil = await context.newPage();
    await pupil.goto(address);
    await expect(pupil.getByText("1 of 3")).toBeVisible();
    await expect(pupil.getByRole("heading", { name: "<b>one" })).toBeVisible();
  }
});
