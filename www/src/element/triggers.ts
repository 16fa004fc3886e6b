// Words in a post that drive a figure: `data-tilt-for`, or in plain Markdown a link to `#id:step`.

interface Drivable extends HTMLElement {
  /** With no step, it plays. */
  goTo(step?: number): void;
}

const TRIGGERS = "[data-tilt-for], a[href^='#'][href*=':']";

function orderOf(trigger: HTMLElement) {
  const [, linkedId, linkedStep] = trigger.getAttribute("href")?.match(/^#(.+):(\d+|play)$/) ?? [];
  const { tiltFor = linkedId ?? "", tiltStep = linkedStep, tiltMarks } = trigger.dataset;
  // Markdown encodes an id that is not ASCII.
  const decoded = new URLSearchParams(`id=${tiltFor}`).get("id") as string;
  const figure = document.getElementById(tiltFor) ?? document.getElementById(decoded);
  if (!figure || !("goTo" in figure)) return null;
  return { figure: figure as Drivable, step: Number.parseInt(tiltStep ?? "", 10), marks: tiltMarks };
}

function follow(event: Event): void {
  const trigger = event.target instanceof Element ? event.target.closest<HTMLElement>(TRIGGERS) : null;
  const order = trigger && orderOf(trigger);
  if (!order) return;
  const { figure, step, marks } = order;
  event.preventDefault();
  if (marks !== undefined) figure.setAttribute("marks", marks);
  if (step >= 0) figure.goTo(step);
  else if (marks === undefined) figure.goTo();
  figure.scrollIntoView({ block: "nearest" });
}

export function listenToTriggers(): void {
  document.addEventListener("click", follow);
  document.addEventListener("keydown", (event) => {
    const isPlainElement = event.target instanceof Element && event.target.matches("[data-tilt-for][role=button]");
    if (isPlainElement && (event.code === "Enter" || event.code === "Space")) follow(event);
  });
}

/** Lets the keyboard reach those that are not buttons or links already. */
export function prepareTriggers(): void {
  for (const trigger of document.querySelectorAll<HTMLElement>("[data-tilt-for]:not(button, input, [href], [role])")) {
    trigger.setAttribute("role", "button");
    trigger.tabIndex = 0;
  }
}
