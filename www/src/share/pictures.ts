// The board as a picture, a strip of its steps, and a GIF. All are painted by the player's own code.
import { type Sheet, Stage } from "../engine/core.ts";
import { GifWriter } from "../engine/full.ts";
import { breathe } from "../engine/task.ts";
import type { App } from "../kit/app.ts";
import { blankCanvas, font, inks, Stamp } from "../kit/picture.ts";
import { stepInBrief } from "../player/narration.ts";
import { words } from "../player/words.ts";

export const MAX_TILTS = 200;
const GIF_SIDE = 480;
const FRAME_MS = 40;
const [OPENING_MS, ENDING_MS] = [700, 1600];
const LABEL_HEIGHT = 40;

/** Has its own stage, so the player's cursor and marks stay out of the picture. */
class Studio {
  readonly stamp: Stamp;
  readonly durations: number[];
  #stage: Stage;
  #app: App;
  #sheet: Sheet;

  constructor(app: App, side: number) {
    const { sheet, fault } = app.playback;
    [this.#app, this.#stage, this.durations] = [app, new Stage(sheet.board), sheet.durations];
    if (!fault) this.#stage.set_moves(sheet.moves);
    this.stamp = new Stamp(this.#stage, side, app.view.isDark);
    this.#sheet = sheet;
  }

  /** Fills a tile with the board, and a label under it if there is room. */
  paint(context: CanvasRenderingContext2D, [left, top, width, height]: Box, position: number): void {
    const [{ isDark, showsTrail }, centre] = [this.#app.view, left + width / 2];
    context.fillStyle = inks(isDark).card;
    context.fillRect(left, top, width, height);
    this.stamp.press(context, centre, top + this.stamp.height / 2, position, showsTrail);
    if (height === this.stamp.height) return;
    const label = stepInBrief(this.#sheet, position, words[this.#app.lang]);
    [context.fillStyle, context.font, context.textAlign] = [inks(isDark).ink, font(20, 600), "center"];
    context.fillText(label, centre, top + this.stamp.height + 24, width - 12);
  }

  free(): void {
    this.#stage.free();
  }
}

type Box = [left: number, top: number, width: number, height: number];

export function boardPicture(app: App): HTMLCanvasElement {
  const studio = new Studio(app, 960);
  const { width, height } = studio.stamp;
  const context = blankCanvas(width, height);
  studio.paint(context, [0, 0, width, height], app.playback.timeline.step);
  studio.free();
  return context.canvas;
}

export function stepStrip(app: App): HTMLCanvasElement {
  const studio = new Studio(app, 320);
  const steps = studio.durations.length;
  const rows = Math.ceil(steps / (steps > 24 ? 8 : 4));
  const columns = Math.ceil(steps / rows);
  const [width, height] = [336, studio.stamp.height + LABEL_HEIGHT + 12];
  const context = blankCanvas(columns * width, rows * height + 12);
  context.fillStyle = inks(app.view.isDark).card;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (let step = 0; step < steps; step++) {
    studio.paint(context, [(step % columns) * width, 12 + Math.floor(step / columns) * height, width, height], step);
  }
  studio.free();
  return context.canvas;
}

/** Each frame's position, and how long it shows. */
function frames(durations: number[]): [position: number, milliseconds: number][] {
  const tilts = durations.slice(1).flatMap((duration, before) => {
    const length = Math.round(duration / FRAME_MS);
    return Array.from({ length }, (_, frame): [number, number] => [
      before + (frame + 1) / length,
      FRAME_MS * (frame + 1 < length ? 1 : 5),
    ]);
  });
  return [[0, OPENING_MS], ...tilts, [durations.length - 1, ENDING_MS]];
}

/** Null if `signal` aborts it. */
export async function makeGif(
  app: App,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob | null> {
  const studio = new Studio(app, GIF_SIDE);
  const [width, height] = [Math.max(studio.stamp.width, 320), studio.stamp.height + LABEL_HEIGHT];
  const context = blankCanvas(width, height, { willReadFrequently: true });
  const [writer, plan] = [new GifWriter(width, height), frames(studio.durations)];
  for (const [index, [position, milliseconds]] of plan.entries()) {
    if (signal.aborted) break;
    studio.paint(context, [0, 0, width, height], position);
    writer.add(new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), milliseconds / 10);
    onProgress(index / plan.length);
    await breathe();
  }
  studio.free();
  const bytes = writer.finish() as Uint8Array<ArrayBuffer>;
  return signal.aborted ? null : new Blob([bytes], { type: "image/gif" });
}
