import { strFromU8, unzipSync } from "fflate";
import { BOTH_FALL, button, downloaded, expect, headline, MAZE, openTab, paste, status, test } from "./fixtures.mjs";

async function check(page, output) {
  await page.getByLabel("Its output for this board").fill(output);
  await button(page, "Check").click();
}

test("a wrong output names its mistakes, which play beside the right run", async ({ lab }) => {
  await paste(lab, BOTH_FALL);
  await openTab(lab, "Debug");
  await check(lab, "1");
  await button(lab, "A fallen red still blocks blue").click();
  await expect(lab.locator(".pair > *")).toContainText([/prints -1.*Both fell/, /prints 1.*Red is out/]);
});

test("any valid sequence is right, and a wrong one is played to its end", async ({ lab }) => {
  await paste(lab, MAZE);
  await openTab(lab, "Debug");
  await check(lab, "DLUR");
  await expect(lab.locator("#panel .notice")).toHaveText("Right.");
  await check(lab, "UR");
  await expect(lab.locator("#panel .notice")).toContainText("does not empty the maze");
  await expect(status(lab)).toHaveText("Tilt 2: right · 1 ball left");
});

test("the test pack holds inputs with their outputs", async ({ lab }) => {
  await openTab(lab, "Debug");
  const files = unzipSync(await downloaded(lab, button(lab, /Download for 13460/)));
  expect([files["01.in"], files["01.out"]].map((file) => strFromU8(file))).toEqual([
    "5 5\n#####\n#O..#\n#..B#\n#.R.#\n#####\n",
    "3\n",
  ]);
  expect(Object.keys(files).filter((name) => name.endsWith(".in"))).toHaveLength(12);
});

test("the generator makes a board to order, and can be stopped", async ({ lab }) => {
  await openTab(lab, "Generate");
  await lab.getByLabel("Tilts", { exact: true }).fill("23");
  await lab.getByLabel("Seed").fill("1");
  await button(lab, "Make a board").click();
  await expect(headline(lab)).toHaveText("Solved in 23 tilts");
  await button(lab, "As hard as possible").click();
  await button(lab, "Make a board").click();
  await expect(headline(lab)).toHaveText(/Solved in ([4-9]\d|1\d\d) tilts/);
  await button(lab, "Stop").click();
  await expect(lab.getByText(/This board needs \d+ tilts \(seed 1\)/)).toBeVisible();
  await button(lab, "Undo edit").click();
  await expect(headline(lab)).toHaveText("Solved in 23 tilts");
});
