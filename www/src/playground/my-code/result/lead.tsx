// The head of a report: its verdict, its one sentence, and its advice.
import type { ComponentChildren } from "preact";
import type { Advice, Diagnosis } from "../../../engine/tools.ts";
import { Button } from "../../../ui/controls.tsx";
import { describeAdvice, describeFinding } from "../diagnosis-words.ts";
import type { CodeProps } from "../props.ts";
import { causeTitle } from "./cause.tsx";
import { words } from "./words.ts";

export interface LeadProps extends CodeProps {
  diagnosis: Diagnosis;
  /** The time that one run was allowed. */
  limitMs: number;
}

/**
 * The verdict, and the one sentence that says most: a named mistake, or else advice about the failure
 * that is shown, or else what happened.
 * `children` stand between that and the rest of the advice.
 */
export function Lead({ children, ...props }: LeadProps & { children: ComponentChildren }) {
  const { diagnosis, actions, lang } = props;
  const { conclusion, example, advice, causes, other_problem: other } = diagnosis;
  const say = words[lang];
  const [cause] = causes;
  const advised = (isAside: boolean) =>
    advice.filter(({ value }) => isBesideFailure(value, diagnosis) === isAside).map((one) => describeAdvice(one, lang));
  const happened = verdictSentence(props);
  // The boards of a cause show what happened, but for which of several mazes it was.
  const isShownByBoards = cause && example?.verdict && example.count === 1;
  const texts = [...advised(false), isShownByBoards ? "" : happened, ...advised(true)].filter(Boolean);
  const [lead, ...rest] = cause ? [causeTitle({ ...props, pair: cause }), ...texts] : withFirstSentenceApart(texts);
  const runAsOther = () => {
    if (other) actions.changeCode({ problem: other });
    actions.startTest();
  };
  return (
    <>
      <div role="status">
        <h2>{conclusion === "inconclusive" && example ? say.notJudged : say.conclusions[conclusion]}</h2>{" "}
        {cause && <span class="aside">{say.cause}</span>}
        <p class="lead">{lead}</p>
      </div>
      {children}
      {rest.map((sentence, index) => (
        <p key={index} class={cause ? "notice warning" : ""}>
          {sentence}
        </p>
      ))}
      {other && (
        <div class="row">
          <Button onPress={runAsOther}>{say.switchTo(other)}</Button>
        </div>
      )}
    </>
  );
}

/** Whether the advice is about something else than the failure that is shown. */
function isBesideFailure(advice: Advice, { conclusion, example }: Diagnosis): boolean {
  if (!example?.has_failed || conclusion === "inconclusive") return false;
  if (advice === "too_slow" || advice === "never_ends") return conclusion !== "timed_out";
  return advice === "extra_output" || advice === "input_ignored";
}

function withFirstSentenceApart([first = "", ...others]: string[]): string[] {
  const end = first.indexOf(". ") + 1;
  return end === 0 ? [first, ...others] : [first.slice(0, end), first.slice(end + 1), ...others];
}

function verdictSentence({ diagnosis: { conclusion, example, boards, advice }, limitMs, lang }: LeadProps): string {
  const say = words[lang];
  if (!example) return conclusion === "passed" ? say.rightOnAll(boards) : say.tooFew(boards);
  const { run, verdict, finding, count, index } = example;
  if (run.ending.name === "timed_out") {
    const stopped = say.timedOut(limitMs / 1000);
    return advice.length > 0 ? stopped : `${stopped} ${say.lookForLoop}`;
  }
  if (run.ending.name === "crashed") return say.crashes[run.ending.cause as keyof typeof say.crashes] ?? "";
  if (conclusion === "inconclusive" || !verdict) return "";
  if (!example.has_failed) return say.onlyPrints(boards);
  const described = describeFinding(verdict.finding, finding, lang);
  return count > 1 ? `${described} ${say.ofSeveral(index + 1, count)}` : described;
}
