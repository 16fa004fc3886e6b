// How long a student waits in My code, with the site served locally.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inBrowser } from "./browser.mjs";
import { duration, median, table } from "./measure.mjs";

/** @typedef {import("./browser.mjs").Tab} Tab */
/** @typedef {{ verdict: string, verdictMs: number, falseStepMs: number }} Wait */

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

const JAVASCRIPT = read("tests/programs/main.cjs");
const PROGRAMS = [
  { language: "C++", right: read("www/solutions/marble-breadth-first.cpp"), wrong: read("docs/wrong/main.cpp") },
  { language: "Python", right: read("www/solutions/marble-breadth-first.py"), wrong: read("docs/wrong/main.py") },
  { language: "JavaScript", right: JAVASCRIPT, wrong: JAVASCRIPT.replace("tilts >= 10", "tilts > 10") },
];
const EDITS = 3;

/**
 * Runs in the page: presses Run, and waits for the verdict and for the end of any search for a false step.
 * @param {HTMLElement} button
 * @returns {Promise<Wait>}
 */
async function pressAndWait(button) {
  const started = performance.now();
  const report = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-verdict]"));
  /** @param {() => unknown} isReached */
  const timeUntil = async (isReached) => {
    while (!isReached()) await new Promise((resolve) => setTimeout(resolve, 10));
    return performance.now() - started;
  };
  button.click();
  await timeUntil(() => !report());
  const verdictMs = await timeUntil(report);
  const falseStepMs = await timeUntil(() => !document.querySelector("[data-finding=running]"));
  return { verdict: report()?.dataset.verdict ?? "", verdictMs, falseStepMs };
}

/**
 * Each time the source has one more line, so that nothing is kept from the last compile.
 * @param {Tab} tab
 * @param {string} source
 * @param {string} verdict
 * @param {number} count
 */
async function timeRuns(tab, source, verdict, count) {
  const waits = [];
  for (let edit = 0; edit < count; edit++) {
    await tab.getByLabel("Your code").fill(source + "\n".repeat(edit));
    const wait = await tab.getByRole("button", { name: /^Run/ }).evaluate(pressAndWait);
    if (wait.verdict !== verdict) throw new Error(`The verdict was ${wait.verdict}, and not ${verdict}`);
    waits.push(wait);
  }
  return waits;
}

/** @param {Tab} tab */
async function timeJavaRunner(tab) {
  const source = read("www/solutions/marble-breadth-first.java");
  await tab.getByLabel("Your code").fill(source);
  const downloading = tab.waitForEvent("download");
  await tab.getByRole("button", { name: /Download TiltlabRunner/ }).click();
  const cwd = mkdtempSync(join(tmpdir(), "tiltlab-"));
  try {
    await (await downloading).saveAs(join(cwd, "TiltlabRunner.java"));
    writeFileSync(join(cwd, "Main.java"), source);
    const started = performance.now();
    execFileSync("java", ["TiltlabRunner.java"], { cwd, stdio: "pipe" });
    return performance.now() - started;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * Each visit is in a new browser, which has no runtime yet.
 * @param {(tab: Tab) => Promise<void>} use
 */
function visitMyCode(use) {
  return inBrowser("www/dist", "", async (tab) => {
    await tab.click("nav >> text=My code");
    await use(tab);
  });
}

export async function myCode() {
  const heads = ["Language", "Right, first Run", "Right, after an edit", "Wrong, to the verdict", "To the false step"];
  const row = table("My code", heads);
  for (const { language, right, wrong } of PROGRAMS) {
    await visitMyCode(async (tab) => {
      const passes = await timeRuns(tab, right, "passed", 1 + EDITS);
      const [first = 0, ...later] = passes.map(({ verdictMs }) => verdictMs);
      const failures = await timeRuns(tab, wrong, "wrong_answer", EDITS);
      const toVerdict = median(failures.map(({ verdictMs }) => verdictMs));
      const toFalseStep = median(failures.map(({ falseStepMs }) => falseStepMs));
      row(language, ...[first, median(later), toVerdict, toFalseStep].map(duration));
    });
  }
  await visitMyCode(async (tab) => row("Java's runner", duration(await timeJavaRunner(tab)), "–", "–", "–"));
}
