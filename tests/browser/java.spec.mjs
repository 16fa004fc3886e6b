// Java runs on the student's own JDK, and the page judges what the runner prints.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, downloaded, expect, press, setCode, test } from "./fixtures.mjs";

const JAVA = readFileSync("www/solutions/marble-breadth-first.java", "utf8");

test.setTimeout(240_000);

const report = (page) => page.locator("[data-verdict]");
const printout = (page) => page.getByLabel("Paste what it prints");
const problem = (page) => page.getByLabel("Problem");

function changed(source, ...changes) {
  for (const [from] of changes) expect(source).toContain(from);
  return changes.reduce((text, [from, to]) => text.replace(from, to), source);
}

/** Each input starts a JVM, so the tests run just enough of them for a pass. */
const withFewerInputs = (runner) => changed(runner, ["range(0, INPUTS.length)", "range(0, 110)"]);

async function runAndPaste(page, source, number = "13460") {
  await press(page, "My code");
  await setCode(page, source);
  await problem(page).selectOption(number);
  return runDownload(page, /Download TiltlabRunner/, source);
}

/** Returns what the runner printed. */
async function runDownload(page, name, source) {
  const runner = await downloaded(page, button(page, name));
  const folder = test.info().outputPath("solution");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "TiltlabRunner.java"), withFewerInputs(String(runner)));
  writeFileSync(join(folder, "Boj13460.java"), source.replaceAll("\n", "\r\n"));
  const text = execFileSync("java", ["TiltlabRunner.java"], { cwd: folder, encoding: "utf8", stdio: "pipe" });
  expect(readdirSync(folder)).toHaveLength(2);
  await printout(page).fill(`> java TiltlabRunner.java\r\n${text}\r\n>`);
  return text;
}

test("any class runs afresh, in a thread too, and its verdict follows the code and the problem", async ({ lab }) => {
  const source = changed(
    `package week6.구슬;\n${JAVA}`,
    ["class Main {", "class Boj13460 {\nstatic int runs = 0;"],
    ["Scanner input = new Scanner(System.in);", "Scanner input;"],
    [
      "main(String[] args) {",
      `main(String[] args) throws Exception {
        System.setIn(new java.io.FileInputStream("src/input.txt"));
        if (runs++ > 0 || System.setProperty("has.run", "yes") != null) return;
        new Thread(() -> solve()).start();
      }
      static void solve() {
        input = new Scanner(System.in);`,
    ],
    ["fewest : -1);", `fewest : -1);\ntry { System.exit(0); } finally { System.out.println("after the end"); }`],
  );
  await runAndPaste(lab, source, "13459");
  await press(lab, "Judge it as 13460");
  await expect(report(lab)).toHaveAttribute("data-verdict", "passed");
  await expect(lab.getByText("about the code as it was")).toHaveCount(0);
  await problem(lab).selectOption("10218");
  await expect(lab.getByText("This is about 13459")).toBeVisible();
  await setCode(lab, changed(source, ["fewest : -1", "fewest : 0"]));
  await expect(lab.getByText("about the code as it was")).toBeVisible();
});

test("the runner's text gives the same diagnosis and false step, and says when it is cut short", async ({ lab }) => {
  const text = await runAndPaste(lab, changed(JAVA, ["if (blue == hole)", "if (blue == hole && red != hole)"]));
  await expect(report(lab)).toHaveAttribute("data-verdict", "wrong_answer");
  await expect(report(lab).locator("[data-mistake]")).toHaveAttribute("data-mistake", "red_checked_first");
  await expect(lab.locator("[data-false-step]")).toBeVisible();
  expect(text.length).toBeLessThan(55_000);
  await printout(lab).fill(text.slice(0, 100));
  await expect(lab.getByRole("alert")).toContainText("cut short");
});

test("a recursion may be as deep as on a judge, and an endless one crashes", async ({ lab }) => {
  const recursing = (depth) =>
    changed(
      JAVA,
      [
        "static int stepOf",
        "static int down(long left) { return left == 0 ? 0 : down(left - 1) + 1; }\nstatic int stepOf",
      ],
      ["hole = board.indexOf('O');", `hole = board.indexOf('O');\nif (board.length() == 25) down(${depth});`],
    );
  await runAndPaste(lab, recursing(4_000_000));
  await expect(report(lab)).toHaveAttribute("data-verdict", "passed");
  await runAndPaste(lab, recursing(-1));
  await expect(report(lab)).toHaveAttribute("data-verdict", "crashed");
});

test("a right program is watched on the page's board", async ({ lab }) => {
  await press(lab, "My code");
  await setCode(lab, JAVA);
  await press(lab, "Watch");
  await expect(lab.getByText("not been recorded on this board")).toBeVisible();
  await runDownload(lab, /Download TiltlabRunner/, JAVA);
  await expect(lab.locator("[data-variable=width]")).toBeVisible();
});

test("tilts that only the page can tell are wrong are recorded by a second runner", async ({ lab }) => {
  const source = changed(
    readFileSync("www/solutions/maze-breadth-first.java", "utf8"),
    ["if (way == 'L') return -1;", "if (way == 'L') return 1;"],
    ["if (way == 'R') return 1;", "if (way == 'R') return -1;"],
  );
  await runAndPaste(lab, source, "10218");
  await expect(report(lab)).toHaveAttribute("data-verdict", "wrong_answer");
  await expect(lab.locator("[data-false-step]")).toHaveCount(0);
  await runDownload(lab, "Download a runner that records it", source);
  await expect(lab.locator("[data-false-step]")).toBeVisible();
});
