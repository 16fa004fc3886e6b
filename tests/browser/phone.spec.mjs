// The playground on a small screen.
import { make_link } from "../../pkg/tiltlab.js";
import { button, expect, headline, MAZE, paste, press, TWO_TILTS, test } from "./fixtures.mjs";

const drawer = (page) => page.locator(".drawer");
const hasLeftDrawerEntry = (page) => page.waitForFunction(() => !history.state?.drawer);

for (const height of [640, 740]) {
  test.describe(`at 360×${height}`, () => {
    test.use({ viewport: { width: 360, height }, permissions: ["clipboard-read", "clipboard-write"] });

    test("the choice of puzzle is above the board, and a paste leaves the board in sight", async ({ lab }) => {
      const board = lab.locator(".stage .board");
      expect((await button(lab, "Maze · 10218").boundingBox()).y).toBeLessThan((await board.boundingBox()).y);
      await lab.evaluate(() => scrollTo(0, 2000));
      await paste(lab, MAZE);
      await expect(board).toBeInViewport({ ratio: 0.99 });
      await lab.evaluate(() => scrollTo(0, 100));
      await press(lab, /^Paste/);
      await lab.evaluate((text) => navigator.clipboard.writeText(text), TWO_TILTS);
      await lab.keyboard.press("Control+V");
      await expect(headline(lab)).toHaveText("2 tilts");
      await hasLeftDrawerEntry(lab);
      await expect(board).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("Back closes the drawer, and a drawer that was closed costs no Back", async ({ lab, site }) => {
    await press(lab, "Boards");
    await lab.goBack();
    await expect(drawer(lab)).toBeHidden();
    await lab.goForward();
    await press(drawer(lab), "Close");
    await hasLeftDrawerEntry(lab);
    await expect(lab).toHaveURL(site);
    await lab.goBack();
    await expect(lab).toHaveURL("about:blank");
  });

  test("a screen that is chosen is not left under the drawer", async ({ lab }) => {
    await press(lab, "Boards");
    await press(lab, "Search");
    await expect(lab.getByRole("slider", { name: "Step" })).toBeVisible();
    await expect(drawer(lab)).toBeHidden();
    await hasLeftDrawerEntry(lab);
    await lab.reload();
    await expect(lab.getByRole("slider", { name: "Step" })).toBeVisible();
  });

  test("links in the address work around an open drawer", async ({ lab, site }) => {
    const ownAnswer = await headline(lab).textContent();
    await press(lab, "Boards");
    await lab.goto(`${site}#${make_link(TWO_TILTS)}`);
    await expect(headline(lab)).toHaveText("2 tilts");
    await lab.goBack();
    await expect(headline(lab)).toHaveText(ownAnswer);
    await hasLeftDrawerEntry(lab);
    await lab.goto(`${site}#${make_link(TWO_TILTS)}`);
    await expect(headline(lab)).toHaveText("2 tilts");
    await press(lab, "Boards");
    await paste(lab, MAZE);
    await hasLeftDrawerEntry(lab);
    await expect(lab).toHaveURL(site);
    await expect(button(lab, "Maze · 10218")).toHaveAttribute("aria-pressed", "true");
  });

  test("a long name stays on the screen", async ({ lab }) => {
    const overflow = () => drawer(lab).evaluate((box) => box.scrollWidth - box.clientWidth);
    await press(lab, "Boards");
    await press(lab, "Mine");
    await drawer(lab).getByRole("textbox").fill("W".repeat(80));
    await press(lab, "Save");
    await expect(drawer(lab).locator(".listed")).toBeVisible();
    expect(await overflow()).toBe(0);
    await press(lab, /^Delete/);
    expect(await overflow()).toBe(0);
  });
});
