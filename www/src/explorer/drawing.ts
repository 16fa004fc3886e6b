// The tree and the chart, drawn alike for the screen and for the exported picture.
import type { Stage } from "../engine/core.ts";
import { digits } from "../i18n.ts";
import { font, inks, Stamp } from "../kit/picture.ts";
import { MINI, ROW_HEIGHT, type Row } from "./tree-layout.ts";
import type { Walk } from "./walk.ts";
import type { Words } from "./words.ts";

export const LEGEND_HEIGHT = 44;
export const CHART_HEIGHT = 170;

/** What a drawing needs. The stage is scratch: its moves are overwritten. */
export interface Easel {
  walk: Walk;
  stage: Stage;
  say: Words;
  isDark: boolean;
}

type Context = CanvasRenderingContext2D;
type Outline = [colour: string, width: number, dashes: number[]];

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

function brief(number: number): string {
  return number < 1000 ? String(number) : compact.format(number);
}

export function label(
  context: Context,
  text: string,
  x: number,
  y: number,
  colour: string,
  align: CanvasTextAlign = "left",
  size = 12,
): number {
  [context.font, context.fillStyle, context.textAlign, context.textBaseline] = [font(size), colour, align, "middle"];
  context.fillText(text, x, y);
  return context.measureText(text).width;
}

function stroke(context: Context, [colour, width, dashes]: Outline, trace: () => void): void {
  [context.strokeStyle, context.lineWidth] = [colour, width];
  context.setLineDash(dashes);
  context.beginPath();
  trace();
  context.stroke();
  context.setLineDash([]);
}

/** Draws the rows, and a legend under `height`. */
export function drawTree(
  context: Context,
  { walk, stage, say, isDark }: Easel,
  rows: Row[],
  width: number,
  height: number,
): void {
  const ink = inks(isDark);
  const outlines = {
    current: [ink.ink, 3, []],
    queued: [ink.warm, 1.5, [4, 3]],
    path: [ink.accent, 3, []],
  } satisfies Record<string, Outline>;
  const [path, transform] = [new Set(walk.winningPath), context.getTransform()];
  const stamp = new Stamp(stage, (MINI - 2) * transform.a, isDark);
  for (const [index, { depth, y, spots, before, after }] of rows.entries()) {
    label(context, String(depth), 2, y, ink.muted);
    for (const { state, x } of spots) {
      const parent = rows[index - 1]?.spots.find((spot) => spot.state === walk.parentOf(state));
      const [top, above] = [y - MINI / 2, y - ROW_HEIGHT + MINI / 2];
      stroke(context, path.has(state) ? outlines.path : [ink.line, 1.2, []], () => {
        if (depth === 0) return;
        // A stub stands for a parent that is out of the picture.
        context.moveTo(x, top);
        if (parent) context.bezierCurveTo(x, top - 12, parent.x, above + 12, parent.x, above);
        else context.lineTo(x, top - 6);
      });
      const moves = walk.movesTo(state);
      label(context, moves.slice(-1), x + MINI / 2 - 10, top - 6, ink.muted, "center", 11);
      stage.set_moves(moves);
      const centre = transform.transformPoint({ x, y });
      stamp.press(context, centre.x, centre.y, Infinity, false);
      const role = state === walk.focus ? "current" : path.has(state) ? "path" : state >= walk.tried && "queued";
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
    rows.length <= walk.deepest && say.hidden(rows[0]?.depth ?? 0, rows.at(-1)?.depth ?? 0, walk.deepest),
    rows.some(({ before, after }) => before + after) && say.folded,
  ];
  context.fillText(remarks.filter(Boolean).join(" "), 2, height + 33, width - 4);
}

/** Paired bars by depth. Deep searches have thin bars, and only some are numbered. */
export function drawChart(context: Context, { walk, say, isDark }: Easel, width: number): void {
  const ink = inks(isDark);
  const breadth: number[] = [];
  for (const depth of walk.trace.tree.depths) breadth[depth] = (breadth[depth] ?? 0) + 1;
  const series = [
    { name: say.methods.breadth, counts: breadth, colour: ink.accent },
    { name: say.methods.depth, counts: walk.trace.depth_first_visits, colour: ink.warm },
  ];
  const depths = Math.max(...series.map(({ counts }) => counts.length));
  const most = Math.max(2, ...series.flatMap(({ counts }) => counts));
  const [slot, base] = [width / depths, CHART_HEIGHT - 20];
  label(context, say.chart, 0, 8, ink.muted);
  let left = 0;
  for (const [side, { name, counts, colour }] of series.entries()) {
    context.fillStyle = colour;
    context.fillRect(left, 22, 10, 10);
    const total = counts.reduce((sum, count) => sum + count, 0);
    left += 28 + label(context, `${name} ${digits(total)}`, left + 14, 27, ink.ink);
    for (const [depth, count] of counts.entries()) {
      const [x, bar] = [(depth + 0.08 + 0.42 * side) * slot, 3 + ((base - 56) * Math.log(count)) / Math.log(most)];
      context.fillStyle = colour;
      context.fillRect(x, base - bar, 0.4 * slot, bar);
      if (slot > 40) label(context, brief(count), x + 0.2 * slot, base - bar - 7, ink.muted, "center", 10);
    }
  }
  const every = Math.ceil(26 / slot);
  for (let depth = 0; depth < depths; depth += every)
    label(context, String(depth), Math.max((depth + 0.5) * slot, 4), base + 11, ink.muted, "center");
}
