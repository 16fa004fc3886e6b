import { strFromU8, unzipSync } from "fflate";
import MarkdownIt from "markdown-it";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  MAZE,
  paste,
  postOn,
  press,
  TWO_TILTS,
  test,
  textBox,
} from "./fixtures.mjs";

const fence = (options, board = TWO_TILTS) => `\`\`\`tilt\n${options}\n${board}\n\`\`\``;
const POST = [
  "# Two marbles",
  "A tilt gives `tilt: #RB..# | moves: R | step: 1`. Watch [the second tilt](#fig:2).",
  fence("id: fig"),
  '```python\nboard = ["####", "#.O#", "####"]\n```',
  "## The search",
  fence("view: search\nmethod: depth-first\nstep: 2"),
  fence("view: steps", MAZE),
  "## Your turn",
  fence("view: puzzle"),
].join("\n\n");

test("a pasted post is a list of figures, and comes back with a change", async ({ lab }) => {
  await paste(lab, POST);
  await expect(lab.locator(".board-card")).toHaveCount(5);
  await expect(lab.getByLabel("The post’s Markdown")).toHaveValue(POST);
  await expect(lab.locator(".board-card").last()).toHaveText("5. Your turn Puzzle");
  await expectAccessible(lab);
  await press(lab, /5\. Your turn/);
  await press(lab, "Share");
  await press(lab, "Show the answer");
  await lab.getByLabel("Caption").fill("Two will do");
  const changed = POST.replace("view: puzzle", "tilt:\nview: puzzle\ncaption: Two will do");
  await press(lab, "Boards");
  await expect(lab.getByLabel("The post’s Markdown")).toHaveValue(changed);
});

test("a pasted search brings the code block that it lights", async ({ lab }) => {
  const code = "```java\nfirst();\nsecond();\n```";
  const post = `# Mine\n\n${fence("view: search\ncode: next\nlines: start=1")}\n\n${code}`;
  await press(lab, "Share");
  await paste(lab, post);
  await press(lab, /1\. Mine/);
  await expect(lab.locator(".preview [aria-current]")).toHaveText("first();");
  await press(lab, /second\(\)/);
  expect(await lab.getByLabel("Snippet").inputValue()).toContain(code);
  await press(lab, "Boards");
  await expect(lab.getByLabel("The post’s Markdown")).toHaveValue(/lines: start=1-2\n[^`]*```\n\n```java\nfirst/);
});

for (const [platform, endings] of Object.entries({ devto: "png gif png png png", github: "svg svg png svg svg" })) {
  test(`one press gives the post with pictures that ${platform} takes`, async ({ lab }) => {
    await paste(lab, POST);
    await postOn(lab, platform);
    const files = unzipSync(await downloaded(lab, button(lab, "Download the post with 5 pictures")));
    const names = endings.split(" ").map((ending, index) => `figure-0${index + 1}.${ending}`);
    expect(Object.keys(files)).toEqual([...names, "post.md"]);
    for (const name of names) {
      expect(strFromU8(files[name].slice(0, 4), true).toLowerCase()).toContain(name.slice(-3));
    }
    const html = new MarkdownIt().render(strFromU8(files["post.md"]));
    expect([...html.matchAll(/<img src="(.*?)" alt="[^"]{20,}"/g)].map(([, name]) => name)).toEqual(names);
    expect(html).toContain("Watch the second tilt.");
    expect(html.match(/<code/g)).toHaveLength(1);
  });
}

test("a fence that is pasted into Edit's text keeps its options", async ({ lab, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.evaluate((text) => navigator.clipboard.writeText(text), fence("caption: Kept"));
  await press(lab, "Edit");
  await textBox(lab).press("ControlOrMeta+v");
  await expect(textBox(lab)).toHaveValue(TWO_TILTS);
  await press(lab, "Share");
  await expect(lab.getByLabel("Caption")).toHaveValue("Kept");
});
