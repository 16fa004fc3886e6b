// The search for a report's first false step, and what is said while it has found none.
import type { Diagnosis } from "../../../engine/tools.ts";
import { Button } from "../../../ui/controls.tsx";
import { programLanguage } from "../current.ts";
import type { CodeProps } from "../props.ts";
import type { CodeState, ProgramWatch } from "../state.ts";
import { analysisIn, currentFinding } from "../watching.ts";
import { words } from "./words.ts";

/** The search that belongs to this diagnosis. Like the verdict, it stays on screen while the code is edited. */
export function findingAbout(page: CodeState, { example }: Diagnosis): ProgramWatch | null {
  const { finding } = page;
  const isOfSameRoute = (finding?.order.language === "java") === (programLanguage(page) === "java");
  return isOfSameRoute && finding?.order.inputs[0].input === example?.alone ? finding : null;
}

function whyNone(finding: ProgramWatch, { page, lang }: CodeProps): string {
  const say = words[lang];
  if (finding.status === "running" && currentFinding(page)) return say.following;
  if (finding.status !== "done") return say.notFollowed;
  const { result } = finding;
  if ("whyNot" in result) return say.whyNot[result.whyNot];
  return result.pieces ? say.noFalseStep : say.notFound;
}

/** It takes the room of the false step's sentence, so that nothing moves when that arrives. */
export function NoFalseStep(props: CodeProps & { finding: ProgramWatch }) {
  const { finding, page, actions, lang } = props;
  const say = words[lang];
  const analysis = analysisIn(currentFinding(page));
  return (
    <div class="finding none" data-finding={finding.status}>
      <p>{whyNone(finding, props)}</p>
      {analysis && !analysis.pieces && (
        <Button onPress={() => actions.startWatch(analysis.input)}>{say.watchAndPick}</Button>
      )}
    </div>
  );
}
