// The drawings on screen, and as one picture to take away.
import { act, context2d, h, onKey } from "../dom.ts";
import { blankCanvas, inks } from "../kit/picture.ts";
import { CHART_HEIGHT, drawChart, drawTree, type Easel, LEGEND_HEIGHT, label } from "./drawing.ts";
import { IS_PHONE, layOut, ROW_HEIGHT, type Row, stateAt } from "./tree-layout.ts";

const [SCREEN_ROWS, PHONE_ROWS, EXPORT_ROWS] = [5, 3, 12];
const [EXPORT_WIDTH, EXPORT_MARGIN] = [900, 20];

/** A canvas as wide as its place, and a function that draws it again. */
function figure(height: number, draw: (context: CanvasRenderingContext2D, width: number) => void, signal: AbortSignal) {
  const canvas = h("canvas", { class: "drawing" });
  canvas.style.height = `${height}px`;
  const redraw = () => {
    const width = canvas.clientWidth;
    if (!width || signal.aborted) return;
    [canvas.width, canvas.height] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    const context = context2d(canvas);
    context.scale(devicePixelRatio, devicePixelRatio);
    draw(context, width);
  };
  const observer = new ResizeObserver(redraw);
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  return { canvas, redraw };
}

/** `choose` is told whether to play the way to the state. */
export function treeFigure(easel: Easel, choose: (state: number, plays: boolean) => void, signal: AbortSignal) {
  const { walk, say } = easel;
  const rowCount = Math.min(IS_PHONE ? PHONE_ROWS : SCREEN_ROWS, (walk.trace.tree.depths.at(-1) ?? 0) + 1);
  let rows: Row[] = [];
  const draw = (context: CanvasRenderingContext2D, width: number) => {
    rows = layOut(walk, width, rowCount);
    drawTree(context, easel, rows, width, rowCount * ROW_HEIGHT);
  };
  const { canvas, redraw } = figure(rowCount * ROW_HEIGHT + LEGEND_HEIGHT, draw, signal);
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", say.tree);
  const under = (event: MouseEvent) => stateAt(rows, event.offsetX, event.offsetY);
  canvas.onmousemove = (event) => canvas.style.setProperty("cursor", under(event) === undefined ? "" : "pointer");
  canvas.onclick = (event) => {
    const state = under(event);
    if (state !== undefined) choose(state, true);
  };
  const keys = {
    ArrowLeft: () => choose(walk.focus - 1, false),
    ArrowRight: () => choose(walk.focus + 1, false),
    ArrowUp: () => choose(walk.parentOf(walk.focus), false),
    ArrowDown: () => choose(walk.firstChildOf(walk.focus), false),
    Enter: () => choose(walk.focus, true),
  };
  onKey(canvas, (code) => act(keys, code));
  return { canvas, redraw };
}

export function chartFigure(easel: Easel, signal: AbortSignal): HTMLElement {
  const { canvas } = figure(CHART_HEIGHT, (context, width) => drawChart(context, easel, width), signal);
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", easel.say.chart);
  return canvas;
}

export function exportedPicture(easel: Easel, title: string): HTMLCanvasElement {
  const [ink, rows] = [inks(easel.isDark), layOut(easel.walk, EXPORT_WIDTH, EXPORT_ROWS)];
  const treeHeight = rows.length * ROW_HEIGHT;
  const height = 28 + treeHeight + LEGEND_HEIGHT + 16 + CHART_HEIGHT;
  const context = blankCanvas(2 * (EXPORT_WIDTH + 2 * EXPORT_MARGIN), 2 * (height + 2 * EXPORT_MARGIN));
  context.fillStyle = ink.card;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(2, 0, 0, 2, 2 * EXPORT_MARGIN, 2 * EXPORT_MARGIN);
  label(context, title, 0, 10, ink.ink, "left", 16);
  context.translate(0, 28);
  drawTree(context, easel, rows, EXPORT_WIDTH, treeHeight);
  context.translate(0, treeHeight + LEGEND_HEIGHT + 16);
  drawChart(context, easel, EXPORT_WIDTH);
  return context.canvas;
}
