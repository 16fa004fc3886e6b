import { encode_link } from "../../pkg/node.js";
import {
  button,
  expect,
  headline,
  MAZE,
  openTab,
  paste,
  pointOf,
  status,
  TWO_TILTS,
  test,
  textBox,
} from "./fixtures.mjs";

const ROOM = "######\n#R...#\n#B...#\n#...O#\n######";

async function edit(page, board) {
  await paste(page, board);
  await openTab(page, "Edit");
  await expect(textBox(page)).toHaveValue(board);
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pointOf(page, ROOM, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, ROOM, ...to)), { steps: 4 });
  await page.mouse.up();
}

test("dragging paints walls and carries pieces, one undo each", async ({ lab }) => {
  await edit(lab, ROOM);
  await drag(lab, [1, 3], [3, 3]);
  await expect(textBox(lab)).toHaveValue("######\n#R.#.#\n#B.#.#\n#..#O#\n######");
  await expect(headline(lab)).toHaveText("Impossible");
  await drag(lab, [1, 1], [1, 4]);
  await expect(textBox(lab)).toHaveValue("######\n#..#R#\n#B.#.#\n#..#O#\n######");
  await expect(headline(lab)).toHaveText("Solved in 1 tilt");
  await button(lab, "Undo edit").click();
  await lab.keyboard.press("Control+KeyZ");
  await expect(textBox(lab)).toHaveValue(ROOM);
  await button(lab, "Redo edit").click();
  await expect(headline(lab)).toHaveText("Impossible");
});

test("the keyboard alone edits", async ({ lab }) => {
  await edit(lab, ROOM);
  await lab.locator(".board").focus();
  for (const key of ["Shift+ArrowRight", "ArrowDown", "Space", "ArrowRight", "KeyB"]) await lab.keyboard.press(key);
  await expect(textBox(lab)).toHaveValue("######\n#.R..#\n#.#B.#\n#...O#\n######");
  await expect(lab.getByText("row 3, column 4: blue")).toBeAttached();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a tap paints", async ({ lab }) => {
    await paste(lab, ROOM);
    await lab.touchscreen.tap(...(await pointOf(lab, ROOM, 1, 2)));
    await openTab(lab, "Edit");
    await lab.touchscreen.tap(...(await pointOf(lab, ROOM, 2, 3)));
    await expect(textBox(lab)).toHaveValue("######\n#R#..#\n#B.#.#\n#...O#\n######");
  });
});

test("resize, clear and switch puzzle", async ({ lab }) => {
  await edit(lab, TWO_TILTS);
  await lab.getByLabel("Columns", { exact: true }).fill("6");
  await button(lab, "Clear walls").click();
  await button(lab, "Maze").click();
  await expect(textBox(lab)).toHaveValue("######\n#....#\n#..O.#\n######");
});

test("a half-finished board, and text that cannot be read, survive a reload", async ({ lab }) => {
  await edit(lab, TWO_TILTS);
  await textBox(lab).fill("#####\n#R.O#\n#####");
  await textBox(lab).fill("#####\n#R.O#\n###");
  await lab.reload();
  await expect(lab.locator(".headline")).toContainText("no blue marble");
  await openTab(lab, "Edit");
  await expect(textBox(lab)).toHaveValue("#####\n#R.O#\n###");
  await expect(lab.locator("#text-fault")).toContainText("row 3");
  await button(lab, "Undo edit").click();
  await expect(textBox(lab)).toHaveValue(TWO_TILTS);
});

test("a board saved in version 1 of the format opens", async ({ lab }) => {
  const saved = String.raw`{"board":"#####\n#BR.#\n#.#O#\n#####","past":["###\n#.O\n###"],"draft":null}`;
  await lab.evaluate((saved) => localStorage.setItem("tiltlab.board.v1", saved), saved);
  await lab.reload();
  await expect(headline(lab)).toHaveText("Solved in 2 tilts");
  await button(lab, "Undo edit").click();
  await expect(headline(lab)).toHaveText("Solved in 1 tilt");
});

test("links, good or damaged, leave the reader's own board alone", async ({ lab, site }) => {
  await paste(lab, MAZE);
  await lab.goto(`${site}#v1.NEwEBT_WDwMAGgAdADQAAwAOAQA`);
  await expect(status(lab)).toHaveText("Tilt 1: right");
  await paste(lab, ROOM);
  await expect(lab).toHaveURL(`${site}#${encode_link(ROOM, null, 0)}`);
  await lab.goto(`${site}#v1.NEwEBT_WDwMAGgAd`);
  await expect(lab.locator(".notices")).toContainText("The link is damaged");
  await expect(headline(lab)).toHaveText("Solved in 3 tilts");
});

test("keeping a link's board leaves the old one an undo away", async ({ lab, site }) => {
  await paste(lab, MAZE);
  await lab.goto(`${site}#${encode_link(TWO_TILTS, null, 0)}`);
  await button(lab, "Keep this one").click();
  await expect(lab).toHaveURL(site);
  await lab.reload();
  await expect(headline(lab)).toHaveText("Solved in 2 tilts");
  await button(lab, "Undo edit").click();
  await expect(headline(lab)).toHaveText("Solved in 3 tilts");
});
