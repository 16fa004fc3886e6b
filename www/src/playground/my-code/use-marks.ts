// What is marked in the editor: the lines of a watched step, or else those of the result.
import { useMemo } from "preact/hooks";
import type { Lang } from "../../ui/i18n.ts";
import { programLanguage } from "./current.ts";
import type { MarkedSource } from "./editing/code-box.tsx";
import type { LineMark } from "./editing/line-marks.ts";
import type { CodeScreenProps } from "./props.ts";
import type { Analysis } from "./recording/order.ts";
import { words } from "./result/words.ts";
import { marksFor } from "./source-lines.ts";
import type { PosedSource } from "./state.ts";
import type { ShownStep } from "./watch/use-shown-step.ts";
import { analysisIn } from "./watching.ts";

function falseStepMarks(analysis: Analysis | null, lang: Lang): LineMark[] {
  const [likeliest, ...others] = analysis?.falseStep?.lines ?? [];
  if (likeliest === undefined) return [];
  const first: LineMark = { line: likeliest, kind: "error", message: words[lang].falseStep };
  return [first, ...others.map((line): LineMark => ({ line, kind: "suspect" }))];
}

function stepMarks({ moment, lineBefore }: ShownStep): LineMark[] {
  const running: LineMark = { line: moment.line, kind: "running" };
  return lineBefore === undefined || lineBefore === moment.line
    ? [running]
    : [running, { line: lineBefore, kind: "ran" }];
}

/** The false step comes first, and so is scrolled to. On one line, an error's own message says more. */
function together(falseSteps: LineMark[], others: LineMark[]): LineMark[] {
  const errorAt = (line: number) => others.find((mark) => mark.line === line && mark.kind === "error");
  return [...new Set([...falseSteps.map((mark) => errorAt(mark.line) ?? mark), ...others])];
}

export function useMarks({ page, lang }: CodeScreenProps, shown: ShownStep | null): MarkedSource | null {
  const { code, test, finding } = page;
  // Marks outlast an edit of other lines, but not a change of the problem or the language.
  const isSameQuestion = ({ problem, language }: PosedSource) =>
    problem === code.problem && language === programLanguage(page);
  const finished = test?.status === "done" && isSameQuestion(test.order) ? test : null;
  const found = finding && isSameQuestion(finding.order) ? analysisIn(finding) : null;
  return useMemo(() => {
    if (shown) return { source: code.source, marks: stepMarks(shown) };
    const source = found ? finding?.order.source : finished?.order.source;
    const marks = together(falseStepMarks(found, lang), finished ? marksFor(finished.result, lang) : []);
    return source === undefined ? null : { source, marks };
  }, [finished, found, shown, lang]);
}
