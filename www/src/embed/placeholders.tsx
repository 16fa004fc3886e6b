// What holds the place of a figure that has not started. The styles give each the height that its figure will have.
import type { ComponentChildren } from "preact";
import { attempt, type Grid, strip_boards } from "../engine/core.ts";
import type { Description } from "../engine/description.ts";
import { figureWith, MOTION_NAMES, pickOptions } from "../engine/options.ts";
import { boardInFull, boardName } from "../player/view/narration.ts";
import { words } from "../player/view/words.ts";
import type { Lang } from "../ui/i18n.ts";
import type { Placement } from "./host-look.ts";
import { solveIfQuick } from "./running-board.ts";
import { panelLayout } from "./still-views.tsx";
import { layOut } from "./views.tsx";

const GUESSED_PANELS = 20;

interface Props {
  board: Grid;
  lang: Lang;
  /** The keyboard stops at a figure that will have controls, and that starts it. */
  takesFocus: boolean;
  children: ComponentChildren;
}

export function Placeholder({ board, lang, takesFocus, children }: Props) {
  const label = `${boardName(board, words[lang])}. ${boardInFull(board, words[lang])}`;
  return (
    <div class="placeholder" role="img" aria-label={label} tabIndex={takesFocus ? 0 : undefined}>
      {children}
    </div>
  );
}

/** A strip's height depends on its answer, so an easy one is worked out. A hard one is guessed. */
function countPanels({ board, moves, options }: Description): number {
  const motion = pickOptions(MOTION_NAMES, (name) => options[name]);
  const solution = moves === null ? solveIfQuick({ board, balls: options.balls }) : null;
  if (moves === null && !solution) return GUESSED_PANELS;
  const shown = solution?.status === "solved" ? solution.moves : (moves ?? "");
  return attempt(() => strip_boards({ ...figureWith(board, motion), moves: shown })).value?.length ?? 1;
}

export function boardPlaceholder(description: Description, lang: Lang, place: Placement) {
  const { board, options } = description;
  const { view = "player" } = options;
  const { boardPixels, aspect, style } = layOut(board, options.stops, options, place);
  const movesOrChanges = "editable" in options || "autoplay" in options;
  const takesFocus = view === "bare" ? movesOrChanges : view !== "steps";
  const blank = () => <div class="board" style={{ "--aspect": aspect }} />;
  const blankStrip = () => (
    <ol class="strip" style={panelLayout(boardPixels).style}>
      {Array.from({ length: countPanels(description) }, () => (
        <li>{blank()}</li>
      ))}
    </ol>
  );
  const content = (
    <Placeholder {...{ board, lang, takesFocus }}>
      <div data-view={view}>{view === "steps" ? blankStrip() : blank()}</div>
    </Placeholder>
  );
  return { content, style };
}
