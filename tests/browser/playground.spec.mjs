import { gzipSync } from "node:zlib";
import {
  BOTH_FALL,
  button,
  example,
  expect,
  expectAccessible,
  headline,
  MAZE,
  openTab,
  paste,
  status,
  TWO_TILTS,
  test,
} from "./fixtures.mjs";

const picture = (page) =>
  page
    .locator(".board canvas")
    .last()
    .evaluate((canvas) => canvas.toDataURL());

test("the first load is at most 150 KB gzipped", async ({ page, context, site }) => {
  const addresses = new Set([`${site}worker.js`]);
  context.on("request", (request) => addresses.add(request.url()));
  await page.goto(site);
  await expect(headline(page)).toHaveText("Solved in 6 tilts");
  const sizes = await Promise.all(
    [...addresses].map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length),
  );
  expect(addresses).toContain(`${site}tiltlab_bg.wasm`);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});

test("a pasted board is solved, with what the judge expects", async ({ lab }) => {
  await paste(lab, `반례:\n\`\`\`\n${example("Eleven").replaceAll("/", "\n")}\n\`\`\``);
  await expect(headline(lab)).toHaveText("Solved in 11 tilts");
  await expect(lab.locator(".judge td .code")).toHaveText(["0", "-1", "-1", "11"]);
  await expect(lab.getByText("It takes 11 tilts, so 13460 prints -1.")).toBeVisible();
  await paste(lab, example("A trap"));
  await expect(lab.locator(".headline")).toContainText("No ball gets out from 5 cells");
});

test("several pasted boards give a list, and a bad paste loses nothing", async ({ lab }) => {
  await paste(lab, `${TWO_TILTS}\n\n${MAZE}`);
  await button(lab, "Board 2").click();
  await expect(headline(lab)).toHaveText("Solved in 3 tilts");
  await paste(lab, "#####\n#RxO#\n#####");
  await expect(lab.locator(".notices")).toContainText("row 2, column 3");
  await paste(lab, "#".repeat(2 ** 20 + 1));
  await expect(lab.locator(".notices")).toContainText("over the limit of 1 MB");
  await expect(headline(lab)).toHaveText("Solved in 3 tilts");
});

test("the animation steps both ways, jumps, scrubs and plays", async ({ lab }) => {
  await paste(lab, MAZE);
  await expect(status(lab)).toHaveText("Start · 7 balls left");
  const start = await picture(lab);
  await button(lab, "Step forward").click();
  await expect(status(lab)).toHaveText("Tilt 1: left · 3 balls left");
  expect(await picture(lab)).not.toBe(start);
  await button(lab, "Step back").click();
  await expect.poll(() => picture(lab)).toBe(start);
  await button(lab, "Tilt 2: up").click();
  await expect(status(lab)).toHaveText("Tilt 2: up · 1 ball left");
  await lab.getByLabel("Position").press("Home");
  await expect(status(lab)).toHaveText("Start · 7 balls left");
  await lab.getByLabel("Speed").selectOption("4");
  await button(lab, "Play").click();
  await expect(status(lab)).toHaveText("Tilt 3: right · Every ball is out!");
});

test("a typed sequence plays, and says where it loses", async ({ lab }) => {
  await paste(lab, BOTH_FALL);
  await lab.getByLabel("Play any sequence").fill("l, r, u");
  await button(lab, "Play it").click();
  await expect(lab.getByText("This sequence loses: blue falls at tilt 2.")).toBeVisible();
  await expect(status(lab)).toHaveText("Tilt 2: right · Both fell");
});

test("a board can be played to a win, with undo and a hint", async ({ lab }) => {
  await paste(lab, TWO_TILTS);
  await button(lab, "Try it yourself").click();
  await lab.keyboard.press("ArrowDown");
  await expect(lab.getByText("1 tilt · best 2")).toBeVisible();
  await lab.keyboard.press("Backspace");
  await button(lab, "Hint").click();
  await expect(lab.getByText("Tilt right. From here it takes 2 more.")).toBeVisible();
  await button(lab, "Tilt right").click();
  const { x, y, width, height } = await lab.locator(".board").boundingBox();
  await lab.mouse.move(x + width / 2, y + height / 2);
  await lab.mouse.down();
  await lab.mouse.move(x + width / 2, y + height / 2 + 60);
  await expect(status(lab)).toHaveText("Tilt 2: down · Red is out!");
  await expect(lab.getByText("That is the fewest possible.")).toBeVisible();
});

test("a large maze shows its bounds, stops, goes on, and yields to a newer board", async ({ lab }) => {
  await paste(lab, example("48×48"));
  await expect(headline(lab)).toHaveText(/^Between \d+ and \d+ tilts$/);
  await button(lab, "Stop").click();
  await button(lab, "Keep going").click();
  await expect(lab.getByText("Still searching…")).toBeVisible();
  await paste(lab, TWO_TILTS);
  await expect(headline(lab)).toHaveText("Solved in 2 tilts");
});

test("a screen reader hears the board and each move, and reduced motion skips the roll", async ({ lab }) => {
  await lab.emulateMedia({ reducedMotion: "reduce" });
  await paste(lab, TWO_TILTS);
  await expect(lab.getByText("Row 2: wall, blue, red, floor, wall.")).toBeAttached();
  await expect(headline(lab)).toHaveText("Solved in 2 tilts");
  const heard = await button(lab, "Step forward").evaluate((control) => {
    control.click();
    return document.querySelector(".player > [role=status]:is(p)").textContent;
  });
  expect(heard).toBe("Tilt 1: right. red: row 2, column 4. blue: row 2, column 3.");
});

test("switching language keeps the board, the step and the panel", async ({ lab }) => {
  await button(lab, "Tilt 2: up").click();
  await openTab(lab, "Examples");
  await button(lab, "한국어").click();
  await expect(status(lab)).toHaveText("2번째: 위쪽");
  await expect(lab.getByText("둘 다 빠지는 경우")).toBeVisible();
});

for (const [locale, colorScheme, width] of [
  ["en", "light", 1280],
  ["ko", "dark", 360],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} wide`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 700 }, deviceScaleFactor: 1.5 });

    test("the first screen has the board, the answer and play, all sharp", async ({ lab }) => {
      await expect(lab.locator("html")).toHaveAttribute("lang", locale);
      for (const part of [".board", ".headline", ".transport .primary"])
        await expect(lab.locator(part)).toBeInViewport({ ratio: 1 });
      const ratio = await lab
        .locator(".board canvas")
        .first()
        .evaluate((canvas) => canvas.width / canvas.clientWidth);
      expect(ratio).toBeCloseTo(1.5, 1);
    });

    test("every panel fits and passes axe", async ({ lab }) => {
      const signs = {
        examples: ".cards",
        edit: "textarea",
        search: ".fates",
        debug: ".pair",
        generate: "form",
        share: "img",
        answer: "table",
      };
      for (const [name, sign] of Object.entries(signs)) {
        await lab.locator(`#tab-${name}`).click();
        await expect(lab.locator(`[data-view=${name}] #panel ${sign}`).first()).toBeVisible();
        await lab.evaluate(() => scrollTo(0, 0));
        expect(await lab.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        await expectAccessible(lab);
      }
    });

    test("the article's boards all play, and it links to the explorer", async ({ page, site }) => {
      await page.goto(`${site}article.${locale}.html`);
      const moves = await page.$$eval("tilt-board", (boards) =>
        Promise.all(boards.map((board) => board.ready.then(() => board.moves))),
      );
      expect(moves).toEqual(["LURDRU", "DR", "R", "URDRUR", "LDLRDRULDL"]);
      await expectAccessible(page);
      await page.locator("p > a[href*='view=search']").first().click();
      await expect(page.locator(".fates button")).toHaveCount(4);
    });
  });
}
