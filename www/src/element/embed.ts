// The iframe's page: one <tilt-board>, described by the address's fragment.
import { pickLang } from "../i18n.ts";

const PASSED_ON = ["caption", "theme", "autoplay", "loop", "editable"];

function show(): void {
  const [link = "", ...rest] = location.hash.slice(1).split("&");
  const settings = new URLSearchParams(rest.join("&"));
  const board = document.createElement("tilt-board");
  board.setAttribute("link", link);
  board.setAttribute("playground", "./");
  for (const [name, value] of settings) {
    if (PASSED_ON.includes(name)) board.setAttribute(name, name === "caption" ? value : value.replace(/\W+$/, ""));
  }
  document.documentElement.lang = pickLang(settings.get("lang"), ...navigator.languages);
  document.querySelector("main")?.replaceChildren(board);
}

// In a browser too old for the element's script, the page's own message stays.
if (customElements.get("tilt-board")) {
  addEventListener("hashchange", show);
  show();
}
