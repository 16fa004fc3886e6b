// The drawings on screen.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PageProps } from "../../page/props.ts";
import { contextOf } from "../../player/picture.ts";
import { handleKeys } from "../../ui/keys.ts";
import { usePixelWidth } from "../../ui/use-pixel-width.ts";
import { CHART_HEIGHT, type Drawing, drawChart, drawTree, LEGEND_HEIGHT } from "./drawing.ts";
import { IS_PHONE, layOut, ROW_HEIGHT, stateAt } from "./tree-layout.ts";

const MOST_ROWS = IS_PHONE ? 3 : 5;

/** A canvas as wide as its place, drawn again whenever the drawing changes. */
function useDrawn(drawing: Drawing, height: number, draw: (context: CanvasRenderingContext2D, width: number) => void) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = usePixelWidth(canvas);
  const { tree, say, theme } = drawing;
  // These are all that `draw` uses.
  useLayoutEffect(() => {
    if (!canvas.current || pixels === 0) return;
    canvas.current.width = pixels;
    canvas.current.height = Math.round(height * devicePixelRatio);
    const context = contextOf(canvas.current);
    context.scale(devicePixelRatio, devicePixelRatio);
    draw(context, pixels / devicePixelRatio);
  }, [pixels, height, tree.trace, tree.tried, tree.focus, say, theme]);
  return { ref: canvas, class: "drawing", style: { height: `${height}px` } };
}

export function TreeFigure({ actions, drawing }: PageProps & { drawing: Drawing }) {
  const { tree, say } = drawing;
  const rowCount = Math.min(MOST_ROWS, (tree.trace.tree.depths.at(-1) ?? 0) + 1);
  const drawn = useDrawn(drawing, rowCount * ROW_HEIGHT + LEGEND_HEIGHT, (context, width) =>
    drawTree(context, drawing, layOut(tree, width, rowCount), width, rowCount * ROW_HEIGHT),
  );
  const stateUnder = ({ currentTarget, offsetX, offsetY }: MouseEvent & { currentTarget: HTMLElement }) =>
    stateAt(layOut(tree, currentTarget.clientWidth, rowCount), offsetX, offsetY);
  const keys = {
    ArrowLeft: () => actions.focusState(tree.focus - 1, "rest"),
    ArrowRight: () => actions.focusState(tree.focus + 1, "rest"),
    ArrowUp: () => actions.focusState(tree.parentOf(tree.focus), "rest"),
    ArrowDown: () => actions.focusState(tree.firstChildOf(tree.focus), "rest"),
    Enter: () => actions.focusState(tree.focus, "play"),
  };
  return (
    <div
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
      tabIndex={0}
      aria-label={say.tree}
      onKeyDown={handleKeys(keys)}
      onClick={(event) => {
        const state = stateUnder(event);
        if (state !== undefined) actions.focusState(state, "play");
      }}
    >
      <canvas {...drawn} />
    </div>
  );
}

export function ChartFigure({ drawing }: { drawing: Drawing }) {
  const drawn = useDrawn(drawing, CHART_HEIGHT, (context, width) => drawChart(context, drawing, width));
  return (
    <div role="img" aria-label={drawing.say.chart}>
      <canvas {...drawn} />
    </div>
  );
}
