// My code checks outputs that are typed in.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { BOTH_FALL, button, downloaded, expect, MAZE, paste, press, status, test } from "./fixtures.mjs";

async function check(page, output) {
  await page.getByLabel("Its output for this board").fill(output);
  await press(page, "Check");
}

test("one output names no mistake, and a few more boards do", async ({ lab }) => {
  await paste(lab, BOTH_FALL);
  await press(lab, "My code");
  await lab.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const program = join(folder, "student");
  execFileSync("rustc", ["--edition=2024", "tests/programs/student.rs", "-o", program]);
  const cause = lab.locator(".cause");
  for (let asked = 0; (await cause.count()) === 0; asked++) {
    expect(asked).toBeLessThan(7);
    if (asked > 0) await press(lab, "Try the next board");
    await lab.locator(".checked").getByRole("button", { name: /^Cop/ }).click();
    const input = await lab.evaluate(() => navigator.clipboard.readText());
    await check(lab, execFileSync(program, ["13460", "fallen_red_blocks"], { input, encoding: "utf8" }));
    await expect(lab.locator(".verdict")).toContainText(asked === 0 ? "too little to name a cause" : /Right|Wrong/);
  }
  await expect(cause).toContainText("A fallen red still blocks blue");
  await expect(cause.locator(".pair > *")).toContainText([/Both fell/, /Red is out/]);
});

test("a whole 10218 output is held to all the pasted mazes", async ({ lab }) => {
  await paste(lab, `2\n3 4\n####\n#..O\n####\n5 5\n${MAZE.replaceAll("/", "\n")}`);
  await press(lab, "My code");
  await check(lab, "R\nXHAE");
  await expect(lab.locator(".verdict")).toContainText("1 of the 2 pasted mazes are right. Maze 2:");
});

test("an example from the catalogue opens under its own problem", async ({ lab }) => {
  await press(lab, "My code");
  await lab.getByLabel("Mistake", { exact: true }).selectOption("ten_limit_kept");
  await press(lab, "Open this board");
  await check(lab, "11");
  await expect(lab.locator(".verdict")).toHaveText("Right.");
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
  expect(strFromU8(files["README.txt"])).toContain("python3 main.py < 01.in");
  expect(strFromU8(files["TiltlabRunner.java"])).toContain("TILTLAB-13460");
});
