// "My program printed…"
import { type Mistake, type Problem, problems_of } from "../../engine/page.ts";
import type { Diagnosis, MistakeExample } from "../../engine/tools.ts";
import type { PageProps } from "../../page/props.ts";
import { checkOf, problemOf } from "../../page-state/checking.ts";
import { boardOf, shapeOf } from "../../state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { ErrorLine, Field, submitting, VERBATIM } from "../../ui/widgets.tsx";
import { TITLES } from "../board/words.ts";
import { describeFinding, describeMistake, words } from "./words.ts";

type Props = PageProps & { examples: MistakeExample[] };

export function OutputCheck(props: Props) {
  const { page, state, actions, lang } = props;
  const say = words[lang];
  const problem = problemOf(page);
  const { output } = page.code;
  const result = checkOf(page)?.result;
  const checkOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    actions.startCheck();
  };
  return (
    <form class="stack" onSubmit={submitting(actions.startCheck)}>
      <Field label={say.problem}>
        <select
          value={problem}
          onChange={(event) => actions.changeCode({ problem: event.currentTarget.value as Problem })}
        >
          {problems_of(shapeOf(boardOf(state)).kind).map((number) => (
            <option key={number} value={number}>{`${number} ${TITLES[number]}`}</option>
          ))}
        </select>
      </Field>
      <div class="with-button">
        <Field label={say.output}>
          <textarea
            {...VERBATIM}
            rows={Math.min(output.split("\n", 4).length, 4)}
            value={output}
            onInput={(event) => actions.changeCode({ output: event.currentTarget.value })}
            onKeyDown={checkOnEnter}
          />
        </Field>
        <button type="submit" class="primary">
          {say.check}
        </button>
      </div>
      <div role="status">
        {result?.status === "failed" && <ErrorLine error={result.error} lang={lang} />}
        {result?.status === "done" && <Verdict {...props} diagnosis={result.value} />}
      </div>
    </form>
  );
}

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Verdict({ actions, lang, examples, diagnosis }: Props & { diagnosis: Diagnosis }) {
  const say = words[lang];
  const { verdict, message, mistakes } = diagnosis;
  if (verdict.finding.code === "right") {
    return (
      <p class="notice verdict" ref={bringIntoSight}>
        <strong>{say.right}</strong>
      </p>
    );
  }
  const showMistake = (mistake: Mistake) => {
    actions.changeCode({ mistake });
    bringIntoSight(document.querySelector(".pair"));
  };
  const causes = examples.filter(({ mistake }) => mistakes.includes(mistake));
  return (
    <div class="notice warning verdict stack" ref={bringIntoSight}>
      <p class="error">
        <strong>{say.wrong}</strong> {describeFinding(verdict.finding, message, lang)}
      </p>
      <p>
        {say.expected} <span class="code">{verdict.expected.replace("\n", " ")}</span>
      </p>
      <p>{mistakes.length > 0 ? say.causes : say.noCause}</p>
      <div class="row">
        {causes.map((example) => (
          <Button key={example.mistake} onPress={() => showMistake(example.mistake)}>
            {describeMistake(example, lang)[0]}
          </Button>
        ))}
      </div>
    </div>
  );
}
