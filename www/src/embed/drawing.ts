// Puts a figure's view into its element, at once or together with the other figures.
import { type ComponentChildren, render } from "preact";

export interface Drawing {
  container: HTMLElement;
  createView(): ComponentChildren;
}

const due = new Set<Drawing>();
let drawn = Promise.resolve();

export function drawNow(drawing: Drawing): void {
  due.delete(drawing);
  render(drawing.createView(), drawing.container);
}

/** Draws once before the next paint, however often it is asked. */
export function drawSoon(drawing: Drawing): void {
  if (due.size === 0) drawn = Promise.resolve().then(drawAllDue);
  due.add(drawing);
}

/** Resolves once all that has been asked for is drawn. */
export function whenDrawn(): Promise<void> {
  return drawn;
}

/** A view reads the page's styles, which is slow after each change. So all are made before any is put in. */
function drawAllDue(): void {
  const drawings = [...due];
  due.clear();
  const views = drawings.map(({ createView }) => createView());
  for (const [index, { container }] of drawings.entries()) render(views[index], container);
}
