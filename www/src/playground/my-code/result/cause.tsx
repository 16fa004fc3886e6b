// A mistake of the catalogue: what it is, its run beside the right one, and an example of its code.
import type { ComponentChildren } from "preact";
import type { CatalogueEntry, SideBySide } from "../../../engine/tools.ts";
import { type Work, workOnFigure } from "../../../player/state/player.ts";
import { ExampleCode } from "../example-code.tsx";
import { describeMistake } from "../mistake-words.ts";
import type { CodeProps } from "../props.ts";
import { causeWords } from "./cause-words.ts";
import { Contrast, labelledOutput } from "./contrast.tsx";
import { EmbedButton } from "./embed-button.tsx";
import { words } from "./words.ts";

export interface CauseProps extends CodeProps {
  pair: SideBySide;
}

function entriesIn({ catalogue, pair }: CauseProps): CatalogueEntry[] {
  return catalogue.filter(({ mistake }) => pair.flaws.some((flaw) => flaw.mistake === mistake));
}

/** A sentence for each of its mistakes. */
export function causeTitle(props: CauseProps): string {
  const titles = entriesIn(props).map((entry) => `${describeMistake(entry, props.lang)[0]}.`);
  return titles.join(" ");
}

export function CauseExplanation(props: CauseProps) {
  return (
    <>
      {entriesIn(props).map((entry) => (
        <p key={entry.mistake} data-mistake={entry.mistake}>
          {describeMistake(entry, props.lang)[1]}
        </p>
      ))}
    </>
  );
}

interface RunsProps extends CauseProps {
  playsAtOnce: boolean;
  /** A right output, and a real program's. Without them, the models' outputs are shown. */
  outputs?: { expected: string; got: string };
  children?: ComponentChildren;
}

export function CauseRuns(props: RunsProps) {
  const { pair, outputs, playsAtOnce, state, lang, theme, children } = props;
  const { board, right, mistaken, parting, step } = pair;
  const say = { ...words[lang], ...causeWords[lang] };
  const claimsWin = mistaken.outcome === "won";
  const isFalseWin = claimsWin && right.outcome !== "won";
  const sentences = [say.partings[parting](step)];
  if (isFalseWin)
    sentences.push(mistaken.moves.length === step ? say.falseWinThere : say.falseWin(mistaken.moves.length));
  return (
    <Contrast
      key={[board, mistaken.moves, mistaken.stops].join()}
      sentence={sentences.join(" ")}
      isSentenceBelow={outputs !== undefined}
      board={board}
      right={{
        title: say.rightRun,
        output: outputs ? labelledOutput(say.expected, outputs.expected) : labelledOutput(say.outputs, right.output),
        moves: right.moves,
        ending: right.outcome === "won" ? say.winsIn(right.moves.length) : say.noWin[right.outcome],
        markedStep: parting === "gave_up" ? undefined : step,
      }}
      wrong={{
        title: say.mistakenRun,
        output: outputs ? labelledOutput(say.got, outputs.got) : labelledOutput(say.outputs, mistaken.output),
        moves: mistaken.moves,
        stops: mistaken.stops,
        ending: isFalseWin ? say.takenForWin : claimsWin ? say.winsIn(mistaken.moves.length) : say.endings[parting],
        claimsWin,
        // The marbles end just as they do in a lost game, so only a label can show what is different.
        marks:
          parting === "loss_missed" && pair.hole ? `${pair.hole.row},${pair.hole.col}=${say.lossMissed}` : undefined,
        markedStep: step,
      }}
      restsAt={pair.clearest_step}
      playsAtOnce={playsAtOnce}
      reducesMotion={state.reducesMotion}
      lang={lang}
      theme={theme}
    >
      <EmbedButton {...props} work={mistakeWork(pair, causeTitle(props))} />
      {children}
    </Contrast>
  );
}

/** The mistaken run as a figure, which starts at the tilt where it parts from the right one. */
function mistakeWork({ board, mistaken, step: partingStep }: SideBySide, caption: string): Work {
  const { moves } = mistaken;
  // With no moves, any other view would show the solver's.
  if (moves === "") return workOnFigure(board, null, { view: "bare", caption });
  const step = Math.min(partingStep, moves.length);
  const stops = mistaken.stops ? { stops: mistaken.stops } : {};
  return workOnFigure(board, moves, { step: String(step), caption, route: "past", ...stops }, step);
}

export function CauseCode(props: CauseProps) {
  return (
    <figure class="example-code stack">
      <figcaption>{words[props.lang].exampleCode}</figcaption>
      {entriesIn(props).map((entry) => (
        <div key={entry.mistake} class="difference">
          <del>
            <ExampleCode code={entry.wrong_code} />
          </del>
          <ins>
            <ExampleCode code={entry.right_code} />
          </ins>
        </div>
      ))}
    </figure>
  );
}
