// The iframe's page: one figure, described by the address's fragment, and as large as the frame allows.
import { pickLang } from "../i18n.ts";

/** These are text, whose last full stop or bracket is their own. */
const TEXTS = ["caption", "marks", "balls"];
const LEAST_BOARD_PIXELS = 24;

const main = document.querySelector("main") as HTMLElement;

function fit(): void {
  const figure = main.firstElementChild as HTMLElement;
  for (let height = innerHeight; height > LEAST_BOARD_PIXELS; height *= 0.98) {
    figure.style.setProperty("--tilt-board-height", `${height}px`);
    if (figure.offsetHeight <= innerHeight) return;
  }
}

function show(): void {
  const [link = "", ...rest] = location.hash.slice(1).split("&");
  const settings = new URLSearchParams(rest.join("&"));
  const figure = document.createElement("tilt-board");
  const { observedAttributes } = figure.constructor as unknown as { observedAttributes: string[] };
  for (const [name, value] of settings) {
    const text = TEXTS.includes(name) ? value : value.replace(/\W+$/, "");
    if (observedAttributes.includes(name) && name !== "lang") figure.setAttribute(name, text);
  }
  figure.setAttribute("link", link);
  figure.setAttribute("playground", "./");
  const root = document.documentElement;
  root.lang = pickLang(settings.get("lang"), ...navigator.languages);
  root.dataset.theme = figure.getAttribute("theme") ?? "";
  main.replaceChildren(figure);
  fit();
  // A frame later, since a change of size inside the observer would be an error.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(figure);
}

// In a browser too old for the element's script, the page's own message stays.
if (customElements.get("tilt-board")) {
  addEventListener("hashchange", show);
  addEventListener("resize", fit);
  show();
}
