// In a long post, a figure waits until it is near the screen, printed, or otherwise needed.

/** So many start at once. An ordinary post then has its true height from the first, and is whole in a screenshot. */
const ORDINARY_COUNT = 30;
const MARGIN = "1200px";
/** A figure that has not moved for so many frames is not being scrolled. */
const STILL_FRAMES = 3;
/** One that has been near for this long is being scrolled slowly, by a reader. */
const LONG_STAY_MS = 1000;

interface Waiter {
  start(): void;
  /** The request for the frame in which to look at it again. */
  frame: number;
}

let startedCount = 0;
const waiting = new Map<Element, Waiter>();
let observer: IntersectionObserver | undefined;

export function countAsStarted(signal: AbortSignal): void {
  startedCount++;
  signal.addEventListener("abort", () => startedCount--);
}

export function isLongPost(): boolean {
  return startedCount >= ORDINARY_COUNT;
}

export function isWaiting(figure: Element): boolean {
  return waiting.has(figure);
}

export function waitUntilNeeded(figure: Element, start: () => void, signal: AbortSignal): void {
  // The second margin is for a post that scrolls inside a box.
  const margins = { rootMargin: MARGIN, scrollMargin: MARGIN };
  observer ??= new IntersectionObserver(noteNearness, margins);
  observer.observe(figure);
  waiting.set(figure, { start, frame: 0 });
  signal.addEventListener("abort", () => stopWaiting(figure));
  addEventListener("beforeprint", startAll);
}

export function startIfWaiting(figure: Element): void {
  const waiter = waiting.get(figure);
  if (!waiter) return;
  stopWaiting(figure);
  keepReadersPlace(figure, waiter.start);
}

function stopWaiting(figure: Element): void {
  cancelAnimationFrame(waiting.get(figure)?.frame ?? 0);
  waiting.delete(figure);
  observer?.unobserve(figure);
}

function startAll(): void {
  for (const figure of waiting.keys()) startIfWaiting(figure);
}

function noteNearness(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) {
    const waiter = waiting.get(target);
    if (!waiter) continue;
    cancelAnimationFrame(waiter.frame);
    if (isIntersecting) startOnceAtRest(target, waiter);
  }
}

/** A smooth scroll to an anchor would miss it, if the figures on its way started and changed their heights. */
function startOnceAtRest(figure: Element, waiter: Waiter): void {
  const deadline = performance.now() + LONG_STAY_MS;
  let lastTop = Number.NaN;
  let stillFrames = 0;
  const look = () => {
    const { top } = figure.getBoundingClientRect();
    stillFrames = top === lastTop ? stillFrames + 1 : 0;
    lastTop = top;
    if (stillFrames >= STILL_FRAMES || performance.now() > deadline) startIfWaiting(figure);
    else waiter.frame = requestAnimationFrame(look);
  };
  look();
}

/** The page, or the box in it, that has been scrolled past the figure's top. */
function findScrollerPast(figure: Element): Element | null {
  let scroller = figure.parentElement;
  while (scroller && scroller.scrollTop <= 0) scroller = scroller.parentElement;
  if (!scroller) return null;
  const edge = Math.max(scroller.getBoundingClientRect().top, 0);
  return figure.getBoundingClientRect().top < edge - 1 ? scroller : null;
}

/** A figure above the reader that changes its height must not push the text. Safari does not see to that itself. */
function keepReadersPlace(figure: Element, change: () => void): void {
  const scroller = findScrollerPast(figure);
  const distanceToEnd = () => (scroller ? scroller.scrollHeight - scroller.scrollTop : 0);
  const before = distanceToEnd();
  change();
  const pushed = distanceToEnd() - before;
  // One pixel is only rounding.
  if (Math.abs(pushed) > 1) scroller?.scrollBy({ top: pushed, behavior: "instant" });
}
