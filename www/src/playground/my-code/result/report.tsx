// A diagnosis of a program: the cause in a sentence, then the board on which it fails, and then the rest.
import type { Shown, SideBySide } from "../../../engine/tools.ts";
import { describePattern, describeTrait } from "../diagnosis-words.ts";
import type { CodeProps } from "../props.ts";
import type { Warning } from "../runner/protocol.ts";
import { analysisIn } from "../watching.ts";
import { CauseCode, CauseExplanation, CauseRuns, causeTitle } from "./cause.tsx";
import { ExampleBoard, ExampleInput, ExamplePrints, outputsOf } from "./example.tsx";
import { FalseStepView } from "./false-step.tsx";
import { findingAbout, NoFalseStep } from "./finding.tsx";
import { Lead, type LeadProps } from "./lead.tsx";
import { Errors, Warnings } from "./messages.tsx";
import { words } from "./words.ts";

interface ReportProps extends LeadProps {
  warnings?: readonly Warning[];
  /** What is in the editor, if the diagnosis is of that. */
  source: string | null;
}

export function Report(given: ReportProps) {
  const finding = findingAbout(given.page, given.diagnosis);
  const analysis = analysisIn(finding);
  const falseStep = analysis?.falseStep ?? null;
  // The false step may have been found on another of the boards that failed.
  const watched = given.diagnosis.other_failures.find(({ input }) => falseStep && input === analysis?.input);
  const props = watched ? { ...given, diagnosis: { ...given.diagnosis, example: watched } } : given;
  const { diagnosis, warnings = [], source, lang } = props;
  const { conclusion, example, advice, causes } = diagnosis;
  const hasPassed = conclusion === "passed";
  const blamed = conclusion === "inconclusive" ? null : example;
  // Where a program was when its time ran out adds nothing to the lines in which it is stuck.
  const isTold = example?.run.ending.name === "timed_out" && falseStep?.kind === "stuck";
  const errors = example && example.run.ending.name !== "exited" && !isTold ? example.run.errors : "";
  return (
    <div class="report stack" data-verdict={conclusion} data-advice={advice.map((one) => one.value).join(" ")}>
      <Lead {...props}>
        {finding && !falseStep && <NoFalseStep {...props} finding={finding} />}
        {blamed && analysis && falseStep && (
          <FalseStepView {...props} falseStep={falseStep} example={blamed} watched={analysis} />
        )}
      </Lead>
      {errors && <Errors lang={lang} errors={errors} source={source} shownLines={falseStep?.lines} />}
      {!hasPassed && <Warnings lang={lang} warnings={warnings} source={source} hasFailed />}
      {blamed && <Failure {...props} example={blamed} hasBoards={falseStep !== null} />}
      {causes.slice(1).map((pair, index) => (
        <OtherCause {...props} key={index} pair={pair} />
      ))}
      <Counts {...props} />
      {hasPassed && <Warnings lang={lang} warnings={warnings} source={source} hasFailed={false} />}
    </div>
  );
}

/** The board is shown once: by the false step, or else in the cause's two runs, or else alone. */
function Failure(props: ReportProps & { example: Shown; hasBoards: boolean }) {
  const { hasBoards } = props;
  const [cause] = props.diagnosis.causes;
  // A run that crashed or hung gave no answer for a mistake to explain.
  const isExplained = cause && props.example.verdict;
  return (
    <>
      {!hasBoards && isExplained && <CauseRuns {...props} pair={cause} outputs={outputsOf(props)} playsAtOnce />}
      {!hasBoards && !isExplained && <ExampleBoard {...props} />}
      {cause && <CauseExplanation {...props} pair={cause} />}
      {(cause || hasBoards) && (
        <div class="cause-details">
          {cause && <CauseCode {...props} pair={cause} />}
          {(isExplained || hasBoards) && <ExampleInput {...props} />}
        </div>
      )}
      <ExamplePrints {...props} />
    </>
  );
}

function OtherCause(props: CodeProps & { pair: SideBySide }) {
  return (
    <details class="folded">
      <summary>{words[props.lang].otherCause(causeTitle(props))}</summary>
      <div class="stack">
        <CauseExplanation {...props} />
        <CauseRuns {...props} playsAtOnce={false} />
        <CauseCode {...props} />
      </div>
    </details>
  );
}

/** Which boards were tried, or which of them failed. */
function Counts({ diagnosis, lang }: ReportProps) {
  const { conclusion, coverage, patterns, causes, advice, candidates, failed_boards: failed, boards } = diagnosis;
  const say = words[lang];
  const hasPassed = conclusion === "passed";
  const lines = hasPassed
    ? coverage.map(([kind, count]) => say.boardsThat(count, describeTrait(kind, lang)))
    : patterns.map((pattern) => describePattern(pattern, lang));
  if (conclusion === "wrong_answer" && causes.length + advice.length + candidates.length === 0) lines.push(say.noCause);
  if (lines.length === 0) return null;
  return (
    <details class="folded">
      <summary>{hasPassed ? say.coverage : say.failsOn(failed, boards)}</summary>
      <ul class="counts">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
