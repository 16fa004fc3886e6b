// What a newcomer meets on a machine unlike ours.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("no command in the docs has a comment, which zsh would take for arguments", () => {
  const docs = ["README.md", "README.ko.md", ...readdirSync("docs").map((name) => `docs/${name}`)];
  const text = docs.filter((path) => path.endsWith(".md")).map((path) => readFileSync(path, "utf8"));
  const lines = [...text.join("\n").matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) => block.split("\n"));
  expect(lines).toContain("npm start");
  expect(lines.filter((line) => /(^|\s)#(\s|$)/.test(line))).toEqual([]);
});

test("a checkout has LF line endings even where git is set to give CRLF", () => {
  const args = ["-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:biome.json"];
  expect(execFileSync("git", args, { encoding: "utf8" })).toMatch(/^[^\r]+\n$/);
});

test("with no Rust at all, set-up says what to install", () => {
  const empty = test.info().outputPath();
  const program = `(await import("./scripts/setup.mjs")).installRust()`;
  const env = { PATH: empty, XDG_CACHE_HOME: empty };
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", program], { env, encoding: "utf8" });
  expect(stderr).toMatch(/Error: Tilt Lab needs Rust.*rustup/);
});
