// "Why is my solution wrong?": running it, checking one output, the catalogue of mistakes, and the test pack.
import { loadTools, mistake_catalogue } from "../../engine/tools.ts";
import { Section } from "../../ui/widgets.tsx";
import { Catalogue } from "./catalogue.tsx";
import { programLanguage } from "./current.ts";
import { Editor } from "./editor.tsx";
import { awaitedInput } from "./java/records.tsx";
import { JavaRoute } from "./java/route.tsx";
import { OutputCheckForm } from "./output-check.tsx";
import type { CodeScreenProps } from "./props.ts";
import { TestPack } from "./test-pack.tsx";
import { TestView } from "./test-view.tsx";
import { useShownStep } from "./watch/use-shown-step.ts";
import { WatchView } from "./watch/watch-view.tsx";
import { currentWatching } from "./watching.ts";
import { words } from "./words.ts";

export async function loadCodeScreen() {
  await loadTools();
  const catalogue = mistake_catalogue();
  return function CodeScreen(given: CodeScreenProps) {
    const say = words[given.lang];
    const props = { ...given, catalogue };
    const watching = currentWatching(props.page);
    const shown = useShownStep(props.page);
    const awaitsRunner = Boolean(awaitedInput(props.page));
    return (
      <>
        <Editor {...props} shown={shown} />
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
        {props.drawer}
      </>
    );
  };
}
