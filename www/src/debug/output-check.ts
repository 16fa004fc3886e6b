// "My program printed…"
import { button, fill, h } from "../dom.ts";
import { withinLimit } from "../engine/core.ts";
import type { Diagnosis, Exhibit, Mistake, Problem } from "../engine/full.ts";
import { inWorker } from "../engine/remote.ts";
import { Run } from "../engine/task.ts";
import type { App } from "../kit/app.ts";
import { field, VERBATIM } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";
import { describeFinding, describeMistake, words } from "./words.ts";

export function outputCheck(
  { lang, playback }: App,
  problem: HTMLSelectElement,
  exhibits: Exhibit[],
  showMistake: (mistake: Mistake) => void,
  signal: AbortSignal,
): HTMLElement {
  const say = words[lang];
  const [output, result] = [h("textarea", { ...VERBATIM, rows: 1 }), h("div", { role: "status" })];
  let run: Run<Diagnosis> | undefined;
  const forget = () => {
    run?.cancel();
    fill(result);
  };
  playback.on(["board"], forget, signal);
  problem.addEventListener("change", forget);
  signal.addEventListener("abort", forget);
  output.addEventListener("input", () => {
    output.rows = Math.min(output.value.split("\n").length, 4);
  });

  function report({ verdict, message, mistakes }: Diagnosis): void {
    const isRight = verdict.finding.code === "right";
    const causes = exhibits
      .filter(({ mistake }) => mistakes.includes(mistake))
      .map((exhibit) => button(describeMistake(exhibit, lang)[0], () => showMistake(exhibit.mistake)));
    const finding = describeFinding(verdict.finding, message, lang);
    const details = [
      h("p", {}, `${say.expected} `, h("span", { class: "code" }, verdict.expected.replace("\n", " "))),
      h("p", {}, causes.length ? say.causes : say.noCause),
      h("div", { class: "row" }, ...causes),
    ];
    const headline = h(
      "p",
      { class: isRight ? "" : "error" },
      h("strong", {}, isRight ? say.right : say.wrong),
      ` ${finding}`,
    );
    fill(result, h("div", { class: "notice stack" }, headline, ...(isRight ? [] : details)));
    if (verdict.moves === null) return;
    playback.setMode("watch");
    playback.show(verdict.moves, "given");
    playback.timeline.play();
  }

  const onsubmit = async (event: Event) => {
    event.preventDefault();
    forget();
    try {
      run = new Run(
        inWorker("check", problem.value as Problem, playback.sheet.board, withinLimit(output.value)),
        report,
      );
      await run.go(Infinity);
    } catch (error) {
      fill(result, h("p", { class: "error" }, describeError(error, lang)));
    }
  };
  const outputField = field(say.output, output);
  outputField.classList.add("wide");
  const fields = [field(say.problem, problem), outputField, h("button", { class: "primary" }, say.check)];
  return h("form", { class: "stack", onsubmit }, h("div", { class: "row fields" }, ...fields), result);
}
