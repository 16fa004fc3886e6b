// The iframe's page: one <tilt-board>, described by the address's fragment.
import { h } from "../dom.ts";
import { pickLang } from "../i18n.ts";

const PASSED_ON = ["caption", "theme", "autoplay", "loop", "editable"];

function show(): void {
  const [link, ...rest] = location.hash.slice(1).split("&");
  const settings = new URLSearchParams(rest.join("&"));
  const attributes = Object.fromEntries(PASSED_ON.map((name) => [name, settings.get(name)]));
  document.documentElement.lang = pickLang(settings.get("lang"), ...navigator.languages);
  document.querySelector("main")?.replaceChildren(h("tilt-board", { ...attributes, link, playground: "./" }));
}

addEventListener("hashchange", show);
show();
