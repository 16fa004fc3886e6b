import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { GifReader } from "omggif";
import { frame_of, Generator, make_link, read_link } from "../../pkg/tiltlab.js";
import {
  button,
  downloaded,
  example,
  expect,
  goToStep,
  headline,
  MAZE,
  paste,
  postOn,
  press,
  status,
  TWO_TILTS,
  test,
} from "./fixtures.mjs";

const CAPTION = `</script><b onclick="x">"빨강" & 'blue'</b>`;

async function share(page, board, ...choices) {
  await paste(page, board);
  await press(page, "Share");
  await page.getByText("Other forms", { exact: true }).click();
  for (const choice of choices) await press(page, choice);
}

const snippetOf = (page) => page.getByRole("textbox", { name: "Snippet" });
const linkOf = (page) => page.getByRole("textbox", { name: "Link", exact: true });

async function previewPoint(page, board, row, col) {
  const box = await page.locator(".preview canvas").first().boundingBox();
  const { left, top, width } = frame_of({ board });
  return [box.x + ((col + 0.5 - left) * box.width) / width, box.y + ((row + 0.5 - top) * box.width) / width];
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
  await share(lab, TWO_TILTS, "GIF");
  // The route is red too.
  await lab.getByText("More options").click();
  await lab.getByRole("combobox", { name: "Route" }).selectOption("none");
  await expect(lab.getByLabel("Markdown line")).toHaveValue(/2 tilts: right, down \(red is out\)/);
  const { gif, frames } = decode(await downloaded(lab, lab.getByRole("link", { name: "Download GIF" })));
  expect([gif.width, gif.loopCount()]).toEqual([480, 0]);
  const { left, top, width } = frame_of({ board: TWO_TILTS });
  const cells = frames.map(({ x, y }) => [top + (y * width) / 480, left + (x * width) / 480].map(Math.floor).join());
  expect([...new Set(cells)]).toEqual(["1,2", "1,3", "2,3"]);
  expect(new Set(frames.map(({ x, y }) => Math.round(x + y))).size).toBeGreaterThan(8);
  expect(frames.at(-1).size).toBeLessThan(frames[0].size / 3);
  expect(frames.at(-1).delay).toBeGreaterThan(100);
});

test("the opening board's GIF is under 100 KB", async ({ lab }) => {
  await press(lab, "Share");
  await postOn(lab, "velog");
  const bytes = await downloaded(lab, lab.getByRole("link", { name: "Download GIF" }));
  const gif = new GifReader(bytes);
  expect(gif.width).toBe(480);
  expect(gif.numFrames()).toBeGreaterThan(45);
  expect(bytes.length).toBeLessThan(100_000);
});

for (const kind of ["marble", "maze"]) {
  test(`a GIF of a 10×10 ${kind} board with ten tilts is under 500 KB`, async ({ lab }) => {
    const generator = new Generator(kind, 10, 10, 10, { unique: false, blue_matters: false }, "1");
    while (generator.run_for(50) === "more");
    await share(lab, generator.best().board, "GIF");
    await expect(lab.getByLabel("Markdown line")).toHaveValue(/10 tilts/);
    const bytes = await downloaded(lab, lab.getByRole("link", { name: "Download GIF" }));
    expect(new GifReader(bytes).numFrames()).toBeGreaterThan(80);
    expect(bytes.length).toBeLessThan(500_000);
  });
}

test("a long strip's PNG is not doubled in size, so that a phone can paint it", async ({ lab, site }) => {
  const maze = example("48×48").replaceAll("/", "\n");
  await lab.goto(`${site}#${make_link(maze, { moves: "LR".repeat(20), view: "steps" })}`);
  await postOn(lab, "velog");
  const bytes = await downloaded(lab, lab.getByRole("link", { name: /^Download PNG \(\d\.\d MB\)$/ }));
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  expect(width).toBeGreaterThan(500);
  expect(width * height).toBeLessThan(4096 * 4096);
});

test("making a GIF can be cancelled", async ({ lab }) => {
  await share(lab, example("109 tilts"), "GIF");
  await press(lab, "Cancel");
  await expect(button(lab, "Make the GIF")).toBeVisible();
});

test("the strip is a picture too, and the judge's input has its size line", async ({ lab }) => {
  await share(lab, TWO_TILTS, "Steps", "PNG");
  await lab.getByRole("combobox", { name: "Size" }).selectOption("480");
  await expect(button(lab, "GIF")).toHaveCount(0);
  const png = await downloaded(lab, lab.getByRole("link", { name: "Download PNG" }));
  expect(png.readUInt32BE(16)).toBe(480);
  expect(png.readUInt32BE(20)).toBeLessThan(200);
  await press(lab, "Judge input");
  await expect(lab.getByLabel("Judge input")).toHaveValue(`4 5\n${TWO_TILTS}\n`);
});

test("a picture is copied, and its Markdown line keeps a caption as text", async ({ lab, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await share(lab, TWO_TILTS, "SVG");
  await lab.getByLabel("Caption").fill("a [b](c) *d* <i>");
  await expect(lab.getByLabel("Markdown line")).toHaveValue(/^!\[a /);
  const [{ children }] = new MarkdownIt().parseInline(await lab.getByLabel("Markdown line").inputValue(), {});
  expect(children.map(({ type }) => type)).toEqual(["image"]);
  await postOn(lab, "slides");
  await expect(lab.getByLabel("Alt text")).toHaveValue(children[0].children.map(({ content }) => content).join(""));
  await press(lab, "Copy image");
  await expect(lab.getByText("Copied.")).toBeVisible();
  expect(await lab.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

test("a link made on localhost says that it is dead, and takes a hosted address", async ({ lab }) => {
  await share(lab, TWO_TILTS, "Link");
  await lab.getByRole("combobox", { name: "Start step" }).selectOption("1");
  await expect(lab.getByText("would be dead in a post")).toBeVisible();
  await lab.getByLabel("Hosted address").fill("example.com/tilt");
  await expect(linkOf(lab)).toHaveValue("https://example.com/tilt/#v1.NEwEBT_WDwMAGgAdADQAAwAOAQA");
  await expect(lab.getByText("would be dead in a post")).toBeHidden();
});

for (const form of ["Markdown", "HTML", "Iframe"]) {
  test(`the ${form} snippet works in a Markdown post, its caption only text`, async ({ lab, blog, site }) => {
    await share(lab, TWO_TILTS, form);
    await lab.getByLabel("Caption").fill(CAPTION);
    await lab.getByText("More options").click();
    await lab.getByLabel("Autoplay").check();
    await lab.emulateMedia({ reducedMotion: "no-preference" });
    await expect(lab.locator(".preview figcaption")).toHaveText(CAPTION);
    const html = new MarkdownIt({ html: true }).render(`Before\n\n${await snippetOf(lab).inputValue()}\n\nAfter`);
    await blog(`<script src="${site}tilt-board.js" defer></script>${html.replace(/<script.*/, "")}`);
    const post = form === "Iframe" ? lab.frameLocator("iframe") : lab;
    await expect(post.locator("figcaption")).toHaveText(CAPTION);
    await expect(status(post)).toHaveText("Tilt 2: down · Red is out!");
    await expect(lab.getByRole("heading")).toHaveCount(0);
  });
}

test("marks are drawn on the preview, undone, kept over a reload, and carried by a link", async ({ lab, context }) => {
  await share(lab, TWO_TILTS);
  const at = (row, col) => previewPoint(lab, TWO_TILTS, row, col);
  await lab.mouse.click(...(await at(2, 1)));
  await lab.mouse.move(...(await at(1, 1)));
  await lab.mouse.down();
  await lab.mouse.move(...(await at(1, 3)), { steps: 20 });
  await lab.mouse.up();
  await lab.mouse.click(...(await at(2, 3)));
  await press(lab, "Undo");
  await press(lab, "Label");
  await lab.mouse.click(...(await at(1, 3)));
  await lab.getByLabel("Label for 1,3").pressSequentially("a; b.");
  const marks = "2,1; 1,1>1,3; 1,3=a\\; b.";
  await expect(lab.locator("tilt-board")).toHaveAttribute("marks", marks);
  await lab.reload();
  await postOn(lab, "chat");
  const reader = await context.newPage();
  await reader.goto(await linkOf(lab).inputValue());
  await press(reader, "Share");
  await expect(reader.locator("tilt-board")).toHaveAttribute("marks", marks);
});

test("one chosen ball is all that is solved, and Board says so", async ({ lab }) => {
  await share(lab, MAZE, "Ball");
  await lab.mouse.click(...(await previewPoint(lab, MAZE, 3, 1)));
  await expect(snippetOf(lab)).toHaveValue(/balls: 3,1\nlang: en\nmoves: UR\n/);
  await press(lab, "Board");
  const judge = lab.getByRole("region", { name: "What each problem prints" });
  await expect(headline(lab)).toHaveText("2 tilts");
  await expect(judge).toHaveCount(0);
  await press(lab, "Back to the plain maze");
  await expect(headline(lab)).toHaveText("3 tilts");
  await expect(judge).toBeVisible();
});

test("watching to the end on Board is not published, and a puzzle gives nothing away", async ({ lab }) => {
  await paste(lab, TWO_TILTS);
  await goToStep(lab, 2);
  await press(lab, "Share");
  await postOn(lab, "chat");
  const linked = async () => read_link((await linkOf(lab).inputValue()).split("#")[1]).list.figures[0];
  expect(await linked()).toMatchObject({ board: TWO_TILTS, moves: "RD", step: 0 });
  await goToStep(lab, 2);
  await expect.poll(linked).toMatchObject({ moves: "RD", step: 2 });
  await press(lab, "Puzzle");
  expect(await linked()).toMatchObject({ board: TWO_TILTS, moves: null, step: 0 });
  await lab.goto(await linkOf(lab).inputValue());
  await lab.getByRole("link", { name: "Open in the playground" }).click();
  await expect(button(lab, "Play")).toHaveAttribute("aria-pressed", "true");
  await expect(lab.locator("main")).not.toContainText(/2 tilts|RD/);
  for (const mode of ["Edit", "Watch"]) {
    await press(lab, mode);
    await expect(lab.locator("main")).toContainText("would give its answer away");
    await press(lab, "Back to the game");
  }
  await press(lab, "Watch");
  await press(lab, "Show the answer");
  await expect(headline(lab)).toHaveText("2 tilts");
});

test("a link with a bad option opens its board, and names the option", async ({ lab, site }) => {
  await lab.goto(`${site}#v1.NEwEBT_WDwMAGgAdADQAAwAOAQA&marks=9,9`);
  await expect(lab.getByRole("alert")).toContainText("“marks” has 9,9");
  await expect(headline(lab)).toHaveText("2 tilts");
});

test("the HTML file plays from disk, offline", async ({ lab, context }) => {
  await share(lab, TWO_TILTS, "HTML file");
  await lab.getByLabel("Caption").fill(CAPTION);
  const path = test.info().outputPath("board.html");
  writeFileSync(path, await downloaded(lab, button(lab, "Download the HTML file")));
  await context.setOffline(true);
  await lab.goto(pathToFileURL(path).href);
  await press(lab, "Play the moves");
  await expect(status(lab)).toHaveText("Tilt 2: down · Red is out!");
  await expect(lab.locator("figcaption")).toHaveText(CAPTION);
});

test("the moves' box, the preview and the snippet agree", async ({ lab }) => {
  await paste(lab, TWO_TILTS);
  await lab.getByPlaceholder("LDRU…").fill("DUR");
  await press(lab, "Show the best answer");
  await press(lab, "Share");
  await lab.getByText("More options").click();
  const box = lab.getByLabel("Your own moves");
  const preview = lab.locator(".preview");
  await expect(box).toHaveValue("");
  await expect(snippetOf(lab)).toHaveValue(/^moves: RD$/m);
  await goToStep(preview, 1);
  await expect(snippetOf(lab)).toHaveValue(/^step: 1$/m);
  await expect(lab.getByRole("combobox", { name: "Start step" })).toHaveValue("1");
  await goToStep(preview, 0);
  await expect(snippetOf(lab)).not.toHaveValue(/step:/);
  await lab.emulateMedia({ reducedMotion: "no-preference" });
  await preview.locator("tilt-board").evaluate((board) => board.play());
  await expect(snippetOf(lab)).toHaveValue(/^step: 2$/m);
  await box.fill("DUR");
  await expect(snippetOf(lab)).toHaveValue(/^moves: DUR$/m);
  await preview.locator(".menu summary").click();
  await press(preview, "Show the best answer");
  await expect(snippetOf(lab)).toHaveValue(/^moves: RD$/m);
  await expect(box).toHaveValue("");

  await press(lab.getByRole("group", { name: "View" }), "Search");
  await preview.locator(".transport input").fill("2");
  await expect(snippetOf(lab)).toHaveValue(/^step: 2$/m);
  await press(preview, "Java");
  await expect(snippetOf(lab)).toHaveValue(/^code: java$/m);
});

test("a failed download is told in Korean, and the preview comes once its script does", async ({ lab }) => {
  await lab.route("**/tilt-board.js", (route) => route.abort());
  await share(lab, TWO_TILTS, "한국어", "HTML 파일", "HTML 파일 내려받기");
  await expect(lab.getByRole("alert")).toHaveText([
    "미리 보기를 내려받지 못했습니다. 다시 시도하는 중…",
    "파일을 내려받지 못했습니다 (tilt-board.js). 연결을 확인하고 다시 시도해 주세요.",
  ]);
  await lab.unroute("**/tilt-board.js");
  await expect(lab.locator(".preview canvas")).toBeVisible();
  await expect(lab.locator(".preview").getByRole("alert")).toHaveCount(0);
});

test("each platform gets the one form that works there, and the answer is remembered", async ({ lab }) => {
  await paste(lab, TWO_TILTS);
  await press(lab, "Share");
  await expect(snippetOf(lab)).toHaveValue(`\`\`\`tilt\ntilt:\nlang: en\nmoves: RD\n${TWO_TILTS}\n\`\`\``);
  await expect(button(lab, "PNG")).toBeHidden();
  await postOn(lab, "tistory");
  await expect(snippetOf(lab)).toHaveValue(/^<script src=.*\n<div>\n<tilt-board/);
  await postOn(lab, "notion");
  await expect(lab.getByRole("textbox", { name: "Embed address" })).toHaveValue(/embed\.html#v2\./);
  for (const [platform, ending] of Object.entries({ github: "svg", slides: "png", devto: "gif" })) {
    await postOn(lab, platform);
    await expect(lab.locator(".way-out [download]")).toHaveAttribute("download", `tilt-board.${ending}`);
  }
  await lab.reload();
  await press(lab, "Puzzle");
  await expect(lab.getByLabel("Where will you post it?")).toHaveValue("devto");
  await expect(lab.locator(".way-out [download]")).toHaveAttribute("download", "tilt-board.png");
});

for (const form of ["Markdown", "HTML", "Iframe"]) {
  test(`the ${form} snippet, pasted back, is the same figure`, async ({ lab }) => {
    await share(lab, TWO_TILTS, "Steps", form);
    await lab.getByLabel("Caption").fill(CAPTION);
    await expect(lab.locator(".preview figcaption")).toHaveText(CAPTION);
    const snippet = await snippetOf(lab).inputValue();
    await paste(lab, MAZE);
    await expect(lab.getByLabel("Caption")).toHaveValue("");
    await paste(lab, snippet);
    await expect(snippetOf(lab)).toHaveValue(snippet);
  });
}

test("a tilt can be shown one marble after the other", async ({ lab }) => {
  await share(lab, TWO_TILTS);
  await lab.getByText("More options").click();
  await lab.getByRole("combobox", { name: "Who rolls first" }).selectOption("blue");
  await expect(snippetOf(lab)).toHaveValue(/^first: blue$/m);
  await expect(lab.locator("tilt-board")).toHaveAttribute("first", "blue");
});
