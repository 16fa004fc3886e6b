// Nothing is lost, and nothing on screen is untrue, when things go otherwise than planned.
import { make_link } from "../../pkg/tiltlab.js";
import {
  example,
  expect,
  expectCode,
  headline,
  MAZE,
  paste,
  press,
  ROOM,
  STAIRCASE,
  setCode,
  status,
  TWO_TILTS,
  test,
  textBox,
} from "./fixtures.mjs";

async function switchEverything(page) {
  const root = page.locator("html");
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  await press(page, "Dark theme");
  await expect(root).toHaveAttribute("data-theme", "light");
  await press(page, "한국어");
  await expect(root).toHaveAttribute("lang", "ko");
  await press(page, "공유");
  await press(page, "English");
  await expect(root).toHaveAttribute("lang", "en");
}

test("a list, an output and the search's place outlast theme, language, screen and a reload", async ({ lab }) => {
  await paste(lab, `${TWO_TILTS}\n\n${MAZE}`);
  await press(lab, "Search");
  await press(lab, "Forward a state");
  await press(lab, "My code");
  await lab.getByLabel("Its output for this board").fill("3");
  await press(lab, "Check");
  for (const disturb of [switchEverything, (page) => page.reload()]) {
    await disturb(lab);
    await press(lab, "My code");
    await expect(lab.locator(".verdict")).toContainText("It says 3, but the fewest is 2.");
    await press(lab, "Search");
    await expect(lab.getByText("1 taken · 2 waiting")).toBeVisible();
    await press(lab, "Board");
    await expect(lab.getByText("Board 1 of 2")).toBeVisible();
  }
});

test("a game outlasts them too", async ({ lab }) => {
  await press(lab, "Play");
  await lab.keyboard.press("ArrowLeft");
  await switchEverything(lab);
  await press(lab, "Back to the game");
  await lab.reload();
  await expect(headline(lab)).toHaveText("1 tilt so far");
});

test("each of two tabs keeps its board", async ({ lab, context, site }) => {
  await paste(lab, ROOM);
  const other = await context.newPage();
  await other.goto(site);
  await expect(headline(other)).toBeVisible();
  await paste(other, MAZE);
  await other.reload();
  await lab.reload();
  await press(lab, "Edit");
  await expect(textBox(lab)).toHaveValue(ROOM);
  await expect(headline(other)).toHaveText("3 tilts");
});

test("a board saved in version 1 of the format opens", async ({ lab }) => {
  const saved = String.raw`{"board":"#####\n#BR.#\n#.#O#\n#####","past":["###\n#.O\n###"],"draft":null}`;
  await lab.addInitScript((saved) => localStorage.setItem("tiltlab.board.v1", saved), saved);
  await lab.reload();
  await expect(headline(lab)).toHaveText("2 tilts");
  await lab.keyboard.press("Control+KeyZ");
  await expect(headline(lab)).toHaveText("1 tilt");
});

test("links, good or damaged, leave the reader's own board alone, and Back returns to it", async ({ lab, site }) => {
  await paste(lab, MAZE);
  await lab.goto(`${site}#v1.NEwEBT_WDwMAGgAdADQAAwAOAQA`);
  await expect(status(lab)).toHaveText("Tilt 1: right");
  await lab.goBack();
  await expect(headline(lab)).toHaveText("3 tilts");
  await lab.goto(`${site}#v1.NEwEBT_WDwMAGgAd`);
  await expect(lab.getByRole("alert")).toContainText("The link is damaged");
  await expect(headline(lab)).toHaveText("3 tilts");
  await paste(lab, ROOM);
  await expect(lab.getByRole("alert")).toHaveCount(0);
});

test("keeping a link's board leaves the old one an undo away", async ({ lab, site }) => {
  await paste(lab, MAZE);
  await lab.goto(`${site}#${make_link(TWO_TILTS)}`);
  await press(lab, "Keep this one");
  await expect(lab).toHaveURL(site);
  await lab.reload();
  await expect(headline(lab)).toHaveText("2 tilts");
  await lab.keyboard.press("Control+KeyZ");
  await expect(headline(lab)).toHaveText("3 tilts");
});

test("with storage full the page says so, and the address holds the board", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto(`${site}#${make_link(MAZE)}`);
  await press(page, "Keep this one");
  await expect(page.getByRole("alert")).toContainText("your work is not saved");
  await paste(page, TWO_TILTS);
  await expect(page).toHaveURL(/#v1\.[\w-]{4}BT_WDwMAGgAdADQ/);
  await page.reload();
  await expect(headline(page)).toHaveText("2 tilts");
  await expect(page.getByText("came from a link")).toHaveCount(0);
});

/** Returns the wasm files that the page's own thread has fetched. A worker keeps its own list. */
async function solveLargeMazeAndGenerate(page) {
  await paste(page, example("24×24"));
  await expect(headline(page)).toHaveText("28 tilts");
  await paste(page, TWO_TILTS);
  await press(page, "Boards");
  await press(page, "Generate");
  await press(page, "Make a board");
  await expect(headline(page)).toHaveText("10 tilts");
  return page.evaluate(fetchedWasm);
}

function fetchedWasm() {
  const names = performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1));
  return [...new Set(names)].filter((name) => name.endsWith(".wasm"));
}

test("large mazes and the tools run in the worker, which alone loads the full solver", async ({ lab, site }) => {
  expect(await solveLargeMazeAndGenerate(lab)).toEqual(["page.wasm"]);
  const [worker] = lab.workers();
  expect(worker.url()).toBe(`${site}worker.js`);
  expect(await worker.evaluate(fetchedWasm)).toEqual(["tiltlab_bg.wasm"]);
});

test("with no worker, large mazes and the tools still run", async ({ lab, context }) => {
  await context.route("**/worker.js", (route) => route.abort());
  await lab.reload();
  await expect(headline(lab)).toHaveText("6 tilts");
  expect(await solveLargeMazeAndGenerate(lab)).toEqual(["page.wasm", "tiltlab_bg.wasm"]);
});

test("a wasm file that does not come is not blamed on the browser, and can be tried again", async ({
  page,
  context,
  site,
}) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(site);
  await expect(page.getByRole("alert")).toHaveText("The solver could not be downloaded (page.wasm: HTTP 503).");
  await context.unrouteAll();
  await context.route("**/tiltlab_bg.wasm", (route) => route.fulfill({ status: 503 }));
  await press(page, "Try again");
  for (const name of ["Boards", "Generate", "Make a board"]) await press(page, name);
  await expect(page.getByRole("alert")).toContainText("HTTP 503");
  await context.unrouteAll();
  await press(page, "Make a board");
  await expect(headline(page)).toHaveText("10 tilts");
});

test("a link with 10,000 moves makes no more nodes than a short one", async ({ page, site }) => {
  const maze = example("48×48").replaceAll("/", "\n");
  await page.goto(`${site}#${make_link(maze, { moves: "LR".repeat(5000), step: 9999 })}).`);
  await expect(status(page)).toContainText("Tilt 9999");
  expect(await page.locator("*").count()).toBeLessThan(1000);
});

test("a maze whose first answer is too long to play is still solved", async ({ lab }) => {
  await paste(lab, STAIRCASE);
  await expect(headline(lab)).toHaveText("1,363 tilts");
  await lab.locator(".board").press("End");
  await expect(lab.locator(".steps [aria-current]")).toContainText("0 balls");
});

test("code outlasts an idle tab's reload, and a replaced program can be opened again", async ({
  lab,
  context,
  site,
}) => {
  await press(lab, "My code");
  await setCode(lab, "print(1)");
  await expect.poll(() => lab.evaluate(() => localStorage.getItem("tiltlab.code.v1"))).toContain("print(1)");
  const other = await context.newPage();
  await other.goto(site);
  await press(other, "My code");
  await setCode(lab, "print(1) # more");
  await lab.goto("about:blank");
  await other.reload();
  await expectCode(other, "print(1) # more");
  await setCode(other, "console.log(2)");
  await other.getByText("Other programs of yours (1)").click();
  await press(other, /print\(1\) # more/);
  await expectCode(other, "print(1) # more");
  await expect(other.locator(".earlier-programs code")).toHaveText(["console.log(2)"]);
});
