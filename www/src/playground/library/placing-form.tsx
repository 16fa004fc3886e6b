// The form that keeps the walls of the board being edited, and places the pieces for so many tilts.
import { boardShape, currentBoard } from "../../player/state/select.ts";
import { submitting } from "../../ui/widgets.tsx";
import { anySeed, DemandChoices, NumberField, SIDES } from "./generator-fields.tsx";
import { GeneratorResult } from "./generator-result.tsx";
import { generatorWords } from "./generator-words.ts";
import type { GeneratorProps } from "./props.ts";

export function PlacingForm(props: GeneratorProps) {
  const { page, state, actions, lang } = props;
  const say = generatorWords[lang];
  const board = currentBoard(state);
  const { kind, rows, cols } = boardShape(board);
  const run = page.generatorRun?.order.walls ? page.generatorRun : null;
  const isRunning = run?.status === "running";
  const isPlaced = board === run?.best?.board;
  // What was said of other walls may not be true of these.
  const showsRun = isRunning || isPlaced || board === run?.order.walls;
  if (Math.max(rows, cols) > SIDES.max && !isRunning) return <p class="aside">{say.tooLarge(SIDES.max)}</p>;
  const submit = () => (isRunning ? actions.stopGenerator() : actions.startPlacing(anySeed()));
  return (
    <form class="stack" noValidate={isRunning} onSubmit={submitting(submit)}>
      <DemandChoices {...props} kind={kind} />
      <div class="row placing">
        <NumberField {...props} name="tilts" />
        <button type="submit" class="primary steady">
          {isRunning ? say.stop : say.place}
        </button>
      </div>
      {run && showsRun && <GeneratorResult {...props} run={run} />}
      {isPlaced && <p class="aside">{say.aboutPlacing}</p>}
    </form>
  );
}
