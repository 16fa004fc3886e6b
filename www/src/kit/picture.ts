// Boards as still pictures.
import { context2d, h } from "../dom.ts";
import type { Stage } from "../engine/core.ts";

/** For what is drawn around a board. These follow player.css. */
export function inks(isDark: boolean) {
  return isDark
    ? {
        card: "#1b1f27",
        line: "#566175",
        ink: "#e6eaf0",
        muted: "#a3adbd",
        accent: "#45d0b5",
        warm: "#f5b041",
      }
    : {
        card: "#ffffff",
        line: "#b4b0a5",
        ink: "#222a37",
        muted: "#596273",
        accent: "#0a7565",
        warm: "#b96a00",
      };
}

export function font(pixels: number, weight = 400): string {
  return `${weight} ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
}

export function blankCanvas(width: number, height: number, settings?: CanvasRenderingContext2DSettings) {
  return context2d(h("canvas", { width: Math.round(width), height: Math.round(height) }), settings);
}

/** Paints one board again and again, at any position. */
export class Stamp {
  readonly width: number;
  readonly height: number;
  #stage: Stage;
  #isDark: boolean;
  #backdrop: CanvasRenderingContext2D;

  /** The board fits a square of `side` pixels. */
  constructor(stage: Stage, side: number, isDark: boolean) {
    const { aspect } = stage.sheet();
    [this.#stage, this.#isDark] = [stage, isDark];
    this.width = Math.max(1, Math.round(side * Math.min(aspect, 1)));
    this.height = Math.max(1, Math.round(this.width / aspect));
    this.#backdrop = blankCanvas(this.width, this.height, { willReadFrequently: true });
    stage.paint_backdrop(this.#backdrop, this.width, isDark);
  }

  /** `x` and `y` are its centre, in the canvas's own pixels. */
  press(context: CanvasRenderingContext2D, x: number, y: number, position: number, withTrail: boolean): void {
    context.save();
    context.setTransform(1, 0, 0, 1, Math.round(x - this.width / 2), Math.round(y - this.height / 2));
    context.drawImage(this.#backdrop.canvas, 0, 0);
    this.#stage.paint_pieces(context, this.width, this.#isDark, position, withTrail);
    context.restore();
  }
}

/** A small square picture of the stage's last step. `side` is in CSS pixels. */
export function thumbnail(stage: Stage, side: number, isDark: boolean): HTMLCanvasElement {
  const pixels = Math.round(side * devicePixelRatio);
  const context = blankCanvas(pixels, pixels);
  new Stamp(stage, pixels, isDark).press(context, pixels / 2, pixels / 2, Infinity, false);
  context.canvas.className = "thumbnail";
  context.canvas.style.width = `${side}px`;
  return context.canvas;
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too large for this browser"))));
  });
}
