import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { GifReader } from "omggif";
import { decode_link, frame_of, Generator } from "../../pkg/tiltlab.js";
import {
  button,
  downloaded,
  example,
  expect,
  goToStep,
  moveRow,
  paste,
  press,
  status,
  TWO_TILTS,
  test,
} from "./fixtures.mjs";

const CAPTION = `</script><b onclick="x">"빨강" & 'blue'</b>`;

async function share(page, board, platform, form) {
  await paste(page, board);
  await press(page, "Share");
  await press(page, platform);
  await press(page, form);
}

/** Each frame's delay, and where its red marble is, if in sight. */
function decode(bytes) {
  const gif = new GifReader(bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    const red = { x: 0, y: 0, size: 0 };
    for (let at = 0; at < pixels.length / 4; at++) {
      if (pixels[4 * at] !== 0xdc || pixels[4 * at + 1] !== 0x2f) continue;
      [red.x, red.y, red.size] = [red.x + (at % gif.width), red.y + at / gif.width, red.size + 1];
    }
    return { x: red.x / red.size, y: red.y / red.size, size: red.size, delay: gif.frameInfo(index).delay };
  });
  return { gif, frames };
}

test("the GIF loops, and red rolls right and then down into the hole", async ({ lab }) => {
  await share(lab, TWO_TILTS, "velog", "GIF");
  // The route is red too.
  await lab.getByLabel("More").click();
  await press(lab, "Route");
  await expect(lab.getByLabel("Alt text")).toHaveValue(/right, down\. This sequence wins in 2 tilts/);
  const { gif, frames } = decode(await downloaded(lab, lab.getByRole("link", { name: "Download GIF" })));
  expect([gif.width, gif.loopCount()]).toEqual([480, 0]);
  const { left, top, width } = frame_of({ board: TWO_TILTS, theme: "light" });
  const cells = frames.map(({ x, y }) => [top + (y * width) / 480, left + (x * width) / 480].map(Math.floor).join());
  expect([...new Set(cells)]).toEqual(["1,2", "1,3", "2,3"]);
  expect(new Set(frames.map(({ x, y }) => Math.round(x + y))).size).toBeGreaterThan(8);
  expect(frames.at(-1).size).toBeLessThan(frames[0].size / 3);
  expect(frames.at(-1).delay).toBeGreaterThan(100);
});

for (const kind of ["marble", "maze"]) {
  test(`a GIF of a 10×10 ${kind} board with ten tilts is under 500 KB`, async ({ lab }) => {
    const generator = new Generator(kind, 10, 10, 10, "1");
    while (generator.run_for(50) === "more");
    await share(lab, generator.best().board, "GitHub", "GIF");
    await expect(lab.getByLabel("Alt text")).toHaveValue(/wins in 10 tilts/);
    const bytes = await downloaded(lab, lab.getByRole("link", { name: "Download GIF" }));
    expect(new GifReader(bytes).numFrames()).toBeGreaterThan(80);
    expect(bytes.length).toBeLessThan(500_000);
  });
}

test("making a GIF can be cancelled", async ({ lab }) => {
  await share(lab, example("109 tilts"), "velog", "GIF");
  await press(lab, "Cancel");
  await expect(button(lab, "Make the GIF")).toBeVisible();
});

test("the strip has a tile for each step, and the judge's input has its size line", async ({ lab }) => {
  await share(lab, TWO_TILTS, "GitHub", "All steps");
  const png = await downloaded(lab, lab.getByRole("link", { name: "Download PNG" }));
  expect(png.readUInt32BE(16)).toBe(3 * 336);
  await press(lab, "Judge input");
  await expect(lab.getByLabel("Judge input")).toHaveValue(`4 5\n${TWO_TILTS}\n`);
});

test("a link made on localhost says that it is dead, and takes a hosted address", async ({ lab }) => {
  await share(lab, TWO_TILTS, "velog", "Link");
  await goToStep(lab, 1);
  await expect(lab.getByText("would be dead in a post")).toBeVisible();
  await lab.getByLabel("Hosted address").fill("example.com/tilt");
  await expect(lab.getByLabel("Link", { exact: true })).toHaveValue(
    "https://example.com/tilt/#v1.NEwEBT_WDwMAGgAdADQAAwAOAQA",
  );
  await expect(lab.getByText("would be dead in a post")).toBeHidden();
});

for (const form of ["Live board", "Iframe"]) {
  test(`the ${form} snippet works in a post, its caption only text`, async ({ lab, blog, site }) => {
    await share(lab, TWO_TILTS, "Tistory", form);
    await lab.getByLabel("Caption").fill(CAPTION);
    await lab.getByLabel("Autoplay").check();
    await lab.emulateMedia({ reducedMotion: "no-preference" });
    await expect(lab.locator(".preview figcaption")).toHaveText(CAPTION);
    const snippet = await lab.getByLabel("Snippet").inputValue();
    await blog(snippet.replace('src="tilt-board.js"', `src="${site}tilt-board.js"`));
    const post = form === "Iframe" ? lab.frameLocator("iframe") : lab;
    await expect(post.locator("figcaption")).toHaveText(CAPTION);
    await expect(status(post)).toHaveText("Tilt 2: down · Red is out!");
    expect(await post.locator("figure").evaluate((figure) => figure.offsetHeight <= innerHeight)).toBe(true);
  });
}

test("what is offered follows a paused step and the route", async ({ lab }) => {
  await press(lab, "Share");
  await press(lab, "Link");
  await press(lab, "Play the moves");
  await expect(moveRow(lab)).toHaveAttribute("aria-valuenow", /[1-5]/);
  await press(lab, "Pause");
  const step = await moveRow(lab).getAttribute("aria-valuenow");
  expect(decode_link((await lab.getByLabel("Link", { exact: true }).inputValue()).split("#")[1]).step).toBe(
    Number(step),
  );
  await press(lab, "Picture");
  await expect(lab.getByLabel("Alt text")).toHaveValue(new RegExp(`Tilt ${step}`));
  const png = () => downloaded(lab, lab.getByRole("link", { name: "Download PNG" }));
  const withRoute = await png();
  await lab.getByLabel("More").click();
  await press(lab, "Route");
  expect((await png()).equals(withRoute)).toBe(false);
});

test("a caption keeps the focus while the board plays to its end", async ({ lab }) => {
  await share(lab, TWO_TILTS, "Tistory", "Live board");
  await press(lab.locator(".stage"), "Play the moves");
  await lab.getByLabel("Caption").fill("one");
  await expect(status(lab)).toHaveText("Tilt 2: down · Red is out!");
  await expect(button(lab.locator(".stage"), "Play the moves")).toBeVisible();
  await lab.keyboard.type(" two");
  await expect(lab.getByLabel("Caption")).toHaveValue("one two");
});

test("the HTML file plays from disk, offline", async ({ lab, context }) => {
  await share(lab, TWO_TILTS, "Notion", "HTML file");
  await lab.getByLabel("Caption").fill(CAPTION);
  const path = test.info().outputPath("board.html");
  writeFileSync(path, await downloaded(lab, button(lab, "Download the HTML file")));
  await context.setOffline(true);
  await lab.goto(pathToFileURL(path).href);
  await press(lab, "Play the moves");
  await expect(status(lab)).toHaveText("Tilt 2: down · Red is out!");
  await expect(lab.locator("figcaption")).toHaveText(CAPTION);
});
