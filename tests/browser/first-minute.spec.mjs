// What a newcomer meets: the line of uses, a steady margin, and the Guide.
import { button, expect, headline, press, test } from "./fixtures.mjs";

test("each use leads to its screen", async ({ lab }) => {
  const screens = { "Why is my solution wrong?": "code", "Post a board": "share", "Show a search": "search" };
  for (const [use, screen] of Object.entries(screens)) {
    await press(lab, use);
    await expect(lab.locator("main")).toHaveAttribute("data-screen", screen);
    await press(lab.getByRole("navigation"), "Board");
  }
  await press(lab, "Design a puzzle");
  await expect(button(lab, "Edit")).toHaveAttribute("aria-pressed", "true");
});

test("a use that is chosen before the wasm has come opens after it", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(site, { waitUntil: "commit" });
  await press(page, "Why is my solution wrong?");
  release();
  await expect(page.locator("main")).toHaveAttribute("data-screen", "code");
});

for (const [width, height] of [
  [1600, 900],
  [1280, 720],
  [870, 720],
  [360, 740],
  [360, 640],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the first screen is in sight, and all screens start at the title's margin", async ({ lab }) => {
      for (const part of [lab.locator(".purpose"), lab.locator(".goal"), lab.locator(".stage"), headline(lab)]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      if (height >= 720) await expect(lab.locator(".use-links")).toBeInViewport({ ratio: 0.99 });
      expect(await lab.locator(".toolbar").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
      const margin = (await lab.locator("h1").boundingBox()).x;
      const firstPart = lab.locator("main > :not(.alone, .uses)").filter({ visible: true }).first();
      for (const screen of ["Search", "My code", "Share", "Board"]) {
        await press(lab.getByRole("navigation"), screen);
        await expect.poll(async () => (await firstPart.boundingBox())?.x).toBe(margin);
      }
    });

    test("the Guide's dotted words keep their paragraph in sight with the figure", async ({ page, site }) => {
      await page.goto(`${site}article.en.html`);
      for (const id of ["depth", "breadth", "race", "maze"]) {
        const words = page.locator(`[data-tilt-for=${id}]`).first();
        await page.locator(`#${id}`).evaluate((figure) => figure.ready);
        await words.evaluate((element) => element.scrollIntoView({ block: "end" }));
        await words.click();
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.3 });
        await expect(words.locator("..")).toBeInViewport({ ratio: 0.99 });
        const isWide = page.viewportSize().width > 1040;
        if (id === "depth" && isWide) await expect(page.locator("#depth + pre")).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}

for (const lang of ["en", "ko"]) {
  test(`the Guide's contents name each of its headings (${lang})`, async ({ page, site }) => {
    await page.goto(`${site}article.${lang}.html`);
    const links = await page.$$eval("main nav a", (all) => all.map((link) => [link.hash, link.textContent]));
    const headings = await page.$$eval("h2", (all) => all.map((heading) => [`#${heading.id}`, heading.textContent]));
    expect(links).toEqual(headings);
  });
}
