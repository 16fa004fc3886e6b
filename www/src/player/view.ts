// A stage on screen: one canvas for what stays put, and one above it for what rolls.
import { context2d, h } from "../dom.ts";
import type { Stage } from "../engine/core.ts";

export interface Scene {
  stage: Stage;
  aspect: number;
  position: number;
}

export class BoardView {
  readonly element: HTMLElement;
  showsTrail = true;
  isDark = false;
  #layers = [h("canvas"), h("canvas")] as const;
  #scene: () => Scene;
  #width = 0;
  #signal: AbortSignal;

  constructor(scene: () => Scene, signal: AbortSignal) {
    [this.#scene, this.#signal] = [scene, signal];
    this.element = h("div", { class: "board" }, ...this.#layers);
    const observer = new ResizeObserver(() => this.paint());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    this.#followPixelRatio();
  }

  paint(): void {
    if (this.#signal.aborted) return;
    const { stage, aspect } = this.#scene();
    this.element.style.setProperty("--aspect", String(aspect));
    this.#width = Math.round(this.element.getBoundingClientRect().width * devicePixelRatio);
    for (const layer of this.#layers) [layer.width, layer.height] = [this.#width, Math.round(this.#width / aspect)];
    stage.paint_backdrop(context2d(this.#layers[0]), this.#width, this.isDark);
    this.paintPieces();
  }

  paintPieces(): void {
    const [{ stage, position }, layer] = [this.#scene(), this.#layers[1]];
    const context = context2d(layer);
    context.clearRect(0, 0, layer.width, layer.height);
    stage.paint_pieces(context, this.#width, this.isDark, position, this.showsTrail);
  }

  /** The ratio changes with zoom, and when the window moves to another screen. */
  #followPixelRatio(): void {
    const repaint = () => {
      this.paint();
      this.#followPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", repaint, { once: true, signal: this.#signal });
  }
}
