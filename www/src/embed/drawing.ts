// Puts a figure's view into its element, at once or together with the other figures.
import { type ComponentChildren, render } from "preact";

export class Drawing {
  readonly #container: HTMLElement;
  readonly #createView: () => ComponentChildren;
  #isDue = false;
  /** Resolves once all that has been asked for is drawn. */
  done = Promise.resolve();

  constructor(root: ShadowRoot, createView: () => ComponentChildren) {
    this.#container = root.appendChild(document.createElement("div"));
    this.#createView = createView;
  }

  now(): void {
    this.#isDue = false;
    render(this.#createView(), this.#container);
  }

  /**
   * Draws once before the next paint, however often it is asked. A view reads the page's styles, which is slow after
   * each change, so this waits until all the figures that start together are in the page.
   */
  soon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.done = Promise.resolve().then(() => {
      if (this.#isDue) this.now();
    });
  }
}
