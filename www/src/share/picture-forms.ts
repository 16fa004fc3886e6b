// The forms that are pictures, each with its preview, download and alt text.
import { button, fill, h } from "../dom.ts";
import type { App } from "../kit/app.ts";
import { toPng } from "../kit/picture.ts";
import { copyBox } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";
import { boardName, directionAt, marblePlaces, stepInBrief, verdict } from "../player/narration.ts";
import { words as playerWords } from "../player/words.ts";
import { boardPicture, MAX_TILTS, makeGif, stepStrip } from "./pictures.ts";
import { words } from "./words.ts";

export function stillForm(app: App, form: "strip" | "png", signal: AbortSignal): HTMLElement {
  if (form === "strip" && app.playback.timeline.end > MAX_TILTS) return tooLong(app);
  const element = h("div", { class: "stack" });
  const [name, alt] =
    form === "strip" ? ["tilt-steps.png", sequenceAlt(app, words[app.lang].steps)] : ["tilt-board.png", stillAlt(app)];
  toPng(form === "strip" ? stepStrip(app) : boardPicture(app)).then(
    (blob) => signal.aborted || fill(element, ...result(app, name, blob, alt, signal)),
    (error) => fill(element, h("p", { class: "error" }, describeError(error, app.lang))),
  );
  return element;
}

export function gifForm(app: App, signal: AbortSignal): HTMLElement {
  if (app.playback.timeline.end > MAX_TILTS) return tooLong(app);
  const [say, element] = [words[app.lang], h("div", { class: "stack" })];
  const make = async () => {
    const [cancel, alt] = [new AbortController(), sequenceAlt(app, "")];
    const progress = h("progress", { "aria-label": say.making, value: 0 });
    fill(
      element,
      h(
        "div",
        { class: "row" },
        say.making,
        progress,
        button(say.cancel, () => cancel.abort()),
      ),
    );
    const onProgress = (share: number) => progress.setAttribute("value", String(share));
    const gif = await makeGif(app, onProgress, AbortSignal.any([signal, cancel.signal]));
    if (gif) fill(element, ...result(app, "tilt-board.gif", gif, alt, signal));
    else fill(element, h("div", { class: "row" }, button(say.again, make, { class: "primary" })));
  };
  void make();
  return element;
}

function tooLong({ lang }: App): HTMLElement {
  return h("p", { class: "error" }, words[lang].tooLong(MAX_TILTS));
}

function result({ lang }: App, name: string, blob: Blob, alt: string, signal: AbortSignal): HTMLElement[] {
  const [say, href] = [words[lang], URL.createObjectURL(blob)];
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  const label = say.download(name.slice(-3).toUpperCase(), Math.ceil(blob.size / 1000));
  return [
    h("div", { class: "row" }, h("a", { class: "button primary", href, download: name }, label)),
    h("div", { class: "preview" }, h("img", { src: href, alt })),
    copyBox(say.alt, alt, lang, 3),
  ];
}

function sequenceAlt({ lang, playback: { sheet } }: App, remark: string): string {
  const say = playerWords[lang];
  const directions = [...sheet.moves].map((_, index) => directionAt(sheet, index + 1, say)).join(", ");
  const story = directions ? `${say.moves}: ${directions}. ${verdict(sheet, say)} ${remark}` : words[lang].noMoves;
  return `${boardName(sheet, say)}. ${story}`.trim();
}

function stillAlt({ lang, playback }: App): string {
  const [say, { sheet, timeline, now }] = [playerWords[lang], playback];
  return `${boardName(sheet, say)}. ${words[lang].after(stepInBrief(sheet, timeline.step, say))} ${marblePlaces(now, say)}`.trim();
}
