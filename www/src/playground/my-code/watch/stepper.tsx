// A watched program at one step: its line, its pieces, its variables and its states, with the explorer's controls.
import { useState } from "preact/hooks";
import type { Strides } from "../../../engine/trace.ts";
import { PACES, type Stepping, stepKeys, Transport } from "../../../explorer/transport.tsx";
import { boardName, marbleCells } from "../../../player/view/narration.ts";
import { words as playerWords } from "../../../player/view/words.ts";
import { handleKeys } from "../../../ui/keys.ts";
import { usePageKeys } from "../../../ui/use-page-keys.ts";
import type { CodeScreenProps } from "../props.ts";
import type { Analysis } from "../recording/order.ts";
import { FalseStepSentence } from "../result/false-step.tsx";
import { SourceLine } from "../result/messages.tsx";
import { NO_PIECES, wholeBoard } from "../result/placement.ts";
import { MarbleSpots, PlacementBoard } from "../result/placement-view.tsx";
import { words as resultWords } from "../result/words.ts";
import { States } from "./states.tsx";
import { type ShownStep, wantedStep } from "./use-shown-step.ts";
import { Variables } from "./variables.tsx";
import { words } from "./words.ts";

const MOST_OUTPUT_CHARACTERS = 40;

interface Props extends CodeScreenProps {
  shown: ShownStep;
}

/** The long jumps go from state to state, and the longest stop at the false step on their way. */
function stridesFrom(step: number, { states, falseStep, lastStep }: Analysis): Strides {
  const falseAt = falseStep?.step ?? step;
  const stateSteps = states.map((state) => state.step);
  return {
    back_over: stateSteps.filter((at) => at < step).at(-1) ?? 0,
    over: stateSteps.find((at) => at > step) ?? lastStep,
    previous_win: falseAt < step ? falseAt : 0,
    next_win: falseAt > step ? falseAt : lastStep,
  };
}

function describeStep({ shown: { analysis, step, moment }, lang }: Props): string {
  const { states, lastStep, isCut, pieces, run } = analysis;
  const say = words[lang];
  if (step === lastStep) {
    const output = run.output.trim().slice(0, MOST_OUTPUT_CHARACTERS);
    if (isCut) return say.cut;
    return output ? say.printed(output) : say.ended;
  }
  if (!pieces) return resultWords[lang].notFound;
  return moment.state === null ? "" : say.onState(moment.state + 1, states[moment.state]?.depth ?? 0);
}

export function Stepper(props: Props) {
  const { shown, page, state, actions, lang, theme } = props;
  const { analysis, moment } = shown;
  const { board, falseStep, lastStep, states } = analysis;
  const say = words[lang];
  const [isPlaying, setIsPlaying] = useState(false);
  const step = wantedStep(page, analysis);
  const stepping: Stepping = {
    step,
    last: lastStep,
    isPlaying,
    strides: stridesFrom(step, analysis),
    strideNames: say.strides,
    playNames: say,
    pace: PACES["breadth-first"],
    onStep(to, plays = false) {
      actions.stepWatch(to);
      setIsPlaying(plays);
    },
  };
  const keys = stepKeys(stepping);
  usePageKeys(keys);
  const figure = wholeBoard(board, theme);
  const pieces = moment.pieces ?? NO_PIECES;
  const narrate = playerWords[lang];
  // A false step that lies beyond the record is given its last step, where only a loop without end can be seen.
  const isBeyondRecord = analysis.isCut && shown.step === lastStep && falseStep?.kind !== "stuck";
  const isFalse = falseStep?.step === shown.step && !isBeyondRecord;
  return (
    <div class="explorer-box">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside */}
      <div class="explorer" data-step={shown.step} onKeyDown={handleKeys(keys)}>
        <Transport {...stepping} count={say.stepCount(step + 1, lastStep + 1)} isVisible lang={lang} />
        <p class="sentence" data-is-false={isFalse} role="status" aria-live={isPlaying ? "off" : "polite"}>
          {isFalse ? <FalseStepSentence falseStep={falseStep} lang={lang} /> : describeStep(props)}
        </p>
        <div class="current-line">
          <span class="heading">{say.aboutToRun}</span>
          <SourceLine lang={lang} source={page.code.source} line={moment.line} />
        </div>
        <div class="watched-moment">
          <div
            class="watched-board"
            role="img"
            aria-label={`${boardName(board, narrate)}. ${marbleCells(pieces, narrate)}`}
          >
            <PlacementBoard figure={figure} pieces={pieces} />
            <MarbleSpots {...pieces} />
          </div>
          <Variables variables={moment.variables} lang={lang} />
        </div>
        {states.length > 0 && (
          <States
            states={states}
            current={moment.state}
            step={shown.step}
            isRecursive={analysis.isRecursive}
            figure={{ ...figure, coords: undefined }}
            onStep={stepping.onStep}
            lang={lang}
            theme={theme}
            reducesMotion={state.reducesMotion}
          />
        )}
      </div>
    </div>
  );
}
