// Edit's panel: what is done to the whole board, and the text box that stays in step with it.
import { DIRECTIONS } from "../../engine/core.ts";
import { boardShape, currentBoard, currentWork, firstLabel } from "../../player/state/select.ts";
import { Button, Choice, ICONS, Icon, IconButton } from "../../ui/controls.tsx";
import { describeError } from "../../ui/error-words.ts";
import { Field, VERBATIM } from "../../ui/widgets.tsx";
import { isPlainFigure } from "../frame/figure-list.ts";
import { PAGE_ICONS } from "../frame/icons.ts";
import { figuresIn } from "../library/pasting.ts";
import { describeRead } from "../library/read-words.ts";
import { SaveForm } from "../library/save-form.tsx";
import { KeepWalls } from "./keep-walls.tsx";
import type { BoardScreenProps } from "./props.ts";
import { SideStepper } from "./side-stepper.tsx";
import { SYMMETRIES } from "./tools.ts";
import { words } from "./words.ts";

export function EditPanel(props: BoardScreenProps) {
  const { state, actions, lang } = props;
  const say = words[lang];
  const { rows, cols } = boardShape(currentBoard(state));
  const symmetries = SYMMETRIES.map((name) => [name, say.symmetries[name]] as const);
  return (
    <div class="stack edit-panel">
      <div class="new-and-save">
        <Button onPress={actions.newBoard}>{say.newBoard}</Button>
        <SaveForm {...props} />
      </div>
      <div class="row">
        <SideStepper lang={lang} label={say.rows} value={rows} onChange={(to) => actions.resizeBoard(to, cols)} />
        <SideStepper lang={lang} label={say.cols} value={cols} onChange={(to) => actions.resizeBoard(rows, to)} />
      </div>
      <div class="row">
        <span class="row-name" aria-hidden="true">
          {say.symmetry}
        </span>
        <Choice label={say.symmetry} options={symmetries} chosen={state.symmetry} onChoose={actions.setSymmetry} />
      </div>
      <ShiftButtons {...props} />
      <ReshapeButtons {...props} />
      <KeepWalls {...props} />
      <BoardText {...props} />
    </div>
  );
}

function ShiftButtons({ actions, lang }: BoardScreenProps) {
  const say = words[lang];
  return (
    <div class="row">
      <span class="row-name" aria-hidden="true">
        {say.shift}
      </span>
      {DIRECTIONS.map((direction) => (
        <IconButton
          key={direction}
          repeats
          path={ICONS[direction]}
          label={say.shiftTo[direction]}
          onPress={() => actions.shiftBoard(direction)}
        />
      ))}
    </div>
  );
}

function ReshapeButtons({ actions, lang }: BoardScreenProps) {
  const say = words[lang];
  return (
    <div class="row">
      {(["rotate", "flip"] as const).map((how) => (
        <Button key={how} onPress={() => actions.reshape(how)}>
          <Icon path={PAGE_ICONS[how]} /> {say[how]}
        </Button>
      ))}
      <Button onPress={() => actions.reshape("clear")}>{say.clear}</Button>
    </div>
  );
}

function BoardText({ state, actions, lang }: BoardScreenProps) {
  const say = words[lang];
  const { board, draft } = currentWork(state);
  const read = draft === null ? null : figuresIn(draft);
  const error = read?.error ?? null;
  const keys = <span class="if-keyboard">{say.keys}</span>;
  const hint = read?.value && read.value.figures.length > 1 ? describeRead(read.value, lang) : keys;
  // The box holds only a board, so it would lose a figure's options.
  const openIfFigure = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const { value: pasted } = figuresIn(text);
    if (!pasted || (!pasted.isPost && pasted.figures.every(isPlainFigure))) return;
    event.preventDefault();
    actions.paste(text);
  };
  return (
    <>
      <Field label={say.text}>
        <textarea
          {...VERBATIM}
          rows={8}
          wrap="off"
          aria-describedby="text-fault"
          aria-invalid={error !== null}
          value={draft ?? board}
          onPaste={openIfFigure}
          onInput={(event) => actions.typeBoard(event.currentTarget.value, event.inputType === "insertFromPaste")}
        />
      </Field>
      <p id="text-fault" class={error ? "error" : "aside"} role="status">
        {error ? `${describeError(error, lang, firstLabel(state))} ${say.kept}` : hint}
      </p>
    </>
  );
}
