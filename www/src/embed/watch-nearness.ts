// Whether an element is near enough to the screen to be painted.
import type { Nearness } from "../ui/nearness.ts";

/** A figure is painted this far ahead, so that a reader who scrolls does not see it empty. */
const MARGIN = "300px";

let isPrinting = false;
const updates = new Set<() => void>();

function setPrinting(event: Event): void {
  isPrinting = event.type === "beforeprint";
  for (const update of updates) update();
}

addEventListener("beforeprint", setPrinting);
addEventListener("afterprint", setPrinting);

/** The element counts as far until `report` is first called. */
export function watchNearness(element: Element, report: (nearness: Nearness) => void, signal: AbortSignal): void {
  let onScreen: Nearness = "far";
  const update = () => report(isPrinting ? "printing" : onScreen);
  // The second margin is for a post that scrolls inside a box.
  const margins = { rootMargin: MARGIN, scrollMargin: MARGIN };
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ? "near" : "far";
    update();
  }, margins);
  observer.observe(element);
  updates.add(update);
  // Printing is what starts some figures.
  if (isPrinting) update();
  signal.addEventListener("abort", () => {
    observer.disconnect();
    updates.delete(update);
  });
}
