// Boards and moves in sentences, for the status line, screen readers and alt text.
import type { Direction, Sheet, Step } from "../engine/core.ts";
import type { Words } from "./words.ts";

export function boardName(sheet: Sheet, say: Words): string {
  return `${say.board[sheet.kind]}, ${say.size(sheet.rows, sheet.cols)}`;
}

/** Row by row, with runs of one tile counted. */
export function boardInFull(sheet: Sheet, say: Words): string {
  const run = (tiles: string) => say.tiles[tiles.charAt(0)] + (tiles.length > 1 ? ` ${tiles.length}` : "");
  const rows = sheet.board.split("\n").map((row) =>
    row
      .match(/(.)\1*/g)
      ?.map(run)
      .join(", "),
  );
  return rows.map((row, index) => `${say.row(index)}: ${row}.`).join(" ");
}

export function directionAt(sheet: Sheet, step: number, say: Words): string {
  return say.directions[sheet.moves[step - 1] as Direction];
}

/** Part way through a tilt, it names that tilt and not yet its result. */
export function stepInBrief(sheet: Sheet, position: number, say: Words): string {
  const [index, step] = [Math.ceil(position), sheet.steps[Math.floor(position)] as Step];
  const what = index === 0 ? say.start : say.tilt(index, directionAt(sheet, index, say));
  const isStill = index > 0 && !sheet.steps[index]?.moved;
  return [what, isStill && say.still, result(sheet, step, say)].filter(Boolean).join(" · ");
}

function result(sheet: Sheet, step: Step, say: Words): string {
  if (step.outcome === "lost") return step.red ? say.blueFell : say.bothFell;
  if (step.outcome === "won") return sheet.kind === "maze" ? say.allOut : say.redOut;
  return sheet.kind === "maze" ? say.ballsLeft(step.balls) : "";
}

export function marblePlaces({ red, blue }: Step, say: Words): string {
  const places = [red && `${say.tiles.R}: ${say.cell(red)}.`, blue && `${say.tiles.B}: ${say.cell(blue)}.`];
  return places.filter(Boolean).join(" ");
}

/** How the whole sequence ends. */
export function verdict(sheet: Sheet, say: Words): string {
  const { outcome, balls } = sheet.steps.at(-1) as Step;
  if (outcome === "won") return say.wins(sheet.moves.length);
  if (outcome === "lost") return say.loses(sheet.moves.length);
  return sheet.kind === "maze" ? say.ballsStay(balls) : say.redStays;
}
