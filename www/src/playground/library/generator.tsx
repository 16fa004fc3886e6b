// The generator's form. It makes a board that needs so many tilts, or the hardest that can be found.
import { Choice } from "../../ui/controls.tsx";
import { Field, submitting, VERBATIM } from "../../ui/widgets.tsx";
import { words as frameWords } from "../frame/words.ts";
import { anySeed, DemandChoices, NumberField } from "./generator-fields.tsx";
import { GeneratorResult } from "./generator-result.tsx";
import { generatorWords } from "./generator-words.ts";
import type { LibraryProps } from "./props.ts";

export function GeneratorList(props: LibraryProps) {
  const { page, actions, lang } = props;
  const form = page.generatorForm;
  const run = page.generatorRun?.order.walls ? null : page.generatorRun;
  const say = generatorWords[lang];
  const isRunning = run?.status === "running";
  const kinds = (["marble", "maze"] as const).map((kind) => [kind, frameWords[lang].kinds[kind]] as const);
  const goals = (["exact", "hardest"] as const).map((goal) => [goal, say.goals[goal]] as const);
  const submit = () => (isRunning ? actions.stopGenerator() : actions.startGenerator(anySeed()));
  return (
    <form class="stack" noValidate={isRunning} onSubmit={submitting(submit)}>
      <div class="row">
        <Choice
          label={say.puzzle}
          options={kinds}
          chosen={form.kind}
          onChoose={(kind) => actions.changeGenerator({ kind })}
        />
        <Choice
          label={say.goal}
          options={goals}
          chosen={form.goal}
          onChoose={(goal) => actions.changeGenerator({ goal })}
        />
      </div>
      <div class="row">
        <NumberField {...props} name="rows" />
        <NumberField {...props} name="cols" />
        <NumberField {...props} name="tilts" isDisabled={form.goal === "hardest"} />
      </div>
      <DemandChoices {...props} kind={form.kind} />
      <div class="with-button">
        <Field label={say.seed}>
          <input
            {...VERBATIM}
            type="text"
            placeholder={say.random}
            value={form.seed}
            onInput={(event) => actions.changeGenerator({ seed: event.currentTarget.value })}
          />
        </Field>
        <button type="submit" class="primary steady">
          {isRunning ? say.stop : say.start}
        </button>
      </div>
      {run && <GeneratorResult {...props} run={run} />}
      <p class="aside">{say.about}</p>
    </form>
  );
}
