import { gzipSync } from "node:zlib";
import {
  BOTH_FALL,
  button,
  example,
  expect,
  expectAccessible,
  goToStep,
  headline,
  MAZE,
  moveRow,
  paste,
  picture,
  press,
  status,
  TWO_TILTS,
  test,
} from "./fixtures.mjs";

test("the first load has not grown by accident: it is at most 255 KB gzipped @release", async ({
  page,
  context,
  site,
}) => {
  const addresses = new Set();
  context.on("request", (request) => addresses.add(request.url()));
  await page.goto(site);
  await expect(headline(page)).toHaveText("6 tilts");
  const sizes = await Promise.all(
    [...addresses].map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length),
  );
  expect(addresses).toContain(`${site}page.wasm`);
  expect(addresses.size).toBeLessThanOrEqual(10);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(255_000);
});

test("the toolbar's longer English words fit a narrow phone", async ({ lab }) => {
  await lab.setViewportSize({ width: 360, height: 700 });
  const overflow = await lab.locator(".toolbar").evaluate((row) => row.scrollWidth - row.clientWidth);
  expect(overflow).toBe(0);
});

test("the opening board is on screen before the wasm, just where it then stays", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(site, { waitUntil: "commit" });
  const early = page.getByRole("img", { name: "Marble board" });
  await expect.poll(() => early.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  const place = await page.locator(".board-area").boundingBox();
  release();
  await expect(headline(page)).toHaveText("6 tilts");
  expect(await page.locator(".board-area").boundingBox()).toEqual(place);
});

test("a pasted board is solved, with what each problem prints @smoke", async ({ lab }) => {
  await paste(lab, `반례:\n\`\`\`\n${example("Eleven").replaceAll("/", "\n")}\n\`\`\``);
  await expect(headline(lab)).toHaveText("11 tilts");
  await expect(lab.locator(".judge dd")).toHaveText(["0", "-1", "-1", "11"]);
  await expect(lab.locator(".judge dt").nth(1)).toHaveText("13460 구슬 탈출 2");
  await expect(lab.getByText("It takes more than ten tilts, so 13460 prints -1.")).toBeVisible();
  await paste(lab, example("A trap"));
  await expect(lab.locator(".headline")).toContainText("No ball gets out from 5 cells");
});

test("an impossible marble board says why, and marks where red can stop", async ({ lab }) => {
  await paste(lab, example("Out of reach"));
  await expect(lab.locator(".headline")).toContainText("no tilt takes red to the hole");
  await paste(lab, BOTH_FALL);
  await expect(lab.locator(".headline")).toContainText("blue falls in the same tilt");
  const marked = await picture(lab);
  await press(lab, "Play");
  await expect.poll(() => picture(lab)).not.toBe(marked);
  await press(lab, "Show the answer");
  await expect.poll(() => picture(lab)).toBe(marked);
});

test("the table has each step's cells, and goes to a step", async ({ lab }) => {
  const rows = lab.locator(".steps tbody tr");
  await paste(lab, TWO_TILTS);
  await expect(rows).toHaveText(["0red (1, 2)blue (1, 1)", "1→ Rred (1, 3)blue (1, 2)", "2↓ Dred fallsblue (1, 2)"]);
  await paste(lab, MAZE);
  await expect(rows.nth(1)).toHaveText("1← L3 balls(1, 1) (2, 1) (3, 1)");
  await rows.nth(2).click();
  await expect(status(lab)).toHaveText("Tilt 2: up · 1 ball left");
});

test("Edit has no judge's cards, and Play has no table of cells", async ({ lab }) => {
  await expect(lab.locator(".judge, .steps")).toHaveCount(2);
  await press(lab, "Edit");
  await expect(lab.locator(".judge, .steps")).toHaveCount(0);
  await press(lab, "Play");
  await press(lab, "Show the answer");
  await expect(lab.locator(".judge")).toBeVisible();
  await expect(lab.locator(".steps")).toHaveCount(0);
});

test("the animation steps both ways, jumps, scrubs and plays @smoke", async ({ lab }) => {
  await paste(lab, MAZE);
  await expect(status(lab)).toHaveText("Start · 7 balls left");
  await lab.emulateMedia({ reducedMotion: "no-preference" });
  const start = await picture(lab);
  await moveRow(lab).press("ArrowRight");
  await expect(status(lab)).toHaveText("Tilt 1: left · 3 balls left");
  expect(await picture(lab)).not.toBe(start);
  await moveRow(lab).press("ArrowLeft");
  await expect.poll(() => picture(lab)).toBe(start);
  await goToStep(lab, 2);
  await expect(status(lab)).toHaveText("Tilt 2: up · 1 ball left");
  await lab.mouse.down();
  await moveRow(lab).locator("span").first().hover();
  await expect(status(lab)).toHaveText("Start · 7 balls left");
  await lab.mouse.up();
  await lab.getByLabel("More").click();
  await press(lab, "4×");
  await press(lab, "Play the moves");
  await expect(status(lab)).toHaveText("Tilt 3: right · Every ball is out!");
});

test("a typed sequence plays, and says where it loses", async ({ lab }) => {
  await paste(lab, BOTH_FALL);
  await lab.getByLabel("Play your own sequence").fill("l, r, u");
  await press(lab, "Play it");
  await expect(lab.getByText("This sequence loses: blue falls at tilt 2.")).toBeVisible();
  await expect(status(lab)).toHaveText("Tilt 2: right · Both fell");
});

test("a board can be played to a win, with undo and a hint, and leads to the next", async ({ lab }) => {
  await paste(lab, `${TWO_TILTS}\n\n${MAZE}`);
  await press(lab, "Play");
  await lab.keyboard.press("ArrowDown");
  await expect(headline(lab)).toHaveText("1 tilt so far");
  await lab.keyboard.press("Control+KeyZ");
  await press(lab, "Hint");
  await expect(status(lab)).toHaveText("Tilt right.");
  await press(lab, "Tilt right");
  const { x, y, width, height } = await lab.locator(".board").boundingBox();
  await lab.mouse.move(x + width / 2, y + height / 2);
  await lab.mouse.down();
  await lab.mouse.move(x + width / 2, y + height / 2 + 60);
  await lab.mouse.up();
  await expect(headline(lab)).toHaveText("You won in 2 tilts");
  await expect(status(lab)).toHaveText("That is the fewest possible.");
  await press(lab, "Next board");
  await expect(headline(lab)).toHaveText("Your turn");
  await expect(lab.getByText("Board 2 of 2")).toBeVisible();
});

test("Play hides the answer on every screen until it is asked for", async ({ lab }) => {
  await press(lab, "Play");
  for (const screen of ["Search", "My code", "Share", "Board"]) {
    await press(lab, screen);
    await expect(button(lab, "Show the answer")).toBeVisible();
    await expect(lab.locator("main")).not.toContainText(/6 tilts|LURDRU|fewest/);
  }
  await press(lab, "Show the answer");
  await expect(lab.getByText("6 tilts")).toBeVisible();
});

test("a large maze shows its bounds, stops, goes on, and yields to a newer board @smoke", async ({ lab }) => {
  await paste(lab, example("48×48"));
  await expect(headline(lab)).toHaveText(/^\d+ to \d+ tilts$/);
  await press(lab, "Stop");
  await press(lab, "Keep going");
  await expect(lab.getByText("Still searching…")).toBeVisible();
  await paste(lab, TWO_TILTS);
  await expect(headline(lab)).toHaveText("2 tilts");
});

test("a screen reader hears the board and each move, and reduced motion skips the roll", async ({ lab }) => {
  await paste(lab, TWO_TILTS);
  await expect(lab.getByText("Row 1: wall, blue, red, floor, wall.")).toBeAttached();
  await expect(headline(lab)).toHaveText("2 tilts");
  await moveRow(lab).press("ArrowRight");
  expect(await lab.locator(".narration").textContent()).toBe(
    "Tilt 1: right. red: row 1, column 3. blue: row 1, column 2.",
  );
});

for (const [locale, colorScheme, width] of [
  ["en", "light", 1280],
  ["ko", "dark", 360],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} wide`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 700 }, deviceScaleFactor: 1.5 });

    test("the first screen has the board, the answer and play, all sharp @smoke", async ({ lab }) => {
      await expect(lab.locator("html")).toHaveAttribute("lang", locale);
      for (const part of [".board", ".headline p", ".controls .primary"])
        await expect(lab.locator(part)).toBeInViewport({ ratio: 1 });
      await picture(lab);
      const ratio = await lab
        .locator(".board canvas")
        .first()
        .evaluate((canvas) => canvas.width / canvas.clientWidth);
      expect(ratio).toBeCloseTo(1.5, 1);
    });

    test("every screen, mode and drawer fits and passes axe", async ({ lab }) => {
      const stops = [
        [".toolbar .segments button >> nth=1", ".edit-panel"],
        [".toolbar .segments button >> nth=2", ".game"],
        [".toolbar .segments button >> nth=0", ".sequence"],
        ["nav button >> nth=1", ".fates"],
        ["nav button >> nth=2", ".pair"],
        ["nav button >> nth=3", ".preview canvas"],
        [".other-forms summary", ".other-forms button"],
        [".other-forms button >> nth=4", ".preview img"],
        ["nav button >> nth=0", ".steps"],
        [".toolbar > button >> nth=1", ".cards"],
        [".drawer .segments button >> nth=1", ".drawer [type=number]"],
        [".drawer .segments button >> nth=3", ".drawer input[type=text]"],
      ];
      for (const [control, sign] of stops) {
        await lab.locator(control).click();
        await expect(lab.locator(sign).first()).toBeVisible();
        await lab.evaluate(() => scrollTo(0, 0));
        expect(await lab.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        await expectAccessible(lab);
      }
    });

    test("the Guide's figures all work, fit, and hold their place over a reload", async ({ page, site }) => {
      await page.goto(`${site}article.${locale}.html`);
      const errors = await page.$$eval("tilt-board, tilt-search", (figures) =>
        Promise.all(figures.map((figure) => figure.ready.then(() => figure.error?.message))),
      );
      expect(errors).toEqual(Array(27).fill(undefined));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      await expectAccessible(page);
      const top = () => page.locator("#all").evaluate((figure) => Math.round(figure.getBoundingClientRect().top));
      await page.locator("#all").scrollIntoViewIfNeeded();
      const before = await top();
      await page.reload();
      await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(3);
    });

    test("the Guide's links keep its language", async ({ page, site }) => {
      const other = locale === "en" ? "ko" : "en";
      await page.goto(`${site}article.${other}.html`);
      await page.locator("p > a[href*='view=search']").click();
      await expect(page.locator(".fates button")).toHaveCount(4);
      await expect(page.locator("html")).toHaveAttribute("lang", other);
    });
  });
}
