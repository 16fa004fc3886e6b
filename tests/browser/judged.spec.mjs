// The page and the command give each program in tests/programs/judged the same verdict and advice.
// A program's first line is a comment with its problem, its verdict and the names of its advice.
// A judge takes one file, so a line that imports the folder's solver is replaced by the solver itself.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { tiltlab } from "../package/command.mjs";
import { expect, press, setCode, test } from "./fixtures.mjs";

const FOLDER = "tests/programs/judged";
const SOLVER_IMPORT = /^(from solver import fewest|#include "solver\.c")$/m;
/** The fewest that can pass. */
const BOARDS = 100;
const AS_JUDGE = ["-O2", "-DONLINE_JUDGE", "-o", "main"];
const LANGUAGES = {
  ".py": { name: "python", compile: ["python3", "-m", "py_compile"], run: ["python3", "main.py"] },
  ".js": { name: "javascript", compile: ["node", "--check"], run: ["node", "main.js"] },
  ".c": { name: "c", compile: ["gcc", ...AS_JUDGE], run: ["./main"] },
  ".cpp": { name: "cpp", compile: ["g++", "-std=gnu++17", ...AS_JUDGE], run: ["./main"] },
};

test.setTimeout(240_000);

function readProgram(file) {
  const read = (name) => readFileSync(join(FOLDER, name), "utf8");
  const ending = extname(file);
  const source = read(file).replace(SOLVER_IMPORT, () => read(`solver${ending}`));
  const [, problem, verdict, ...advice] = source.split("\n")[0].trim().split(" ");
  return { source, problem, ending, language: LANGUAGES[ending], expected: { verdict, advice } };
}

async function judgeInPage(page, { source, problem, language, expected }) {
  const limits = { enoughBoards: BOARDS, timeLimitMs: 100_000 };
  if (expected.verdict === "timed_out") limits.runLimitMs = 1000;
  await page.evaluate((tiltlabHuntLimits) => void Object.assign(globalThis, { tiltlabHuntLimits }), limits);
  await press(page, "My code");
  await setCode(page, source);
  await page.getByLabel("Language").selectOption(language.name);
  await page.getByLabel("Problem").selectOption(problem);
  await press(page, /^Run/);
  const report = page.locator("[data-verdict]");
  const verdict = await report.getAttribute("data-verdict", { timeout: 120_000 });
  const advice = await report.getAttribute("data-advice");
  return { verdict, advice: advice ? advice.split(" ") : [] };
}

/** The folder is outside the project, whose package.json would make Node take main.js for a module. */
function judgeByCommand({ source, problem, ending, language, expected }) {
  const cwd = mkdtempSync(join(tmpdir(), "tiltlab-"));
  try {
    writeFileSync(join(cwd, `main${ending}`), source);
    const [compiler, ...flags] = language.compile;
    const compiled = spawnSync(compiler, [...flags, `main${ending}`], { cwd });
    if (compiled.error) throw compiled.error;
    if (compiled.status !== 0) return { verdict: "compile_error", advice: [] };
    const filesBefore = readdirSync(cwd);
    const seconds = expected.verdict === "timed_out" ? "3" : "100";
    const options = ["--json", "--seed", "1", "--boards", `${BOARDS}`, "--time-limit", seconds];
    const { verdict, advice } = JSON.parse(
      tiltlab(["stress", problem, ...options, "--", ...language.run], { cwd }).stdout,
    );
    expect(readdirSync(cwd)).toEqual(filesBefore);
    return { verdict, advice };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

for (const file of readdirSync(FOLDER).filter((name) => !name.startsWith("solver."))) {
  test(`${file} is judged as its first line says`, async ({ lab }) => {
    const program = readProgram(file);
    expect(await judgeInPage(lab, program), "the page").toEqual(program.expected);
    if (program.expected.verdict === "page_limit") return;
    expect(judgeByCommand(program), "the command").toEqual(program.expected);
  });
}
