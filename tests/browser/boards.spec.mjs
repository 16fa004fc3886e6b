// Where boards come from: a paste, the lists, and the generator.
import { BOTH_FALL, button, expect, headline, MAZE, paste, press, status, TWO_TILTS, test } from "./fixtures.mjs";

const cards = (page) => page.locator(".board-card");
const shownSeed = async (page) => (await page.locator(".seed").textContent()).match(/[\d-]+/)[0];

test("a pasted list gives each board's answer, and can be paged through", async ({ lab }) => {
  await paste(lab, [TWO_TILTS, MAZE, BOTH_FALL, "#R.O#"].join("\n\n"));
  await press(lab, "Next in the list");
  await expect(headline(lab)).toHaveText("3 tilts");
  await press(lab, "Board 2 of 4");
  await expect(cards(lab)).toHaveText(["Board 1 2 tilts", "Board 2 3 tilts", "Board 3 Impossible", /no blue marble/]);
  await press(lab, /^Board 3/);
  await expect(headline(lab)).toHaveText("Impossible");
});

test("a bad paste keeps the board and the text, and its error goes with the next load", async ({ lab }) => {
  await paste(lab, "#".repeat(2 ** 20 + 1));
  await expect(lab.getByRole("alert")).toContainText("over the limit of 1 MB");
  await paste(lab, "#####\n#RxO#\n#####");
  await expect(lab.getByRole("alert")).toContainText("(row 1, column 2, text line 2)");
  await expect(lab.getByLabel("Paste or type")).toHaveValue("#####\n#RxO#\n#####");
  await expect(headline(lab)).toHaveText("6 tilts");
  await press(lab, "Boards");
  await press(lab, /First steps/);
  await expect(headline(lab)).toHaveText("2 tilts");
  await expect(lab.getByRole("alert")).toHaveCount(0);
});

test("a paste says which lines were read, in both languages", async ({ lab }) => {
  await paste(lab, "o.O\n\n#####\n#RBO#\n#####\nand\n3 4\n####\n#..O\n####");
  await expect(lab.getByText("Read 2 boards, from lines 3–5 and 7–10.")).toBeVisible();
  await press(lab, "한국어");
  await expect(lab.getByText("3~5, 7~10번째 줄에서 보드 2개를 읽었습니다.")).toBeVisible();
});

test("a list that repeats a board is paged in order, and has the judge's whole output", async ({ lab }) => {
  await paste(lab, [TWO_TILTS, BOTH_FALL, TWO_TILTS, BOTH_FALL].join("\n\n"));
  await expect(lab.locator(".judge dd").nth(2)).toHaveJSProperty("innerText", "2\nRD");
  for (const number of [2, 3]) {
    await press(lab, "Next in the list");
    await expect(lab.getByText(`Board ${number} of 4`)).toBeVisible();
  }
  await press(lab, "Board 3 of 4");
  await expect(lab.locator(".board-card[aria-pressed=true] strong")).toHaveText(["Board 3"]);
  await expect(lab.getByLabel("The whole output for 13460")).toHaveValue("2\n-1\n2\n-1\n");
  await press(lab, "15644");
  await expect(lab.getByLabel("The whole output for 15644")).toHaveValue("2\nRD\n-1\n2\nRD\n-1\n");
  await press(lab, /^Board 4/);
  await expect(lab.getByText("Board 4 of 4")).toBeVisible();
});

test("a paste takes the place of a text that failed", async ({ lab }) => {
  await paste(lab, "#####\n#RxO#\n#####");
  const box = lab.getByLabel("Paste or type");
  await expect(box).toBeFocused();
  // As a browser does it: first the event, and then the text goes in place of the selection.
  await box.evaluate((box, text) => {
    box.dispatchEvent(new Event("paste", { bubbles: true }));
    box.setRangeText(text);
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  }, TWO_TILTS);
  await expect(headline(lab)).toHaveText("2 tilts");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a board is pasted, and plays once in sight", async ({ page, site }) => {
    await page.goto(site);
    await button(page, "Paste a board").tap();
    await expect(page.getByLabel("Paste or type")).toBeFocused();
    await page.getByLabel("Paste or type").evaluate((box, text) => {
      box.value = text;
      box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
    }, TWO_TILTS);
    await expect(status(page)).toHaveText("Tilt 2: down · Red is out!");
    await expect(page.locator(".drawer")).toHaveCount(0);
    for (const part of [".board", ".headline strong"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
});

test("named boards are kept with their sequences, and show in other tabs", async ({ lab, context, site }) => {
  const other = await context.newPage();
  await other.goto(site);
  await press(other, "Boards");
  await press(other, "Mine");
  await paste(lab, BOTH_FALL);
  await lab.getByLabel("Play your own sequence").fill("R");
  await press(lab, "Boards");
  await press(lab, "Mine");
  await lab.getByLabel("Name for the board").fill("<b>둘 다</b>");
  await lab.keyboard.press("Enter");
  await press(other, /^1\. <b>둘 다<\/b>/);
  await expect(other.getByText("This sequence loses: blue falls at tilt 1.")).toBeVisible();
});

test("the generator makes a board to order, and a hardest board's seed gives it again", async ({ lab }) => {
  await press(lab, "Boards");
  await press(lab, "Generate");
  await lab.getByLabel("Tilts", { exact: true }).fill("23");
  await press(lab, "Make a board");
  await expect(headline(lab)).toHaveText("23 tilts");
  await press(lab, "As hard as possible");
  await press(lab, "Make a board");
  await expect(cards(lab)).toContainText(/Needs ([4-9]\d|1\d\d) tilts/);
  await press(lab, "한국어");
  await press(lab, "멈추기");
  await press(lab, "English");
  const [made, seed] = [await cards(lab).textContent(), await shownSeed(lab)];
  await lab.locator("h1").click();
  await lab.keyboard.press("Control+KeyZ");
  await expect(headline(lab)).toHaveText("23 tilts");
  await expect(cards(lab)).toHaveAttribute("aria-pressed", "false");
  const field = lab.getByLabel("Seed", { exact: true });
  await field.fill(seed);
  expect(await field.evaluate((input) => input.scrollWidth <= input.clientWidth)).toBe(true);
  await press(lab, "Make a board");
  await expect(cards(lab)).toHaveAttribute("aria-pressed", "true");
  await expect(cards(lab)).toHaveText(made);
  await expect.poll(() => shownSeed(lab)).toBe(seed);
});

test("stopping the generator does not say that there may be no such board", async ({ lab }) => {
  await press(lab, "Boards");
  await press(lab, "Generate");
  await lab.getByLabel("Tilts", { exact: true }).fill("900");
  await press(lab, "Make a board");
  await expect(cards(lab)).toContainText("The nearest needs");
  await press(lab, "Stop");
  await expect(lab.locator(".drawer [role=status]")).toHaveText(/^Stopped after [\d,]+ boards\.$/);
  await expect(headline(lab)).toHaveText("6 tilts");
});

/** A person presses another key on the way to a control, which ends any double press before. */
async function reachByKeyboard(control) {
  await control.press("Shift");
}

const DOUBLE_PRESSES = {
  click: (control) => control.dblclick(),
  async tap(control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const tap = () => control.page().touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await tap();
  },
  async "held Enter"(control) {
    await reachByKeyboard(control);
    const { keyboard } = control.page();
    await keyboard.down("Enter");
    await keyboard.down("Enter");
    await keyboard.up("Enter");
  },
  async Space(control) {
    await reachByKeyboard(control);
    await control.page().keyboard.type("  ");
  },
};

for (const [name, pressTwice] of Object.entries(DOUBLE_PRESSES)) {
  test.describe(`a double press by ${name}`, () => {
    test.use({ hasTouch: true });

    test("saves once, deletes once and starts once, but resizes twice", async ({ lab }) => {
      const saved = lab.locator(".listed strong");
      await paste(lab, TWO_TILTS);
      await press(lab, "Edit");
      await pressTwice(button(lab, "Rows: one more"));
      await expect(lab.getByLabel("The board as text")).toHaveValue(/^(.{5}\n){5}.{5}$/);
      await press(lab, "Boards");
      await press(lab, "Mine");
      for (const title of ["one", "two"]) {
        await lab.getByRole("textbox", { name: "Name for the board" }).fill(title);
        await lab.keyboard.press("Enter");
      }
      await lab.getByRole("textbox", { name: "Name for the board" }).fill("three");
      await pressTwice(button(lab, "Save"));
      await expect(saved).toHaveText(["1. one", "2. two", "3. three"]);
      await pressTwice(button(lab, "Delete three"));
      await expect(saved).toHaveText(["1. one", "2. two"]);
      await press(lab, "Delete one");
      await button(lab, "Put it back").first().click();
      await press(lab, "Put it back");
      await expect(saved).toHaveText(["1. one", "2. two", "3. three"]);
      await press(lab, "Generate");
      await lab.getByLabel("Tilts", { exact: true }).fill("900");
      await pressTwice(button(lab, "Make a board"));
      await expect(button(lab, "Stop")).toBeVisible();
    });
  });
}
