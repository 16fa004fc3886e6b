import { strFromU8, unzipSync } from "fflate";
import { BOTH_FALL, button, downloaded, expect, MAZE, paste, press, status, test } from "./fixtures.mjs";

async function check(page, output) {
  await page.getByLabel("Its output for this board").fill(output);
  await press(page, "Check");
}

test("a wrong output names its mistakes, which play beside the right run", async ({ lab }) => {
  await paste(lab, BOTH_FALL);
  await press(lab, "My code");
  await check(lab, "1");
  await press(lab, "A fallen red still blocks blue");
  await expect(lab.locator(".pair > *")).toContainText([/prints -1.*Both fell/, /prints 1.*Red is out/]);
});

test("any valid sequence is right, and a wrong one is played to its end", async ({ lab }) => {
  await paste(lab, MAZE);
  await press(lab, "My code");
  await check(lab, "DLUR");
  await expect(lab.locator(".verdict")).toHaveText("Right.");
  await check(lab, "UR");
  await expect(lab.locator(".verdict")).toContainText("does not empty the maze");
  await expect(status(lab)).toHaveText("Tilt 2: right · 1 ball left");
});

test("Enter checks, and a verdict goes as soon as the output changes", async ({ lab }) => {
  await press(lab, "My code");
  await lab.getByLabel("Its output for this board").fill("6");
  await lab.keyboard.press("Enter");
  await expect(lab.locator(".verdict")).toHaveText("Right.");
  await lab.keyboard.type("1");
  await expect(lab.locator(".verdict")).toHaveCount(0);
});

test("the test pack holds inputs with their outputs", async ({ lab }) => {
  await press(lab, "My code");
  const files = unzipSync(await downloaded(lab, button(lab, /Download for 13460/)));
  expect([files["01.in"], files["01.out"]].map((file) => strFromU8(file))).toEqual([
    "5 5\n#####\n#O..#\n#..B#\n#.R.#\n#####\n",
    "3\n",
  ]);
  expect(Object.keys(files).filter((name) => name.endsWith(".in"))).toHaveLength(12);
});
