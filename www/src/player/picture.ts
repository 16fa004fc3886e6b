// A figure at one size, which can be painted at any moment.
import { type Figure, frame_of, Scene } from "../engine/core.ts";

export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

export function blankCanvas(width: number, height: number, settings?: CanvasRenderingContext2DSettings) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width);
  canvas.height = Math.round(height);
  return contextOf(canvas, settings);
}

/** Its width over its height. */
export function aspectOf(figure: Figure): number {
  const { width, height } = frame_of(figure);
  return width / height;
}

export class Picture {
  readonly width: number;
  readonly height: number;
  /** The part that never changes. */
  readonly tray: HTMLCanvasElement;
  readonly #scene: Scene;

  constructor(figure: Figure, width: number) {
    this.width = Math.max(1, Math.round(width));
    this.height = Math.ceil(this.width / aspectOf(figure));
    this.#scene = new Scene(figure);
    const context = blankCanvas(this.width, this.height);
    this.#scene.paint_tray(context, this.width);
    this.tray = context.canvas;
  }

  /** At the context's origin. */
  paint(context: CanvasRenderingContext2D, time: number): void {
    this.#scene.paint(context, this.width, this.tray, time);
  }

  free(): void {
    this.#scene.free();
  }
}
