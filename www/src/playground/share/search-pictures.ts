// A search figure as a file: one step as a PNG, or a run of steps as a GIF.
import type { Theme } from "../../engine/core.ts";
import type { Described } from "../../engine/description.ts";
import { COLOUR_NAMES, figureWith, pickOptions } from "../../engine/options.ts";
import { yieldToBrowser } from "../../engine/task.ts";
import { GifWriter } from "../../engine/tools.ts";
import { breadthEntry, depthEntry } from "../../explorer/race.tsx";
import { record, winAt } from "../../explorer/recording.ts";
import { describeStep, type StepSubject, stepPicture } from "../../explorer/step-picture.ts";
import { treePicture } from "../../explorer/tree-drawing.ts";
import { words as explorerWords } from "../../explorer/words.ts";
import { toPng } from "../../ui/files.ts";
import { type Lang, pickLang } from "../../ui/i18n.ts";
import type { PictureFile } from "./pictures.ts";
import { words } from "./search-words.ts";

export const MOST_GIF_STEPS = 100;
const PNG_SCALE = 2;
const STEP_CENTISECONDS = 120;
const LAST_STEP_CENTISECONDS = 300;

/** For a figure whose own options name no theme or language. */
export interface PageLook {
  theme: Theme;
  lang: Lang;
}

/** Records the figure's search for as long as `make` needs it. */
async function withSubject(
  { board, search, options = {} }: Described,
  look: PageLook,
  make: (subject: StepSubject) => Promise<PictureFile>,
): Promise<PictureFile> {
  const life = new AbortController();
  try {
    const method = search?.method ?? "breadth-first";
    const recording = await record(board, { order: search?.order ?? null, method }, life.signal);
    const step = Math.min(search?.step ?? 0, recording.trace.last_step(method));
    const theme = options.theme === "dark" || options.theme === "light" ? options.theme : look.theme;
    const drawn = pickOptions(["coords", ...COLOUR_NAMES], (name) => options[name]);
    const figure = { ...figureWith(board, drawn), theme };
    const lang = pickLang(options.lang, look.lang);
    const { blob, alt } = await make({ ...recording, method, step, figure, theme, lang });
    return { blob, alt: options.caption ? `${options.caption.replace(/\.$/, "")}. ${alt}` : alt };
  } finally {
    life.abort();
  }
}

function stepAlt(subject: StepSubject): string {
  const { trace, tree, method, step, lang } = subject;
  const say = words[lang].alt;
  const { methods, ways, race } = explorerWords[lang];
  if (method === "breadth-first") {
    const moment = trace.breadth_moment(step);
    return say.tree(moment.found, winAt(tree, moment)?.tilts ?? null);
  }
  if (method === "race") {
    const entries = [breadthEntry(subject), depthEntry(subject)];
    const lanes = entries.map((entry) => `${methods[entry.method]}: ${race.states(entry.visited)}. ${entry.result}.`);
    return [say.race, ...lanes].join(" ");
  }
  const tilts = [...trace.depth_moment(step).moves].map((letter) => ways[letter as keyof typeof ways]);
  return `${say.stack(step, tilts.join(", "))} ${describeStep(subject)}`;
}

/** At step 0 a tree or a race has nothing to show, so its end is drawn instead. */
export function makeSearchStill(description: Described, look: PageLook): Promise<PictureFile> {
  return withSubject(description, look, async (given) => {
    const { trace, method } = given;
    const step = given.step === 0 && method !== "depth-first" ? trace.last_step(method) : given.step;
    const subject = { ...given, step };
    const canvas =
      method === "breadth-first"
        ? treePicture({ ...subject, moment: trace.breadth_moment(step), focus: null, sprites: new Map() })
        : stepPicture(subject, PNG_SCALE).canvas;
    return { blob: await toPng(canvas), alt: stepAlt(subject) };
  });
}

/** From the figure's own step to `lastWanted`. Throws if `signal` aborts it. */
export function makeSearchGif(
  description: Described,
  look: PageLook,
  lastWanted: number,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<PictureFile> {
  return withSubject(description, look, async (subject) => {
    const { trace, method, lang, step: first } = subject;
    const last = Math.min(Math.max(lastWanted, first), trace.last_step(method), first + MOST_GIF_STEPS - 1);
    const { width, height } = stepPicture(subject, 1).canvas;
    const writer = new GifWriter(width, height);
    for (let step = first; step <= last && !signal.aborted; step++) {
      const { data } = stepPicture({ ...subject, step }, 1).getImageData(0, 0, width, height);
      writer.add(new Uint8Array(data.buffer), step === last ? LAST_STEP_CENTISECONDS : STEP_CENTISECONDS);
      onProgress((step - first) / (last - first + 1));
      await yieldToBrowser();
    }
    const blob = new Blob([writer.finish() as Uint8Array<ArrayBuffer>], { type: "image/gif" });
    signal.throwIfAborted();
    return { blob, alt: `${words[lang].alt.steps(first, last)} ${stepAlt({ ...subject, step: last })}` };
  });
}
