// The views with no controls: the board alone, and a small board for each step.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, strip_boards, strip_rows } from "../engine/core.ts";
import { shownReplay, shownStep, stepAt } from "../player/state/select.ts";
import { Board } from "../player/view/board.tsx";
import { BoardCanvas } from "../player/view/board-canvas.tsx";
import { playerFigure } from "../player/view/figure.ts";
import { LabelKey } from "../player/view/label-key.tsx";
import { boardName, marbleCells, stepInBrief } from "../player/view/narration.ts";
import { aspectRatio, SizedFigure } from "../player/view/sized-figure.ts";
import { words } from "../player/view/words.ts";
import { context2d } from "../ui/canvas.ts";
import { handleUndo } from "../ui/keys.ts";
import { emptyCanvas, useIsFar } from "../ui/nearness.ts";
import { useMeasured, usePixelWidth } from "../ui/use-measured.ts";
import { UndoEdits } from "./controlled-views.tsx";
import type { ViewProps } from "./views.tsx";

const GAP_PIXELS = 10;
/** A narrow board still leaves this much room for its label. */
const LEAST_LABEL_PIXELS = 64;

function describe({ state, lang, figure }: ViewProps, step: number): string {
  const say = words[lang];
  const played = shownReplay(state);
  const moment = stepInBrief(played, step, step, say);
  return `${boardName(figure.board, say)}. ${moment}. ${marbleCells(stepAt(played, step), say)} ${figure.marks ?? ""}`;
}

export function Bare(props: ViewProps) {
  const { state, actions, options } = props;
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
  return <StillBoard {...props} />;
}

function StillBoard(props: ViewProps) {
  const { state, time, theme, reached } = props;
  const figure = playerFigure(state, theme, props.figure);
  const board = useRef<HTMLDivElement>(null);
  const width = usePixelWidth(board, Boolean(figure.marks));
  const style = { "--aspect": aspectRatio(figure) };
  return (
    <>
      <div ref={board} class="board" style={style} role="img" aria-label={describe(props, reached)}>
        <BoardCanvas figure={figure} time={time} />
      </div>
      <LabelKey figure={figure} width={width} />
    </>
  );
}

/** How many panels fit in a row. They may shrink by a quarter, so that three fit across a phone. */
function panelsThatFit(rowPixels: number, panelPixels: number): number {
  const fitting = (pixels: number) => Math.floor((rowPixels + GAP_PIXELS) / (pixels + GAP_PIXELS));
  return Math.max(fitting(panelPixels), Math.min(3, fitting(0.75 * panelPixels)));
}

/** The grid has two columns for each panel, so that a shorter row can be centred. */
function gridAreas(rows: number[]): string[] {
  const longest = Math.max(...rows);
  const area = (row: number, column: number) => `${row + 1} / ${column + 1} / auto / span 2`;
  return rows.flatMap((length, row) => Array.from({ length }, (_, index) => area(row, longest - length + 2 * index)));
}

/** A strip's placeholder has the same panels. */
export function panelLayout(boardPixels: number) {
  const panelPixels = Math.max(boardPixels, LEAST_LABEL_PIXELS);
  const share = `${(100 * boardPixels) / panelPixels}%`;
  return { panelPixels, style: { "--panel": `${panelPixels}px`, "--share": share, gap: `${GAP_PIXELS}px` } };
}

export function Steps(props: ViewProps & { boardPixels: number }) {
  const { state, lang, figure, boardPixels } = props;
  const list = useRef<HTMLOListElement>(null);
  const first = useRef<HTMLCanvasElement>(null);
  const width = usePixelWidth(first, Boolean(figure.marks));
  const isFar = useIsFar();
  const [rowPixels, setRowPixels] = useState(0);
  useMeasured(list, (target) => setRowPixels(target.clientWidth), true);
  // A search's first answer may have too many steps, and a later one not.
  const boards = attempt(() => strip_boards({ ...figure, lang })).value ?? [{ time: 0, label: "" }];
  // One scene paints them all. The figure is a new object at each render, so its JSON is the dependency.
  useLayoutEffect(() => {
    const canvases = [...(list.current?.querySelectorAll("canvas") ?? [])];
    if (width === 0 || isFar) {
      canvases.forEach(emptyCanvas);
      return;
    }
    const picture = new SizedFigure(figure, width);
    for (const [index, canvas] of canvases.entries()) {
      canvas.width = picture.width;
      canvas.height = picture.height;
      picture.paint(context2d(canvas), boards[index]?.time ?? 0);
    }
    picture.free();
    emptyCanvas(picture.tray);
  }, [JSON.stringify(figure), width, isFar]);
  const { panelPixels, style: panelStyle } = panelLayout(boardPixels);
  // Until it is measured, it asks for one row, so that a container that fits its content gives all that it can.
  const room = rowPixels > 0 ? panelsThatFit(rowPixels, panelPixels) : boards.length;
  const rows = [...strip_rows(boards.length, room)];
  const areas = gridAreas(rows);
  const style = {
    "--aspect": aspectRatio(figure),
    ...panelStyle,
    gridTemplateColumns: `repeat(${2 * Math.max(...rows)}, minmax(0, ${(panelPixels - GAP_PIXELS) / 2}px))`,
  };
  return (
    <>
      <ol class="strip" ref={list} style={style}>
        {boards.map(({ time, label }, index) => (
          <li
            key={time}
            style={{ gridArea: areas[index] }}
            aria-current={time > 0 && time === shownStep(state) ? "step" : undefined}
          >
            <div class="board" role="img" aria-label={Number.isInteger(time) ? describe(props, time) : label}>
              <canvas ref={index === 0 ? first : undefined} />
            </div>
            {label}
          </li>
        ))}
      </ol>
      <LabelKey figure={figure} width={width} />
    </>
  );
}
