// "Why is my solution wrong?": a verdict on an output, the catalogue of mistakes, and the test pack.
import { strToU8, zipSync } from "fflate";
import { button, fill, h } from "../dom.ts";
import { mistake_catalogue, PROBLEMS, type Problem, test_pack } from "../engine/full.ts";
import type { Lang } from "../i18n.ts";
import type { Panel } from "../kit/app.ts";
import { aside, download, section } from "../kit/widgets.ts";
import { catalogue } from "./catalogue.ts";
import { outputCheck } from "./output-check.ts";
import { words } from "./words.ts";

export const panel: Panel = (app, signal) => {
  const [say, exhibits] = [words[app.lang], mistake_catalogue()];
  const problem = h("select");
  const pack = h("div", { class: "stack" });
  const showPack = () => {
    const number = problem.value as Problem;
    const get = button(say.download(number), () => download(`tiltlab-${number}.zip`, packFor(number, app.lang)));
    const command = h("p", { class: "code aside" }, `tiltlab stress ${number} -- python3 main.py`);
    fill(pack, aside(say.packAbout), h("div", { class: "row" }, get), aside(say.stress), command);
  };
  problem.addEventListener("change", showPack);
  const showProblems = () => {
    const [problems, chosen] = [PROBLEMS[app.playback.sheet.kind], problem.value];
    const selected = problems.find((number) => number === chosen) ?? problems[1];
    fill(problem, ...problems.map((number) => h("option", { selected: number === selected }, number)));
    showPack();
  };
  app.playback.on(["board"], showProblems, signal);
  const mistakes = catalogue(app, exhibits, signal);
  return h(
    "div",
    { class: "sections" },
    section(say.printed, outputCheck(app, problem, exhibits, mistakes.show, signal)),
    section(say.catalogue, mistakes.element),
    section(say.pack, pack),
  );
};

function packFor(problem: Problem, lang: Lang): Blob {
  const files = { "README.txt": strToU8(`${words[lang].anySequence}\n`) };
  for (const [index, { input, output }] of test_pack(problem).entries()) {
    const name = String(index + 1).padStart(2, "0");
    Object.assign(files, { [`${name}.in`]: strToU8(input), [`${name}.out`]: strToU8(output) });
  }
  return new Blob([zipSync(files)], { type: "application/zip" });
}
