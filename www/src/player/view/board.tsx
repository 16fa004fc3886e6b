// The board itself: the picture, what lies over it, and a description for screen readers.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cell, type Figure, type Frame, frame_of } from "../../engine/core.ts";
import { handleKeys } from "../../ui/keys.ts";
import { usePixelWidth } from "../../ui/use-measured.ts";
import { boardError, boardShape, currentBoard, tileAt } from "../state/select.ts";
import { BoardCanvas } from "./board-canvas.tsx";
import { playerFigure } from "./figure.ts";
import { boardKeys, usePointer } from "./input.ts";
import { LabelKey } from "./label-key.tsx";
import { boardInFull, boardName } from "./narration.ts";
import type { PlayerProps } from "./props.ts";
import { words } from "./words.ts";

export interface BoardOptions {
  /** Adds to what the picture shows. */
  figure?: Partial<Figure>;
  editsWhileWatching?: boolean;
  /** What to show beside the cell that an edit would change. */
  noteOn?(cell: Cell): ComponentChildren;
  /** What to lay over the picture. */
  overlay?(frame: Frame): ComponentChildren;
}

export function Board(props: PlayerProps & BoardOptions) {
  const { state, time, lang, theme, editsWhileWatching = false, noteOn } = props;
  const { mode } = state;
  const say = words[lang];
  const board = currentBoard(state);
  const figure = playerFigure(state, theme, props.figure);
  const frame = frame_of(figure);
  const pointer = usePointer(props, frame, boardShape(board), editsWhileWatching);
  const element = useFocusOnEntering(mode.name === "play" || (mode.name === "edit" && !mode.isBrief), mode.name);
  const width = usePixelWidth(element, Boolean(figure.marks));
  const { row, col } = boardError(board) ?? {};
  const pointed = mode.name === "edit" && !mode.gesture ? mode.hover : null;
  return (
    <div class="board-area">
      <div
        ref={element}
        class={editsWhileWatching ? "board editable" : "board"}
        style={{ "--aspect": frame.width / frame.height }}
        data-mode={mode.name}
        data-keys={mode.name === "edit" && mode.usesKeys}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
        tabIndex={0}
        aria-label={`${boardName(board, say)}. ${say.keys[mode.name === "preview" ? "watch" : mode.name]}`}
        onKeyDown={handleKeys(boardKeys(props))}
        {...pointer}
      >
        <BoardCanvas figure={figure} time={time} />
        {props.overlay?.(frame)}
        {row !== undefined && col !== undefined && <CellBox name="fault" cell={{ row, col }} frame={frame} />}
        {mode.name === "edit" && (
          <CellBox name={pointed ? "hover" : "cursor"} cell={pointed ?? mode.cursor} frame={frame}>
            {!mode.gesture && noteOn?.(pointed ?? mode.cursor)}
          </CellBox>
        )}
      </div>
      <LabelKey figure={figure} width={width} />
      <p class="unseen">{`${boardInFull(board, say)} ${figure.marks ?? ""}`}</p>
      <p class="unseen" role="status">
        {mode.name === "edit" && `${say.cell(mode.cursor)}: ${say.tiles[tileAt(board, mode.cursor)]}`}
      </p>
    </div>
  );
}

/** Focuses the board when a mode that uses keys is chosen, but not when the page loads. */
function useFocusOnEntering(takesKeys: boolean, mode: string) {
  const element = useRef<HTMLDivElement>(null);
  const lastMode = useRef(mode);
  useLayoutEffect(() => {
    if (takesKeys && mode !== lastMode.current) element.current?.focus({ preventScroll: true });
    lastMode.current = mode;
  }, [takesKeys, mode]);
  return element;
}

function CellBox(props: { name: string; cell: Cell; frame: Frame; children?: ComponentChildren }) {
  const { name, cell, frame, children } = props;
  const style = {
    left: `${(100 * (cell.col - frame.left)) / frame.width}%`,
    top: `${(100 * (cell.row - frame.top)) / frame.height}%`,
    width: `${100 / frame.width}%`,
    height: `${100 / frame.height}%`,
  };
  return (
    <div class={`cell-box ${name}`} style={style}>
      {children}
    </div>
  );
}
