// The board as a picture, a strip of its steps, and a GIF. All are painted by the player's own code.
import type { Figure, Played } from "../../engine/core.ts";
import { yieldToBrowser } from "../../engine/task.ts";
import { frame_plan, GifWriter, loadTools } from "../../engine/tools.ts";
import type { Lang } from "../../i18n.ts";
import { stepInBrief } from "../../player/narration.ts";
import { blankCanvas, Picture } from "../../player/picture.ts";
import { words } from "../../player/words.ts";
import { font, INKS } from "../../ui/files.ts";

export const MAX_TILTS = 200;
const GIF_SIDE = 480;
const LABEL_HEIGHT = 40;

export interface Subject {
  figure: Figure;
  played: Played;
  lang: Lang;
}

function paper({ figure }: Subject, context: CanvasRenderingContext2D): void {
  context.fillStyle = INKS[figure.theme].paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** The board with its label beneath, centred in `width` from the context's origin. */
function labelled(subject: Subject, picture: Picture, context: CanvasRenderingContext2D, width: number, time: number) {
  const { figure, played, lang } = subject;
  context.save();
  context.translate(Math.round((width - picture.width) / 2), 0);
  picture.paint(context, time);
  context.fillStyle = INKS[figure.theme].ink;
  context.font = font(20, 600);
  context.textAlign = "center";
  const label = stepInBrief(played, Math.ceil(time), Math.floor(time), words[lang]);
  context.fillText(label, picture.width / 2, picture.height + 27, width - 12);
  context.restore();
}

export function boardPicture({ figure }: Subject, step: number): HTMLCanvasElement {
  const picture = Picture.within(figure, 960);
  const context = blankCanvas(picture.width, picture.height);
  picture.paint(context, step);
  picture.free();
  return context.canvas;
}

export function stepStrip(subject: Subject): HTMLCanvasElement {
  const picture = Picture.within(subject.figure, 320);
  const steps = subject.played.steps.length;
  const rows = Math.ceil(steps / (steps > 24 ? 8 : 4));
  const columns = Math.ceil(steps / rows);
  const width = 336;
  const height = picture.height + LABEL_HEIGHT + 12;
  const context = blankCanvas(columns * width, rows * height + 12);
  paper(subject, context);
  for (let step = 0; step < steps; step++) {
    context.setTransform(1, 0, 0, 1, (step % columns) * width, 12 + Math.floor(step / columns) * height);
    labelled(subject, picture, context, width, step);
  }
  picture.free();
  return context.canvas;
}

/** Throws if `signal` aborts it. */
export async function makeGif(
  subject: Subject,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  await loadTools();
  const picture = Picture.within(subject.figure, GIF_SIDE);
  const width = Math.max(picture.width, 320);
  const height = picture.height + LABEL_HEIGHT;
  const context = blankCanvas(width, height, { willReadFrequently: true });
  const writer = new GifWriter(width, height);
  const plan = frame_plan(subject.figure.board, subject.played.moves);
  for (const [index, { time, milliseconds }] of plan.entries()) {
    if (signal.aborted) break;
    paper(subject, context);
    labelled(subject, picture, context, width, time);
    writer.add(new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), milliseconds / 10);
    onProgress(index / plan.length);
    await yieldToBrowser();
  }
  picture.free();
  const bytes = writer.finish() as Uint8Array<ArrayBuffer>;
  signal.throwIfAborted();
  return new Blob([bytes], { type: "image/gif" });
}
