import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import * as root from "../../pkg/node.js";
import { Generator } from "../../pkg/tiltlab.js";
import { tiltlab } from "./command.mjs";

test("the files that npm ships solve a board in Node, where the element is harmless", () => {
  const folder = test.info().outputPath();
  const installed = join(folder, "node_modules", "tiltlab");
  mkdirSync(installed, { recursive: true });
  // Packed from a copy with no scripts, since packing the checkout would rebuild it under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const source = join(folder, "source");
  for (const path of ["pkg", "www/dist"]) cpSync(path, join(source, path), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  const packed = JSON.parse(execSync("npm pack --dry-run --json", { cwd: source, encoding: "utf8" }));
  // It is a list up to npm 11, and an object keyed by name from npm 12.
  const [{ files }] = Object.values(packed);
  for (const { path } of files) cpSync(join(source, path), join(installed, path));
  writeFileSync(join(folder, "package.json"), "{}");
  const program = `import { solve_marble } from "tiltlab";
    import "tiltlab/element";
    console.log(solve_marble("#####/#BR.#/#.#O#/#####").moves, import.meta.resolve("tiltlab/element"));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(output).toMatch(/^RD .*node_modules\/tiltlab\/www\/dist\/tilt-board\.js/);
  expect(files.filter(({ path }) => path.includes("runtimes"))).toEqual([]);
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining([
      "pkg/index.d.ts",
      "pkg/LICENSES.txt",
      "www/dist/LICENSES.txt",
      "www/dist/index.html",
      "www/dist/tilt-board.js",
    ]),
  );
});

test("init works in a development server, which moves the scripts away from the wasm", async ({ page }) => {
  const contents = `import init, { solve_maze } from "tiltlab"; window.moves = init().then(() => solve_maze(".O").moves);`;
  const options = { bundle: true, write: false, format: "esm", conditions: ["development"] };
  const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir: "." } });
  await page.addScriptTag({ type: "module", content: outputFiles[0].text });
  await expect.poll(() => page.evaluate(() => window.moves)).toBe("R");
});

test("the package's root exports what the docs name, and nothing else", () => {
  const names = [
    "Solver",
    "draw_svg",
    "make_link",
    "read_boards",
    "solve_marble",
    "solve_maze",
    "tilt_marble",
    "tilt_maze",
  ];
  expect(Object.keys(root).toSorted()).toEqual([...names, "default"].toSorted());
  for (const name of names) expect(readFileSync("docs/api.md", "utf8")).toContain(`${name}(`);
});

test("a seed gives the same board in wasm as in the command", () => {
  for (const kind of ["marble", "maze"]) {
    const generator = new Generator(kind, 9, 10, 17, { unique: false, blue_matters: false }, "5");
    while (generator.run_for(50) === "more");
    const args = `generate ${kind} --size 9x10 --tilts 17 --seed 5`;
    expect(tiltlab(args.split(" ")).stdout).toBe(`9 10\n${generator.best().board}\n`);
  }
});

test("the script for posts has not grown by accident: it is at most 197 KB gzipped @release", () => {
  expect(gzipSync(readFileSync("www/dist/tilt-board.js")).length).toBeLessThanOrEqual(197_000);
});

test("the script for posts is the same under both its names", () => {
  expect(readFileSync("www/dist/tilt-search.js").equals(readFileSync("www/dist/tilt-board.js"))).toBe(true);
});

test("a release holds nothing of a development build @release", () => {
  expect(readdirSync("www/dist", { recursive: true }).filter((path) => path.endsWith(".map"))).toEqual([]);
  for (const path of ["pkg/tiltlab_bg.wasm", "www/dist/tiltlab_bg.wasm", "www/dist/page.wasm"]) {
    // wasm-opt takes out the functions' names.
    expect(WebAssembly.Module.customSections(new WebAssembly.Module(readFileSync(path)), "name"), path).toEqual([]);
  }
});
