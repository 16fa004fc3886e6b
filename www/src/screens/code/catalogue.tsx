// One mistake at a time, its run beside the right one.
import { computed } from "@preact/signals-core";
import { useEffect, useState } from "preact/hooks";
import type { Mistake } from "../../engine/page.ts";
import type { MistakeExample } from "../../engine/tools.ts";
import type { PageProps } from "../../page/props.ts";
import { revealBoard } from "../../page/reveal.ts";
import { BoardCanvas } from "../../player/board-canvas.tsx";
import { boardName, stepInBrief } from "../../player/narration.ts";
import { aspectOf } from "../../player/picture.ts";
import { verdict } from "../../player/sequence-note.tsx";
import { words as playerWords } from "../../player/words.ts";
import { boardOf, lastStep, shapeOf } from "../../state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { useRunningTime } from "../../ui/use-running-time.ts";
import { describeMistake, words } from "./words.ts";

/** Both runs take this for every tilt, so that they stay in step. */
const TILT_MS = 750;

export function Catalogue(props: PageProps & { examples: MistakeExample[] }) {
  const { page, state, actions, lang, examples } = props;
  const say = words[lang];
  const ofKind = (kind: string) => examples.filter(({ board }) => shapeOf(board).kind === kind);
  const chosen = examples.find(({ mistake }) => mistake === page.code.mistake);
  const example = chosen ?? (ofKind(shapeOf(boardOf(state)).kind)[0] as MistakeExample);
  const [plays, setPlays] = useState(0);
  const tilts = Math.max(example.right.played.moves.length, example.mistaken.played.moves.length);
  const time = useRunningTime(
    Array(tilts).fill(TILT_MS),
    chosen || plays > 0 ? `${example.mistake} ${plays}` : null,
    state.reducesMotion,
  );
  const open = () => {
    actions.choose(example.board);
    actions.changeCode({ problem: example.problem });
    revealBoard();
  };
  return (
    <>
      <select
        aria-label={say.mistake}
        value={example.mistake}
        onChange={(event) => actions.changeCode({ mistake: event.currentTarget.value as Mistake })}
      >
        {(["marble", "maze"] as const).map((kind) => (
          <optgroup key={kind} label={say.groups[kind]}>
            {ofKind(kind).map((member) => (
              <option key={member.mistake} value={member.mistake}>
                {describeMistake(member, lang)[0]}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <p>{describeMistake(example, lang)[1]}</p>
      <div class="pair">
        <Run {...props} example={example} time={time} isMistaken={false} />
        <Run {...props} example={example} time={time} isMistaken />
      </div>
      <div class="row">
        <Button onPress={() => setPlays(plays + 1)}>{say.playBoth}</Button>
        <Button onPress={open}>{say.load}</Button>
      </div>
    </>
  );
}

function Run({ lang, theme, time, example, isMistaken }: PageProps & { example: MistakeExample; isMistaken: boolean }) {
  const say = words[lang];
  const narrate = playerWords[lang];
  const { board, mistake, problem } = example;
  const { played, output } = isMistaken ? example.mistaken : example.right;
  const [anyReached, setReached] = useState(0);
  useEffect(() => computed(() => Math.floor(time.value)).subscribe(setReached), [time]);
  const reached = Math.min(anyReached, played.moves.length);
  const isCutShort = isMistaken && reached === played.moves.length && lastStep(played).outcome !== "won";
  const figure = {
    board,
    theme,
    moves: played.moves,
    route: "past",
    extras: { mistake: isMistaken ? mistake : undefined },
  } as const;
  return (
    <div class="stack">
      <strong class={isMistaken ? "error" : ""}>{isMistaken ? say.mistakenRun : say.rightRun}</strong>
      <p class="aside">{`${problem} ${say.prints(output)}`}</p>
      <div
        class="board"
        style={{ "--aspect": aspectOf(figure) }}
        role="img"
        aria-label={`${boardName(board, narrate)}. ${played.moves}: ${verdict(played, lang)}`}
      >
        <BoardCanvas figure={figure} time={time} />
      </div>
      <p class="aside">
        {stepInBrief(played, reached, reached, narrate) + (isCutShort ? `. ${say.goesNoFurther}` : "")}
      </p>
    </div>
  );
}
