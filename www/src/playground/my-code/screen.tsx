// "Why is my solution wrong?": running it, checking one output, the catalogue of mistakes, and the test pack.
import { loadTools, mistake_catalogue } from "../../engine/tools.ts";
import { Section } from "../../ui/widgets.tsx";
import { loadedOnce, NotLoaded } from "../frame/lazy.tsx";
import { Catalogue } from "./catalogue.tsx";
import { programLanguage } from "./current.ts";
import { Editor } from "./editor.tsx";
import { awaitedInput } from "./java/records.tsx";
import { JavaRoute } from "./java/route.tsx";
import { OutputCheckForm } from "./output-check.tsx";
import type { CodeProps, CodeScreenProps } from "./props.ts";
import { TestPack } from "./test-pack.tsx";
import { TestView } from "./test-view.tsx";
import { type ShownStep, useShownStep } from "./watch/use-shown-step.ts";
import { WatchView } from "./watch/watch-view.tsx";
import { currentWatching } from "./watching.ts";
import { words } from "./words.ts";

const useCatalogue = loadedOnce(async () => {
  await loadTools();
  return mistake_catalogue();
});

/** The tools are most of the download, so the student may paste and run a program while they come. */
export function CodeScreen(props: CodeScreenProps) {
  const { page, lang } = props;
  const shown = useShownStep(page);
  const catalogue = useCatalogue();
  return (
    <>
      <Editor {...props} shown={shown} hasTools={catalogue.status === "done"} />
      {catalogue.status === "done" ? (
        <ResultsAndOtherWays {...props} catalogue={catalogue.value} shown={shown} />
      ) : (
        <NotLoaded status={catalogue.status} lang={lang} />
      )}
      {props.drawer}
    </>
  );
}

function ResultsAndOtherWays({ shown, ...props }: CodeProps & { shown: ShownStep | null }) {
  const say = words[props.lang];
  const watching = currentWatching(props.page);
  const awaitsRunner = Boolean(awaitedInput(props.page));
  return (
    <>
      <div class={awaitsRunner ? "stack with-runner" : "stack"}>
        {watching && <WatchView {...props} watching={watching} shown={shown} />}
        <div class="test-view stack" hidden={watching !== null && !awaitsRunner}>
          {programLanguage(props.page) === "java" ? <JavaRoute {...props} /> : <TestView {...props} />}
        </div>
      </div>
      <div class="other-ways stack">
        <Section title={say.printed}>
          <OutputCheckForm {...props} />
        </Section>
        <Section title={say.pack}>
          <TestPack {...props} />
        </Section>
      </div>
      <div class="other-ways">
        <Section title={say.catalogue}>
          <Catalogue {...props} />
        </Section>
      </div>
    </>
  );
}
