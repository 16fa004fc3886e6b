// A figure as a file. Rust lays each out and paints it.
import type { Figure } from "../../engine/core.ts";
import { yieldToBrowser } from "../../engine/task.ts";
import { GifWriter, Picture } from "../../engine/tools.ts";
import { blankCanvas } from "../../ui/canvas.ts";
import { toPng } from "../../ui/files.ts";
import { INKS } from "../../ui/inks.ts";
import type { PictureForm } from "./platforms.ts";

export const ENDINGS = { svg: "svg", moving: "svg", png: "png", gif: "gif" };

/** Where the author has set no size. A PNG is shown at half its size on most screens. */
const PNG_SCALE = 2;
/** Safari on a phone paints no larger canvas than this, and such a file would be too heavy to post. */
const MOST_PNG_PIXELS = 4096 * 4096;
const GIF_SIDE = 480;
/** A GIF is made in slices this long, since the page is drawn again after each. */
const SLICE_MS = 40;
/** The margin around a picture that has a background, as a share of its width. */
const MARGIN = 0.02;

export interface PictureFile {
  blob: Blob;
  alt: string;
}

/** The context's origin is where the picture goes, `width` pixels wide. */
function sheetFor(picture: Picture, figure: Figure, width: number, hasPaper: boolean) {
  const inner = Math.round(hasPaper ? width * (1 - 2 * MARGIN) : width);
  const margin = Math.floor((width - inner) / 2);
  const height = Math.ceil((inner * picture.height()) / picture.width()) + 2 * margin;
  const context = blankCanvas(width, height, { willReadFrequently: true });
  const paint = (time: number, tray?: HTMLCanvasElement) => {
    context.resetTransform();
    context.fillStyle = hasPaper ? INKS[figure.theme ?? "light"].paper : "transparent";
    context.fillRect(0, 0, width, height);
    context.translate(margin, margin);
    picture.paint(context, inner, time, tray);
  };
  const paintTray = () => {
    const tray = blankCanvas(width, height, { willReadFrequently: true });
    tray.translate(margin, margin);
    picture.paint_tray(tray, inner);
    return tray.canvas;
  };
  return { context, height, paint, paintTray };
}

function png(picture: Picture, figure: Figure): Promise<Blob> {
  const hasRoomToScale = picture.width() * picture.height() * PNG_SCALE ** 2 <= MOST_PNG_PIXELS;
  const width = picture.width() * (hasRoomToScale && !figure.size ? PNG_SCALE : 1);
  // Words get a background, since grey text on a transparent one may be unreadable in a post.
  const { context, paint } = sheetFor(picture, figure, width, picture.has_words());
  paint(picture.frames()[0]?.time ?? 0);
  return toPng(context.canvas);
}

async function gif(picture: Picture, figure: Figure, onProgress: (share: number) => void, signal?: AbortSignal) {
  const scale = figure.size ? 1 : GIF_SIDE / Math.max(picture.width(), picture.height() * 0.9);
  const width = Math.round(picture.width() * scale);
  const { context, height, paint, paintTray } = sheetFor(picture, figure, width, true);
  const tray = paintTray();
  const writer = new GifWriter(width, height);
  const frames = picture.frames();
  let lastPause = performance.now();
  for (const [index, { time, milliseconds }] of frames.entries()) {
    if (signal?.aborted) break;
    paint(time, tray);
    writer.add(new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), milliseconds / 10);
    if (performance.now() - lastPause < SLICE_MS) continue;
    onProgress(index / frames.length);
    await yieldToBrowser();
    lastPause = performance.now();
  }
  return new Blob([writer.finish() as Uint8Array<ArrayBuffer>], { type: "image/gif" });
}

/** Throws if `signal` aborts it. */
export async function makePicture(
  still: Figure,
  form: PictureForm,
  onProgress: (share: number) => void = () => {},
  signal?: AbortSignal,
): Promise<PictureFile> {
  const figure = { ...still, animate: form === "moving" || form === "gif" };
  const picture = new Picture(figure);
  const svg = () => new Blob([picture.to_svg()], { type: "image/svg+xml" });
  const makers = {
    svg,
    moving: svg,
    png: () => png(picture, figure),
    gif: () => gif(picture, figure, onProgress, signal),
  };
  try {
    const blob = await makers[form]();
    signal?.throwIfAborted();
    return { blob, alt: picture.description() };
  } finally {
    picture.free();
  }
}
