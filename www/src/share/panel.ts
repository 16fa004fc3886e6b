// From a board to a post: choose where it goes, and get what works there.

import { fill, h } from "../dom.ts";
import type { App, Panel } from "../kit/app.ts";
import { keep, recall } from "../kit/storage.ts";
import { succession } from "../kit/succession.ts";
import { aside, choice, section } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";
import { liveForm } from "./live-forms.ts";
import { gifForm, stillForm } from "./picture-forms.ts";
import type { Dress } from "./snippets.ts";
import { type Form, type Platform, words } from "./words.ts";

/** The best first. */
const FORMS: Record<Platform, Form[]> = {
  tistory: ["element", "iframe", "gif", "strip", "png", "link", "file", "input"],
  velog: ["gif", "strip", "png", "link", "file", "input"],
  github: ["gif", "strip", "png", "link", "file", "input"],
  notion: ["gif", "embed", "strip", "png", "link", "file", "input"],
  site: ["element", "iframe", "gif", "strip", "png", "link", "file", "input"],
};

/** Waits out a drag or a run of steps before making a picture again. */
const SETTLE_MS = 150;

/** Kept while the page is open, since a post's boards are usually dressed alike. */
const dress: Dress = { caption: "", autoplay: false, loop: false, editable: false };

export const panel: Panel = (app, signal) => {
  const say = words[app.lang];
  const [forms, content] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let platform = (Object.keys(FORMS) as Platform[]).find((name) => name === recall("platform")) ?? "velog";
  let form: Form = "gif";
  let timer = 0;
  const nextForm = succession(signal);

  function showForm(): void {
    clearTimeout(timer);
    fill(content, ...build(app, form, nextForm()));
  }

  function showPlatform(): void {
    form = FORMS[platform][0] as Form;
    const options = FORMS[platform].map((name): [Form, string] => [name, say.forms[name]]);
    const list = choice(say.what, options, form, (chosen) => {
      form = chosen;
      showForm();
    });
    fill(forms, aside(say.advice[platform]), list.element);
    showForm();
  }

  const refresh = () => {
    clearTimeout(timer);
    timer = window.setTimeout(showForm, SETTLE_MS);
  };
  app.playback.on(["moves"], refresh, signal);
  // Not while playing, or a caption could never be typed in peace.
  const followsStep = () => !app.playback.timeline.isPlaying && !["gif", "strip", "input"].includes(form);
  app.playback.on(["step"], () => followsStep() && refresh(), signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  const platforms = choice(say.where, Object.entries(say.platforms) as [Platform, string][], platform, (chosen) => {
    platform = chosen;
    keep("platform", chosen);
    showPlatform();
  });
  showPlatform();
  return h("div", { class: "sections" }, section(say.where, platforms.element, forms), content);
};

function build(app: App, form: Form, signal: AbortSignal): HTMLElement[] {
  const { fault } = app.playback;
  if (fault && form !== "link" && form !== "png") return [h("p", { class: "error" }, describeError(fault, app.lang))];
  if (form === "gif") return [gifForm(app, signal)];
  if (form === "strip" || form === "png") return [stillForm(app, form, signal)];
  return liveForm(app, form, dress);
}
