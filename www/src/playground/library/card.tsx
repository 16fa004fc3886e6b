import type { ComponentChildren } from "preact";
import type { Grid, Moves } from "../../engine/core.ts";
import type { WrittenOptions } from "../../engine/options.ts";
import { currentBoard, isAnswerHidden } from "../../player/state/select.ts";
import { Thumbnail } from "../../player/view/thumbnail.tsx";
import { Button } from "../../ui/controls.tsx";
import type { FrameProps } from "../frame/props.ts";
import { revealBoard } from "../frame/reveal.ts";

interface CardProps extends FrameProps {
  board: Grid;
  moves?: Moves | null;
  options?: WrittenOptions;
  title: string;
  /** By default, whether its board is on screen. */
  isCurrent?: boolean;
  /** For a list, which must know which of its cards was pressed. By default, the board is simply opened. */
  onOpen?(): void;
  children?: ComponentChildren;
}

/** A button that shows a board in small, and opens it. */
export function Card(props: CardProps) {
  const { state, actions, theme, board, moves, options = {}, title, isCurrent, onOpen, children } = props;
  const { marks, balls } = options;
  const open = () => {
    if (onOpen) onOpen();
    else actions.choose(board, moves, options);
    revealBoard();
  };
  return (
    <Button class="board-card" isPressed={isCurrent ?? board === currentBoard(state)} onPress={open}>
      <Thumbnail figure={{ board, theme, marks, balls, extras: { hides_traps: isAnswerHidden(state) } }} />
      <span>
        <strong>{title}</strong> {children}
      </span>
    </Button>
  );
}
