// The tree and the chart, drawn alike for the screen and for the exported picture.
import type { Figure, Grid, Theme } from "../../engine/core.ts";
import { digits } from "../../i18n.ts";
import type { SearchTree } from "../../page-state/search-tree.ts";
import { blankCanvas, Picture } from "../../player/picture.ts";
import { font, INKS } from "../../ui/files.ts";
import { layOut, MINI, ROW_HEIGHT, type Row } from "./tree-layout.ts";
import type { Words } from "./words.ts";

export const LEGEND_HEIGHT = 44;
export const CHART_HEIGHT = 170;

export interface Drawing {
  tree: SearchTree;
  board: Grid;
  say: Words;
  theme: Theme;
}

type Context = CanvasRenderingContext2D;
type Outline = [colour: string, width: number, dashes: number[]];

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

function brief(number: number): string {
  return number < 1000 ? String(number) : compact.format(number);
}

function label(
  context: Context,
  text: string,
  x: number,
  y: number,
  colour: string,
  align: CanvasTextAlign = "left",
  size = 12,
): number {
  context.font = font(size);
  context.fillStyle = colour;
  context.textAlign = align;
  context.textBaseline = "middle";
  context.fillText(text, x, y);
  return context.measureText(text).width;
}

function stroke(context: Context, [colour, width, dashes]: Outline, trace: () => void): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.beginPath();
  trace();
  context.stroke();
  context.setLineDash([]);
}

/** The figure's last step, centred on a point, and sharp whatever the context's scale. */
function drawBoard(context: Context, figure: Figure, x: number, y: number): void {
  const transform = context.getTransform();
  const picture = Picture.within({ ...figure, route: "none" }, (MINI - 8) * transform.a);
  const centre = transform.transformPoint({ x, y });
  context.setTransform(1, 0, 0, 1, Math.round(centre.x - picture.width / 2), Math.round(centre.y - picture.height / 2));
  picture.paint(context, Infinity);
  context.setTransform(transform);
  picture.free();
}

/** Draws the rows, and a legend under `height`. */
export function drawTree(
  context: Context,
  { tree, board, say, theme }: Drawing,
  rows: Row[],
  width: number,
  height: number,
): void {
  const ink = INKS[theme];
  const outlines = {
    current: [ink.ink, 3, []],
    queued: [ink.warm, 1.5, [4, 3]],
    path: [ink.accent, 3, []],
  } satisfies Record<string, Outline>;
  const path = new Set(tree.winningPath);
  for (const [index, { depth, y, spots, before, after }] of rows.entries()) {
    label(context, String(depth), 2, y, ink.muted);
    for (const { state, x } of spots) {
      const parent = rows[index - 1]?.spots.find((spot) => spot.state === tree.parentOf(state));
      const top = y - MINI / 2;
      const above = y - ROW_HEIGHT + MINI / 2;
      stroke(context, path.has(state) ? outlines.path : [ink.line, 1.2, []], () => {
        if (depth === 0) return;
        // A stub stands for a parent that is out of the picture.
        context.moveTo(x, top);
        if (parent) context.bezierCurveTo(x, top - 12, parent.x, above + 12, parent.x, above);
        else context.lineTo(x, top - 6);
      });
      const moves = tree.movesTo(state);
      label(context, moves.slice(-1), x + MINI / 2 - 10, top - 6, ink.muted, "center", 11);
      drawBoard(context, { board, moves, theme }, x, y);
      const role = state === tree.focus ? "current" : path.has(state) ? "path" : state >= tree.tried && "queued";
      if (role) stroke(context, outlines[role], () => context.roundRect(x - MINI / 2, top, MINI, MINI, 6));
    }
    if (before) label(context, `+${brief(before)}`, (spots[0]?.x ?? 0) - MINI / 2 - 4, y, ink.muted, "right");
    if (after) label(context, `+${brief(after)}`, (spots.at(-1)?.x ?? 0) + MINI / 2 + 4, y, ink.muted);
  }
  let left = 3;
  for (const role of ["current", "queued", "path"] as const) {
    stroke(context, outlines[role], () => context.roundRect(left, height + 6, 12, 12, 3));
    left += 32 + label(context, say.legend[role], left + 18, height + 12, ink.muted);
  }
  const remarks = [
    rows.length <= tree.deepest && say.hidden(rows[0]?.depth ?? 0, rows.at(-1)?.depth ?? 0, tree.deepest),
    rows.some(({ before, after }) => before + after) && say.folded,
  ];
  context.fillText(remarks.filter(Boolean).join(" "), 2, height + 33, width - 4);
}

/** Paired bars by depth. Deep searches have thin bars, and only some are numbered. */
export function drawChart(context: Context, { tree, say, theme }: Drawing, width: number): void {
  const ink = INKS[theme];
  const breadth: number[] = [];
  for (const depth of tree.trace.tree.depths) breadth[depth] = (breadth[depth] ?? 0) + 1;
  const series = [
    { name: say.methods.breadth, counts: breadth, colour: ink.accent },
    { name: say.methods.depth, counts: tree.trace.depth_first_visits, colour: ink.warm },
  ];
  const depths = Math.max(...series.map(({ counts }) => counts.length));
  const most = Math.max(2, ...series.flatMap(({ counts }) => counts));
  const slot = width / depths;
  const base = CHART_HEIGHT - 20;
  label(context, say.chart, 0, 8, ink.muted);
  let left = 0;
  for (const [side, { name, counts, colour }] of series.entries()) {
    context.fillStyle = colour;
    context.fillRect(left, 22, 10, 10);
    const total = counts.reduce((sum, count) => sum + count, 0);
    left += 28 + label(context, `${name} ${digits(total)}`, left + 14, 27, ink.ink);
    for (const [depth, count] of counts.entries()) {
      const x = (depth + 0.08 + 0.42 * side) * slot;
      const bar = 3 + ((base - 56) * Math.log(count)) / Math.log(most);
      context.fillStyle = colour;
      context.fillRect(x, base - bar, 0.4 * slot, bar);
      if (slot > 40) label(context, brief(count), x + 0.2 * slot, base - bar - 7, ink.muted, "center", 10);
    }
  }
  const every = Math.ceil(26 / slot);
  for (let depth = 0; depth < depths; depth += every)
    label(context, String(depth), Math.max((depth + 0.5) * slot, 4), base + 11, ink.muted, "center");
}

const EXPORT = { width: 900, margin: 20, rows: 12 };

/** The tree and the chart, as one picture to take away. */
export function exportedPicture(drawing: Drawing, title: string): HTMLCanvasElement {
  const { width, margin } = EXPORT;
  const ink = INKS[drawing.theme];
  const rows = layOut(drawing.tree, width, EXPORT.rows);
  const treeHeight = rows.length * ROW_HEIGHT;
  const height = 28 + treeHeight + LEGEND_HEIGHT + 16 + CHART_HEIGHT;
  const context = blankCanvas(2 * (width + 2 * margin), 2 * (height + 2 * margin));
  context.fillStyle = ink.paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(2, 0, 0, 2, 2 * margin, 2 * margin);
  label(context, title, 0, 10, ink.ink, "left", 16);
  context.translate(0, 28);
  drawTree(context, drawing, rows, width, treeHeight);
  context.translate(0, treeHeight + LEGEND_HEIGHT + 16);
  drawChart(context, drawing, width);
  return context.canvas;
}
