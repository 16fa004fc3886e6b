// Words in a post that drive a figure: `data-tilt-for`, or in plain Markdown a link with `id:step` as its hash or title.
import { nextCodeBlock } from "./code-blocks.ts";
import { isHydrated, retrySoon } from "./hydration.ts";

interface Drivable extends HTMLElement {
  /** With no step, it plays. */
  goTo?(step?: number): void;
}

const TRIGGERS = "[data-tilt-for], a[href]";
/** The pixels of a figure's height that are worth seeing. */
const LEAST_OF_FIGURE = 200;
const ID_AND_STEP = /^(.+):(\d+|play)$/;

/** The id and the step that a link names, if it stays on this page. Some sites write the page's address in full. */
function readLink(link: HTMLElement): string[] {
  if (!(link instanceof HTMLAnchorElement)) return [];
  const isHere = link.host === location.host && link.pathname === location.pathname;
  if (!isHere && !link.getAttribute("href")?.startsWith("#")) return [];
  // Markdown encodes an id that is not ASCII.
  const hash = new URLSearchParams(`hash=${link.hash.slice(1)}`).get("hash") as string;
  return (hash.match(ID_AND_STEP) ?? link.title.match(ID_AND_STEP))?.slice(1) ?? [];
}

function revealLitCode(figure: Element): void {
  const block = figure.matches("[code=next]") && nextCodeBlock(figure)?.root;
  const fitTogether = block && block.getBoundingClientRect().bottom - figure.getBoundingClientRect().top <= innerHeight;
  if (fitTogether) block.scrollIntoView({ block: "nearest", behavior: "instant" });
}

/** Shows as much of the figure as fits with the words that drive it. Only a figure that is far away leaves them. */
function reveal(figure: Element, paragraph: Element): void {
  revealLitCode(figure);
  const figureBox = figure.getBoundingClientRect();
  const paragraphBox = paragraph.getBoundingClientRect();
  const heightBeforeFigure = Math.max(figureBox.top - paragraphBox.top, paragraphBox.bottom - figureBox.bottom);
  const fitTogether = heightBeforeFigure + Math.min(figureBox.height, LEAST_OF_FIGURE) <= innerHeight;
  // A smooth scroll would be cancelled by the one that follows it.
  figure.scrollIntoView({ block: "nearest", behavior: fitTogether ? "instant" : "auto" });
  if (fitTogether) paragraph.scrollIntoView({ block: "nearest", behavior: "instant" });
}

function follow(event: Event): void {
  const trigger = event.target instanceof Element ? event.target.closest<HTMLElement>(TRIGGERS) : null;
  if (!trigger) return;
  const [linkedId = "", linkedStep] = readLink(trigger);
  const { tiltFor = linkedId, tiltStep = linkedStep, tiltMarks } = trigger.dataset;
  const step = Number.parseInt(tiltStep ?? "", 10);
  for (const id of tiltFor.split(" ")) {
    const figure = document.getElementById(id) as Drivable | null;
    if (!figure?.goTo) continue;
    event.preventDefault();
    // A site's own router would follow the link all the same.
    if (linkedId) event.stopImmediatePropagation();
    if (tiltMarks !== undefined) figure.setAttribute("marks", tiltMarks);
    if (step >= 0) figure.goTo(step);
    else if (tiltMarks === undefined) figure.goTo();
    // VitePress hears the click first, and scrolls to the link's heading in the next frame.
    requestAnimationFrame(() => reveal(figure, trigger.closest("p, li") ?? trigger));
  }
}

export function listenToTriggers(): void {
  window.addEventListener("click", follow, { capture: true });
  document.addEventListener("keydown", (event) => {
    const isPlainElement = event.target instanceof Element && event.target.matches("[data-tilt-for][role=button]");
    if (isPlainElement && (event.code === "Enter" || event.code === "Space")) follow(event);
  });
}

/** Lets the keyboard reach those that are not buttons or links already. */
export function prepareTriggers(): void {
  for (const trigger of document.querySelectorAll<HTMLElement>("[data-tilt-for]:not(button, input, [href], [role])")) {
    if (!isHydrated(trigger)) {
      retrySoon(prepareTriggers);
      continue;
    }
    trigger.setAttribute("role", "button");
    trigger.tabIndex = 0;
  }
}
