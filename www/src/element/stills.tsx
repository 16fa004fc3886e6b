// The views with no controls: the board alone, and a small board for each step.
import { useLayoutEffect, useRef } from "preact/hooks";
import { attempt, step_labels } from "../engine/core.ts";
import { Board } from "../player/board.tsx";
import { BoardCanvas } from "../player/board-canvas.tsx";
import { figureOf } from "../player/figure.ts";
import { boardName, marblePlaces, stepInBrief } from "../player/narration.ts";
import { aspectOf, contextOf, Picture } from "../player/picture.ts";
import { words } from "../player/words.ts";
import { playedOf, stepAt, stepOf } from "../state/select.ts";
import { handleUndo } from "../ui/keys.ts";
import { usePixelWidth } from "../ui/use-measured.ts";
import { UndoEdits } from "./embedded.tsx";
import type { ViewProps } from "./views.tsx";

function describe({ state, lang, figure }: ViewProps, step: number): string {
  const say = words[lang];
  const played = playedOf(state);
  const moment = stepInBrief(played, step, step, say);
  return `${boardName(figure.board, say)}. ${moment}. ${marblePlaces(stepAt(played, step), say)} ${figure.marks ?? ""}`;
}

export function Bare(props: ViewProps) {
  const { state, actions, time, theme, reached, options } = props;
  // What moves by itself, or can be changed, must be within the keyboard's reach.
  if ("editable" in options || "autoplay" in options) {
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside
      <div onKeyDown={(event) => handleUndo(event, actions)}>
        <Board {...props} editsWhileWatching={"editable" in options} />
        {state.history.past.length > 0 && (
          <div class="line">
            <UndoEdits {...props} />
          </div>
        )}
      </div>
    );
  }
  const figure = figureOf(state, theme, props.figure);
  return (
    <div class="board" style={{ "--aspect": aspectOf(figure) }} role="img" aria-label={describe(props, reached)}>
      <BoardCanvas figure={figure} time={time} />
    </div>
  );
}

export function Steps(props: ViewProps) {
  const { state, lang, figure } = props;
  const list = useRef<HTMLOListElement>(null);
  const first = useRef<HTMLCanvasElement>(null);
  const width = usePixelWidth(first);
  // A search's first answer may have too many steps, and a later one not.
  const labels = attempt(() => step_labels({ ...figure, lang })).value ?? [""];
  // One scene paints them all. A figure is compared by its content.
  useLayoutEffect(() => {
    if (width === 0) return;
    const picture = new Picture(figure, width);
    for (const [step, canvas] of [...(list.current?.querySelectorAll("canvas") ?? [])].entries()) {
      canvas.width = picture.width;
      canvas.height = picture.height;
      picture.paint(contextOf(canvas), step);
    }
    picture.free();
  }, [JSON.stringify(figure), width]);
  return (
    <ol class="strip" ref={list} style={{ "--aspect": aspectOf(figure) }}>
      {labels.map((label, step) => (
        <li key={step} aria-current={step > 0 && step === stepOf(state) ? "step" : undefined}>
          <div class="board" role="img" aria-label={describe(props, step)}>
            <canvas ref={step === 0 ? first : undefined} />
          </div>
          {label}
        </li>
      ))}
    </ol>
  );
}
