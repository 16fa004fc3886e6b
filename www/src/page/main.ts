// Starts the playground, and starts it afresh when the link or the language changes.

import { fill, h } from "../dom.ts";
import { decode_link, faultOf } from "../engine/core.ts";
import { loadEngine } from "../engine/remote.ts";
import { OPENING } from "../examples/opening.ts";
import { pickLang } from "../i18n.ts";
import { keep, recall } from "../kit/storage.ts";
import { Store } from "../kit/store.ts";
import { succession } from "../kit/succession.ts";
import { shell, type Visit } from "./shell.ts";
import { words } from "./words.ts";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
let lang = pickLang(recall("lang"), ...navigator.languages);
let theme = recall("theme");
const nextShell = succession();
let resume: () => Visit;

function show(visit: Visit): void {
  const focusedId = document.activeElement?.id;
  const signal = nextShell();
  const isDark = theme ? theme === "dark" : darkSystem.matches;
  document.documentElement.lang = lang;
  document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  document.title = words[lang].title;
  const switchLang = () => {
    lang = lang === "en" ? "ko" : "en";
    keep("lang", lang);
    show(resume());
  };
  const switchTheme = () => {
    theme = isDark ? "light" : "dark";
    keep("theme", theme);
    show(resume());
  };
  resume = shell(visit, { lang, isDark, switchLang, switchTheme }, signal);
  document.getElementById(focusedId ?? "")?.focus();
}

function followLink(): void {
  const [fragment = "", ...rest] = location.hash.slice(1).split("&");
  let link: ReturnType<typeof decode_link> | undefined;
  const linkFault = faultOf(() => {
    link = fragment ? decode_link(fragment) : undefined;
  });
  const store = new Store(OPENING.marble, link?.board ?? null);
  const extras = new URLSearchParams(link ? rest.join("&") : "");
  show({ store, moves: link?.moves ?? null, step: link?.step ?? 0, extras, linkFault });
}

try {
  await loadEngine();
  followLink();
  addEventListener("hashchange", followLink);
  darkSystem.addEventListener("change", () => theme || show(resume()));
} catch (error) {
  fill(document.body, h("main", {}, h("p", { class: "notice error", role: "alert" }, words[lang].noEngine)));
  throw error;
}
