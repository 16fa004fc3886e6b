import type { ComponentChildren } from "preact";
import type { Grid, Moves } from "../engine/core.ts";
import type { PageProps } from "../page/props.ts";
import { revealBoard } from "../page/reveal.ts";
import type { Written } from "../state/options.ts";
import { boardOf, isAnswerHidden } from "../state/select.ts";
import { Button } from "../ui/controls.tsx";
import { Thumbnail } from "../ui/widgets.tsx";

interface CardProps extends PageProps {
  board: Grid;
  moves?: Moves | null;
  options?: Written;
  title: string;
  children?: ComponentChildren;
}

/** A button that shows a board in small, and opens it. */
export function Card({ state, actions, theme, board, moves, options = {}, title, children }: CardProps) {
  const { marks, balls } = options;
  const open = () => {
    actions.choose(board, moves, options);
    revealBoard();
  };
  return (
    <Button class="board-card" isPressed={board === boardOf(state)} onPress={open}>
      <Thumbnail figure={{ board, theme, marks, balls, extras: { hides_traps: isAnswerHidden(state) } }} />
      <span>
        <strong>{title}</strong> {children}
      </span>
    </Button>
  );
}
