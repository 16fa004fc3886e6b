// The editor of My code, and the colours of code everywhere.
import { readFileSync, writeFileSync } from "node:fs";
import { codeEditor, expect, expectAccessible, expectCode, press, setCode, test } from "./fixtures.mjs";

const PYTHON = readFileSync("www/solutions/marble-breadth-first.py", "utf8");
const LONG = Array.from({ length: 3000 }, (_, index) => `value${index} = ${index}`).join("\n");

const colourOf = (token) => token.first().evaluate((element) => getComputedStyle(element).color);

function pasteCode(page, text) {
  return codeEditor(page).evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData });
    editor.querySelector(".cm-line").dispatchEvent(event);
  }, text);
}

test.beforeEach(({ lab }) => press(lab, "My code"));

test("one press runs a wrong solution, and the student's code is kept", async ({ lab }) => {
  await expect(lab.getByRole("button", { name: "Try a wrong solution" })).toBeVisible();
  await expect(lab.getByRole("button", { name: /^Run/ })).toHaveCount(0);
  await setCode(lab, "print('mine')");
  await press(lab, "Try a wrong solution");
  await expect(lab.locator("[data-verdict=wrong_answer]")).toContainText("red alone", { timeout: 60_000 });
  await expectAccessible(lab);
  await lab.getByText("Other programs of yours (1)").click();
  await press(lab, /print\('mine'\)/);
  await expectCode(lab, "print('mine')");
});

test("whole programs replace each other, up to the limit, and a paste is never a board", async ({ lab }) => {
  for (const source of [LONG, PYTHON, LONG, "x = 1", LONG, ""]) {
    await setCode(lab, source);
    await expectCode(lab, source);
  }
  const board = "#####\n#RBO#\n#####";
  await pasteCode(lab, board);
  await expectCode(lab, board);
  await expect(lab.locator(".toast, .drawer")).toHaveCount(0);
  await pasteCode(lab, "x".repeat(200_001));
  await expect(lab.getByRole("alert")).toContainText("over the limit of 200 KB");
  await expectCode(lab, board);
  await pasteCode(lab, 'print("XHAE")');
  await expect(lab.getByRole("combobox", { name: "Problem" }).first()).toHaveValue("10218");
});

test("it indents as the program does, undoes, takes Hangul, and lets Tab leave", async ({ lab }) => {
  const start = "def f():\n\tif x:";
  await setCode(lab, start);
  await expect(lab.locator(".source .keyword")).toHaveText(["def", "if"]);
  await lab.keyboard.press("Enter");
  await lab.keyboard.type("# ");
  const input = await lab.context().newCDPSession(lab);
  for (const text of ["ㄱ", "고", "공"]) {
    await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await input.send("Input.insertText", { text: "공" });
  await expectCode(lab, `${start}\n\t\t# 공`);
  await lab.keyboard.press("Tab");
  await expectCode(lab, "\tdef f():\n\t\tif x:\n\t\t\t# 공");
  await lab.keyboard.press("ControlOrMeta+z");
  await expectCode(lab, `${start}\n\t\t# 공`);
  await lab.keyboard.press("Escape");
  await lab.keyboard.press("Tab");
  await expect(lab.getByRole("button", { name: /^Run/ })).toBeFocused();
});

test("a crash marks its line, and the mark follows edits until that line changes", async ({ lab }) => {
  const marked = lab.locator(".cm-line[data-mark=error]");
  await setCode(lab, `const a = null;\n${"\n".repeat(200)}a.b;${"\n".repeat(200)}`);
  await lab.keyboard.press("Control+Enter");
  await expect(marked).toHaveText("a.b;", { timeout: 60_000 });
  await expect(marked).toBeInViewport();
  await expect(lab.locator(".line-message")).toContainText("TypeError");
  await press(lab, /Line 202/);
  await lab.keyboard.press("ArrowLeft");
  await lab.keyboard.press("Enter");
  await expect(marked).toHaveText("a.b;");
  await lab.keyboard.type("// ");
  await expect(lab.locator("[data-mark]")).toHaveCount(0);
});

test("a file is read again after it is fixed, and a dropped one replaces the code", async ({ lab }, info) => {
  const path = info.outputPath("main.py");
  const chooser = lab.locator(".editor input[type=file]");
  for (const source of ["print(1)", "print(2)"]) {
    writeFileSync(path, source);
    await chooser.setInputFiles(path);
    await expectCode(lab, source);
    // A browser reports no change if the input still holds the same file.
    await expect(chooser).toHaveValue("");
  }
  const dataTransfer = await lab.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a = 1\r\nb = 2"], "main.py"));
    return transfer;
  });
  await codeEditor(lab).dispatchEvent("drop", { dataTransfer });
  await expectCode(lab, "a = 1\nb = 2");
});

test("the catalogue, Search and the Guide have the editor's colours, and fetch no grammar", async ({ lab, site }) => {
  const grammars = [];
  lab.on("request", (request) => grammars.push(...(request.url().match(/(?<=parts\/)(python|cpp|java\w*)/g) ?? [])));
  const colour = await colourOf(lab.locator(".difference .keyword"));
  expect(colour).not.toBe(await colourOf(lab.locator(".difference")));
  await press(lab, "Search");
  expect(await colourOf(lab.locator(".code-panel .keyword"))).toBe(colour);
  await expect(lab.locator(".code-panel code > *").first()).toHaveText("def search(start):");
  await lab.goto(`${site}article.en.html`);
  expect(await colourOf(lab.locator("details .keyword"))).toBe(colour);
  expect(await colourOf(lab.locator("tilt-search .keyword"))).toBe(colour);
  expect(await lab.locator("details .coloured").first().textContent()).toBe(PYTHON);
  expect(grammars).toEqual([]);

  await lab.goto(site);
  await press(lab, "My code");
  await setCode(lab, PYTHON);
  expect(await colourOf(lab.locator(".source .keyword"))).toBe(colour);
  expect(grammars).toEqual(["python"]);
});

test("the editor fits a phone, and keeps its layout on a host that forbids inline styles", async ({ lab, site }) => {
  await lab.route(site, async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": "style-src 'self'" };
    await route.fulfill({ response, headers });
  });
  await lab.setViewportSize({ width: 360, height: 740 });
  await lab.goto(site);
  await press(lab, "My code");
  await expect(lab.getByRole("button", { name: "Try a wrong solution" })).toBeInViewport();
  await setCode(lab, PYTHON);
  await expect(codeEditor(lab)).toHaveCSS("white-space", "pre");
  const { x, width } = await lab.locator(".source").boundingBox();
  expect(x + width).toBeLessThan(360);
});

test("a program can be typed and run while the tools are still coming", async ({ lab, context }) => {
  let letThrough;
  const isLetThrough = new Promise((resolve) => {
    letThrough = resolve;
  });
  await context.route("**/tiltlab_bg.wasm", (route) => isLetThrough.then(() => route.continue()));
  await lab.reload();
  await press(lab, "My code");
  await setCode(lab, "console.log(require('fs').readFileSync(0).length);");
  await expect(lab.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
  await press(lab, /^Run/);
  letThrough();
  await expect(lab.locator("[data-verdict=wrong_answer]")).toBeVisible({ timeout: 60_000 });
});
