// The first screen: a board to watch, edit or play, beside its answer.
import { attempt, type Cell, read_moves } from "../../engine/core.ts";
import {
  boardError,
  boardShape,
  currentBoard,
  currentOptions,
  currentWork,
  isAnswerHidden,
} from "../../player/state/select.ts";
import { GameRow } from "../../player/view/control-rows.tsx";
import { headlineWords } from "../../player/view/headline-words.ts";
import { SequenceNote } from "../../player/view/sequence-note.tsx";
import { Status } from "../../player/view/status.tsx";
import { Button, Choice, ICONS, IconButton } from "../../ui/controls.tsx";
import { ErrorLine, Field, submitting, VERBATIM } from "../../ui/widgets.tsx";
import { Layout } from "../frame/layout.tsx";
import { revealBoard } from "../frame/reveal.ts";
import { words as frameWords } from "../frame/words.ts";
import { placeInPasted } from "../library/pasting.ts";
import { describeRead } from "../library/read-words.ts";
import { CountedHeadline } from "./counted-headline.tsx";
import { EditPanel } from "./edit.tsx";
import { EditPreview } from "./edit-preview.tsx";
import { EditControls, SymmetryAxes } from "./edit-tools.tsx";
import { GameHeadline } from "./game.tsx";
import { JudgeLine } from "./judge-line.tsx";
import type { BoardScreenProps } from "./props.ts";
import { StepTable } from "./step-table.tsx";
import { useBoardKeys } from "./use-board-keys.ts";
import { words } from "./words.ts";

const MODE_NAMES = ["watch", "edit", "play"] as const;
const KINDS = ["marble", "maze"] as const;
const PROBLEM_NUMBERS = { marble: 13460, maze: 10218 };

export function BoardScreen(props: BoardScreenProps) {
  const { state, actions, lang } = props;
  const say = words[lang];
  const mode = state.mode.name === "preview" ? "watch" : state.mode.name;
  const { kind } = boardShape(currentBoard(state));
  const showsAnswer = !isAnswerHidden(state);
  const isPlayable = !boardError(currentBoard(state));
  // The judge's problem has a ball on every cell, so its outputs do not hold for chosen balls.
  const hasChosenBalls = currentOptions(state).balls !== undefined;
  const showsJudge = mode !== "edit" && showsAnswer && isPlayable && !hasChosenBalls;
  useBoardKeys(props);
  const modeOptions = MODE_NAMES.map((name) => [name, say.modes[name]] as const);
  const kindOptions = KINDS.map((name) => {
    const content = (
      <span>
        {frameWords[lang].kinds[name]} <span class="if-room">· {PROBLEM_NUMBERS[name]}</span>
      </span>
    );
    return [name, content] as const;
  });
  const controls = {
    watch: undefined,
    edit: <EditControls {...props} />,
    play: (
      <>
        <GameRow {...props} />
        <Status {...props} idle={headlineWords[lang].howToTry} />
      </>
    ),
  };
  return (
    <Layout
      {...props}
      board={{
        noteOn: (cell: Cell) => <EditPreview {...props} cell={cell} />,
        overlay: (frame) => <SymmetryAxes {...props} frame={frame} />,
      }}
      modes={<Choice label={say.mode} options={modeOptions} chosen={mode} onChoose={actions.setMode} />}
      controls={controls[mode]}
      intro={
        <>
          <Choice label={say.puzzle} options={kindOptions} chosen={kind} onChoose={actions.switchPuzzle} />
          <p class="goal">{frameWords[lang].goals[kind]}</p>
        </>
      }
    >
      <FigureNote {...props} />
      {mode === "play" && <GameHeadline {...props} />}
      {showsAnswer && <CountedHeadline {...props} />}
      {mode === "edit" ? <EditPanel {...props} /> : <PastedPager {...props} />}
      {showsJudge && <JudgeLine {...props} />}
      {mode === "watch" && <SequenceForm {...props} />}
      {mode === "watch" && isPlayable && <StepTable {...props} onSeek={revealBoard} />}
    </Layout>
  );
}

/** What a figure's author has added to the board. */
function FigureNote({ state, actions, lang }: BoardScreenProps) {
  const say = words[lang];
  const { caption, marks, balls } = currentOptions(state);
  if (!caption && !marks && balls === undefined) return null;
  return (
    <p class="notice row">
      {caption && <q>{caption}</q>}
      {balls !== undefined && <span>{say.chosenBalls}</span>}
      {(marks || balls !== undefined) && (
        <Button class="quiet" onPress={() => actions.changeFigure({ marks: undefined, balls: undefined })}>
          {balls === undefined ? say.clearMarks : say.plainBoard}
        </Button>
      )}
    </p>
  );
}

/** What was read from the last pasted text, and the way through its boards. */
function PastedPager({ page, state, actions, lang }: BoardScreenProps) {
  const say = words[lang];
  const place = placeInPasted(page);
  const wasJustRead = page.lastRead?.figures.some(({ board }) => board === currentBoard(state));
  const pager = (to: number, path: string, label: string) => (
    <IconButton
      path={path}
      label={label}
      repeats
      isUsable={to in page.pasted.figures}
      onPress={() => actions.openPasted(to)}
    />
  );
  return (
    <>
      {place !== null && (
        <div class="row">
          {pager(place - 1, ICONS.previous, say.previousBoard)}
          {pager(place + 1, ICONS.next, say.nextInList)}
          <Button class="quiet" onPress={() => actions.showList("pasted")}>
            {say.inList(place + 1, page.pasted.figures.length)}
          </Button>
        </div>
      )}
      {page.lastRead && wasJustRead && state.mode.name !== "play" && (
        <p class="aside">{describeRead(page.lastRead, lang)}</p>
      )}
    </>
  );
}

function SequenceForm(props: BoardScreenProps) {
  const { state, actions, lang } = props;
  const say = words[lang];
  const { typed } = currentWork(state);
  const { error } = attempt(() => read_moves(typed));
  const play = () => {
    if (error) return;
    actions.typeMoves(typed);
    actions.jumpTo(0);
    actions.play();
    revealBoard();
  };
  return (
    <form class="stack sequence" onSubmit={submitting(play)}>
      <div class="with-button">
        <Field label={say.sequence}>
          <input
            {...VERBATIM}
            type="text"
            placeholder="LDRU…"
            value={typed}
            onInput={(event) => actions.typeMoves(event.currentTarget.value)}
          />
        </Field>
        <button type="submit">{say.playIt}</button>
      </div>
      {error ? <ErrorLine error={error} lang={lang} /> : <SequenceNote {...props} />}
    </form>
  );
}
