// The first false step of a failing program: a sentence, two boards, and the student's own lines.
import { useMemo } from "preact/hooks";
import type { FalseStep, Shown } from "../../../engine/tools.ts";
import { writeFence } from "../../../engine/writing.ts";
import { workOnFigure } from "../../../player/state/player.ts";
import { Button } from "../../../ui/controls.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import type { Lang } from "../../../ui/i18n.ts";
import type { CodeProps } from "../props.ts";
import type { Analysis } from "../recording/order.ts";
import { Contrast, labelledOutput } from "./contrast.tsx";
import { EmbedButton } from "./embed-button.tsx";
import { outputsOf } from "./example.tsx";
import { falseStepRuns, runAsFigure } from "./false-step-runs.ts";
import { describeFalseStep } from "./false-step-words.ts";
import { SourceLine } from "./messages.tsx";
import { wholeBoard } from "./placement.ts";
import { words } from "./words.ts";

/** The arrows of a longer run would hide its last tilt. */
const MOST_ARROWS = 5;

interface Props extends CodeProps {
  falseStep: FalseStep;
  /** The run that failed. */
  example: Shown;
  /** The run in which it was found, which has only the example's failing board. */
  watched: Analysis;
  /** What is in the editor, if the finding is about that. */
  source: string | null;
}

export function FalseStepSentence({ falseStep, lang }: { falseStep: FalseStep; lang: Lang }) {
  const parts = describeFalseStep(falseStep, lang).split("`");
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

export function FalseStepView(props: Props) {
  const { falseStep, example, watched, source, state, actions, lang, theme } = props;
  const say = words[lang];
  const runs = useMemo(() => falseStepRuns(falseStep, example.board, lang), [falseStep, lang]);
  const { board, balls, right, wrong } = runs;
  const longest = Math.max(right.moves.length, wrong.moves.length);
  // The boards rest at the tilt that the program leaves out. Where it makes that tilt too, only the ends differ.
  const leftOut = right.markedStep ?? 0;
  const restsAt = leftOut > wrong.moves.length ? leftOut : longest;
  const { expected, got: printed } = outputsOf(props);
  const got = example.count === 1 ? printed : watched.run.output.trim();
  const sentence = describeFalseStep(falseStep, lang).replaceAll("`", "");
  const rightFigure = runAsFigure(runs, right, right.title);
  const wrongFigure = runAsFigure(runs, wrong, sentence);
  const wrongWork = workOnFigure(board, wrongFigure.moves, wrongFigure.options, wrongFigure.step);
  // A post's figure has no way to show a piece off the board, or a maze's ball out of its place.
  const canEmbed = !wrong.endsWith;
  return (
    <section class="stack" data-false-step={falseStep.kind} data-lines={falseStep.lines.join(" ")}>
      <div class="finding" role="status">
        <strong>{say.falseStep}</strong>
        <p>
          <FalseStepSentence falseStep={falseStep} lang={lang} />
        </p>
      </div>
      <Contrast
        board={board}
        look={{ ...wholeBoard(board, theme), balls, route: longest > MOST_ARROWS ? "last" : "past" }}
        right={{ ...right, output: labelledOutput(say.expected, expected) }}
        wrong={{ ...wrong, output: example.verdict && labelledOutput(say.got, got) }}
        restsAt={restsAt}
        playsAtOnce
        reducesMotion={state.reducesMotion}
        lang={lang}
        theme={theme}
      >
        {source !== null && (
          <Button class="primary" onPress={() => actions.startWatch(watched.input)}>
            {say.watchFromHere}
          </Button>
        )}
        {canEmbed && <EmbedButton {...props} work={wrongWork} />}
        {canEmbed && (
          <CopyButton
            class="quiet"
            label={say.copyBoth}
            text={[rightFigure, wrongFigure].map(writeFence).join("\n\n")}
            lang={lang}
          />
        )}
      </Contrast>
      {falseStep.lines.length > 0 && (
        <figure class="own-lines stack">
          <figcaption>{say.yourLines}</figcaption>
          {falseStep.lines.map((line) => (
            <SourceLine key={line} lang={lang} source={source} line={line} />
          ))}
        </figure>
      )}
    </section>
  );
}
