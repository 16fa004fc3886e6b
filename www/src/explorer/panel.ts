// Shows how the search finds the answer, from the solver's own trace.

import { button, fill, h, setText } from "../dom.ts";
import { type Cell, encode_link, Stage } from "../engine/core.ts";
import type { Trace } from "../engine/full.ts";
import { inWorker } from "../engine/remote.ts";
import { Run } from "../engine/task.ts";
import { isPublic, siteAddress } from "../kit/address.ts";
import type { App, Panel } from "../kit/app.ts";
import { toPng } from "../kit/picture.ts";
import { succession } from "../kit/succession.ts";
import { aside, copyBox, download, section } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";
import { controls } from "./controls.ts";
import type { Easel } from "./drawing.ts";
import { chartFigure, exportedPicture, treeFigure } from "./figures.ts";
import { comparison, ending, fateCards, stateTitle } from "./reading.ts";
import { Walk } from "./walk.ts";
import { words } from "./words.ts";

export const panel: Panel = (app, signal) => {
  const [{ playback, lang }, element] = [app, h("div", { class: "sections" })];
  const nextTrace = succession(signal);
  let extras = app.extras;
  playback.setMode("watch");
  const trace = () => {
    const [closing, opening] = [nextTrace(), extras];
    extras = new URLSearchParams();
    fill(element, aside(playback.fault ? describeError(playback.fault, lang) : words[lang].tracing));
    if (playback.fault) return;
    const run = new Run(inWorker("trace", playback.sheet.board), (trace) => {
      if (trace) fill(element, ...explorer({ ...app, extras: opening }, trace, closing));
    });
    closing.addEventListener("abort", () => run.cancel());
    void run.go(Infinity);
  };
  playback.on(["board"], trace, signal);
  signal.addEventListener("abort", () => {
    playback.stage.set_search_marks([], [], false);
    playback.emit("marks");
    playback.showBest();
  });
  return element;
};

function explorer(app: App, trace: Trace, signal: AbortSignal): HTMLElement[] {
  const [{ playback, lang, extras }, say, walk] = [app, words[app.lang], new Walk(trace)];
  const easel: Easel = { walk, stage: new Stage(playback.sheet.board), say, isDark: app.view.isDark };
  signal.addEventListener("abort", () => easel.stage.free());
  const [counts, title, fates] = [aside(""), h("p", { role: "status" }), h("div", { class: "fates" })];
  const [result, link] = [h("p", { class: "notice" }, ending(easel)), h("div", { class: "stack" })];

  function show(plays = false): void {
    if (playback.mode === "try") playback.setMode("watch");
    playback.show(walk.movesTo(walk.focus), "path", plays ? 0 : Infinity);
    if (plays) playback.timeline.play();
    markBoard(app, walk);
    setText(counts, say.counts(walk.tried, walk.found - walk.tried, walk.found));
    fill(title, ...stateTitle(app, easel));
    fill(fates, ...fateCards(app, easel));
    // For a board with no answer, how the search ends is the news, so it is told at once.
    result.hidden = walk.tried < walk.end && trace.breadth_first.status === "solved";
    fill(link, ...shareLink(app, walk));
    stepper.refresh();
    tree.redraw();
  }

  const choose = (state: number, plays: boolean) => {
    stepper.pause();
    walk.choose(state);
    show(plays);
  };
  const [stepper, tree] = [controls(walk, lang, show, signal), treeFigure(easel, choose, signal)];
  walk.seek(Number(extras.get("tried") ?? 1));
  walk.choose(Number(extras.get("state") ?? walk.focus));
  show();
  const save = async () =>
    download("tilt-search.png", await toPng(exportedPicture(easel, `${say.methods.breadth}: ${counts.textContent}`)));
  const parts = [
    aside(say.intro),
    stepper.element,
    counts,
    title,
    fates,
    tree.canvas,
    result,
    aside(say.marks[playback.sheet.kind]),
  ];
  return [
    h("div", { class: "stack" }, ...parts),
    section(say.compare, ...comparison(app, easel), chartFigure(easel, signal)),
    h("div", { class: "stack" }, h("div", { class: "row" }, button(say.export, save)), link),
  ];
}

function markBoard({ playback }: App, walk: Walk): void {
  const soFar = (visits: [Cell, number][]) =>
    visits.flatMap(([{ row, col }, state]) => (state < walk.found ? [row, col] : []));
  const [red, blue] = walk.trace.first_visits;
  playback.stage.set_search_marks(soFar(red), soFar(blue), playback.sheet.kind === "maze");
  playback.emit("marks");
}

function shareLink({ playback, lang }: App, { tried, focus }: Walk): HTMLElement[] {
  const [say, site] = [words[lang], siteAddress()];
  const address = `${site}#${encode_link(playback.sheet.board, null, 0)}&view=search&tried=${tried}&state=${focus}`;
  return [copyBox(say.link, address, lang), ...(isPublic(site) ? [] : [aside(say.local)])];
}
