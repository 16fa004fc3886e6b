// The choices that make a figure of the board.
import { useState } from "preact/hooks";
import { attempt, type Direction, read_moves } from "../../engine/core.ts";
import { FLAG_NAMES, type OptionName } from "../../engine/options.ts";
import { read_marks } from "../../engine/tools.ts";
import { showsOwnCode } from "../../explorer/position.ts";
import { boardShape, currentWork, shownMoves, shownReplay } from "../../player/state/select.ts";
import { ARROWS } from "../../player/view/words.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { ErrorLine, Field, SelectField, VERBATIM } from "../../ui/widgets.tsx";
import { OwnCode } from "./own-code.tsx";
import type { ShareProps } from "./props.ts";
import type { Published } from "./published.ts";
import { SearchSelects } from "./search-forms.tsx";
import { words } from "./words.ts";

const VIEWS = ["player", "bare", "steps", "puzzle", "search"] as const;
const SIZES = ["120", "200", "320", "480", "720", "1200"];
/** A list of every step of a long sequence would be slow to build, and to go through. */
const MOST_LISTED = 200;

type Props = ShareProps & { published: Published };

export function Settings(props: Props) {
  const { state, actions, lang, published } = props;
  const { options } = published;
  const say = words[lang];
  const view = published.search ? "search" : (VIEWS.find((name) => name === options.view) ?? "player");
  const hasOneStep = view === "player" || view === "bare";
  const steps = [...shownReplay(state).moves.slice(0, MOST_LISTED)].map(
    (direction, index) => [String(index + 1), `${index + 1} ${ARROWS[direction as Direction]}`] as const,
  );
  const hasMarbles = boardShape(published.board).kind === "marble";
  const flags = FLAG_NAMES.filter((name) => hasOneStep || (name === "editable" && view === "puzzle"));
  const chooseView = (chosen: typeof view) => {
    actions.changeShare({ subject: chosen === "search" ? "search" : "board", startsHere: false });
    if (chosen !== "search") actions.adjustFigure({ view: chosen === "player" ? undefined : chosen });
  };
  return (
    <section class="stack" aria-label={say.figure}>
      <Choice
        label={say.view}
        options={VIEWS.map((name) => [name, say.views[name]])}
        chosen={view}
        onChoose={chooseView}
      />
      <Field label={say.caption}>
        <input
          type="text"
          maxLength={300}
          value={options.caption ?? ""}
          onInput={(event) => actions.adjustFigure({ caption: event.currentTarget.value || undefined })}
        />
      </Field>
      <div class={view === "search" ? "selects roomy" : "selects"}>
        {hasOneStep && <Select {...props} name="step" choices={[["", say.start], ...steps]} />}
        {view === "search" ? (
          <SearchSelects {...props} />
        ) : (
          <Select {...props} name="coords" choices={Object.entries(say.coords)} />
        )}
        <Select {...props} name="theme" choices={Object.entries(say.themes)} />
        {view !== "search" && (
          <Select {...props} name="size" choices={[["", say.auto], ...SIZES.map((px) => [px, `${px} px`] as const)]} />
        )}
      </div>
      {published.search && showsOwnCode(published.search) && <OwnCode {...props} />}
      <details class="more" hidden={view === "search"}>
        <summary>{say.more}</summary>
        <div class="stack">
          <div class="row">
            {flags.map((name) => (
              <label key={name} class="button">
                <input
                  type="checkbox"
                  checked={name in options}
                  onChange={() => actions.adjustFigure({ [name]: name in options ? undefined : "" })}
                />
                {say.flags[name]}
              </label>
            ))}
          </div>
          <div class="selects">
            <Select {...props} name="route" choices={Object.entries(say.routes)} />
            {hasMarbles && <Select {...props} name="first" choices={Object.entries(say.firsts)} />}
            <MovesField {...props} />
          </div>
          <MarksField {...props} />
        </div>
      </details>
    </section>
  );
}

type Choices = readonly (readonly [string, string])[];

/** The empty value leaves the option out. A value that came with a link is offered too. */
function Select(props: Props & { name: Extract<OptionName, keyof typeof words.en.names>; choices: Choices }) {
  const { actions, lang, published, name, choices } = props;
  const written = published.options[name];
  const chosen = name === "coords" && (written === "" || written === "true") ? "0" : (written ?? "");
  const isOffered = choices.some(([value]) => value === chosen);
  const usualFirst = choices.toSorted(([one], [other]) => Number(other === "") - Number(one === ""));
  return (
    <SelectField
      label={words[lang].names[name]}
      chosen={chosen}
      choices={isOffered ? usualFirst : [...usualFirst, [chosen, chosen]]}
      onChoose={(value) => actions.adjustFigure({ [name]: value || undefined })}
    />
  );
}

function MovesField({ state, actions, lang }: Props) {
  const { typed, moves } = currentWork(state);
  const { value: typedMoves, error } = attempt(() => read_moves(typed));
  // After "Show the best answer", the Board screen still keeps what was typed, but the figure does not use it.
  const isSetAside = !error && typedMoves !== (moves ?? "");
  return (
    <div class="stack">
      <Field label={words[lang].moves}>
        <input
          {...VERBATIM}
          type="text"
          placeholder={shownMoves(state).slice(0, 40)}
          value={isSetAside ? "" : typed}
          onInput={(event) => actions.typeMoves(event.currentTarget.value)}
        />
      </Field>
      <ErrorLine error={error} lang={lang} />
    </div>
  );
}

/** The keyboard's way to draw. Until the text can be read, the marks stay as they were. */
function MarksField({ actions, lang, published }: Props) {
  const say = words[lang];
  const { marks, balls } = published.options;
  const [draft, setDraft] = useState<{ text: string; over: string | undefined; error: Error } | null>(null);
  const shown = draft?.over === marks ? draft : null;
  const type = (text: string) => {
    const { error } = attempt(() => read_marks(text));
    setDraft(error && { text, over: marks, error });
    if (!error) actions.adjustFigure({ marks: text || undefined });
  };
  return (
    <>
      <div class="with-button">
        <Field label={say.marks}>
          <input
            {...VERBATIM}
            type="text"
            placeholder="2,3; 2,4=stop; 1,1>1,4"
            value={shown?.text ?? marks ?? ""}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </Field>
        <ClearMarks {...{ actions, lang }} isUsable={marks !== undefined || balls !== undefined} />
      </div>
      <ErrorLine error={shown?.error ?? null} lang={lang} />
    </>
  );
}

export function ClearMarks({ actions, lang, isUsable }: Pick<ShareProps, "actions" | "lang"> & { isUsable: boolean }) {
  return (
    <Button isUsable={isUsable} onPress={() => actions.changeFigure({ marks: undefined, balls: undefined })}>
      {words[lang].clear}
    </Button>
  );
}
