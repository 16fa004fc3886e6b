// The first panel: what the judge expects, and a field that plays any sequence.
import { fill, h, setText } from "../dom.ts";
import { faultOf } from "../engine/core.ts";
import { judge_objection, PROBLEMS } from "../engine/full.ts";
import type { App, Panel } from "../kit/app.ts";
import { aside, field, section, table, VERBATIM } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";
import { words } from "./words.ts";

export const answerPanel: Panel = (app, signal) => {
  const say = words[app.lang];
  const judge = h("div", { class: "stack judge" });
  app.playback.on(["answer"], () => fill(judge, outputs(app), ...remarks(app).map(aside)), signal);
  return h("div", { class: "sections" }, section(say.judge, judge), sequenceForm(app), aside(say.tips));
};

function outputs({ lang, playback }: App): HTMLElement {
  const say = words[lang];
  const output = (problem: string) => h("span", { class: "code" }, playback.answer?.expected?.[problem] ?? "–");
  return table(
    [say.problem, say.asks, say.output],
    PROBLEMS[playback.sheet.kind].map((problem) => [problem, say.questions[problem], output(problem)]),
  );
}

function remarks({ lang, playback: { answer, sheet, fault } }: App): string[] {
  const [say, solution] = [words[lang], answer?.solution];
  const problem = sheet.kind === "maze" ? "10218" : "13460";
  const output = answer?.expected?.[problem] ?? "";
  const isOver = solution?.status === "solved" && solution.shortest && ["-1", "XHAE"].includes(output);
  const objection = fault ? undefined : judge_objection(sheet.board);
  return [
    ...(isOver ? [say.overTen(solution.moves.length, problem, output)] : []),
    ...(objection ? [`${say.objection} ${say.objections[objection]}`] : []),
  ];
}

function sequenceForm({ lang, playback, reveal }: App): HTMLElement {
  const say = words[lang];
  const input = h("input", { ...VERBATIM, type: "text", placeholder: "LDRU", required: true });
  const message = h("p", { class: "error", role: "alert" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    playback.setMode("watch");
    const fault = playback.fault ?? faultOf(() => playback.show(input.value, "given"));
    setText(message, fault ? describeError(fault, lang) : "");
    if (fault) return;
    playback.timeline.play();
    reveal();
  };
  return h(
    "form",
    { onsubmit },
    h("div", { class: "copy-box" }, field(say.sequence, input), h("button", {}, say.playIt)),
    message,
  );
}
