// One mistake at a time, its run beside the right one.

import { button, fill, h, setText } from "../dom.ts";
import { Stage } from "../engine/core.ts";
import { type Exhibit, type Mistake, PROBLEMS } from "../engine/full.ts";
import type { App } from "../kit/app.ts";
import { succession } from "../kit/succession.ts";
import { boardName, stepInBrief, verdict } from "../player/narration.ts";
import { Timeline } from "../player/timeline.ts";
import { BoardView } from "../player/view.ts";
import { words as playerWords } from "../player/words.ts";
import { describeMistake, words } from "./words.ts";

export function catalogue(app: App, exhibits: Exhibit[], signal: AbortSignal) {
  const say = words[app.lang];
  const groups = (["marble", "maze"] as const).map((kind) => {
    const members = exhibits.filter(({ problem }) => PROBLEMS[kind].includes(problem));
    const option = (exhibit: Exhibit) => h("option", { value: exhibit.mistake }, describeMistake(exhibit, app.lang)[0]);
    return h("optgroup", { label: say.groups[kind] }, ...members.map(option));
  });
  const [list, content] = [h("select", { "aria-label": say.mistake }, ...groups), h("div", { class: "stack" })];
  const nextExhibit = succession(signal);

  /** Returns a function that plays both runs. */
  function render(): () => void {
    const closing = nextExhibit();
    const exhibit = exhibits.find(({ mistake }) => mistake === list.value) as Exhibit;
    const runs = [run(app, exhibit, false, closing), run(app, exhibit, true, closing)];
    const play = () => {
      for (const { timeline } of runs) {
        timeline.jump(0);
        timeline.play();
      }
    };
    const load = () => {
      app.store.change(exhibit.board);
      app.reveal();
    };
    fill(
      content,
      h("p", {}, describeMistake(exhibit, app.lang)[1]),
      h("div", { class: "pair" }, ...runs.map(({ element }) => element)),
      h("div", { class: "row" }, button(say.playBoth, play), button(say.load, load)),
    );
    return play;
  }

  list.onchange = () => render()();
  list.value = exhibits.find(({ problem }) => PROBLEMS[app.playback.sheet.kind].includes(problem))?.mistake ?? "";
  render();
  const show = (mistake: Mistake) => {
    list.value = mistake;
    render()();
    list.focus({ preventScroll: true });
    content.scrollIntoView({ block: "nearest" });
  };
  return { element: h("div", { class: "stack" }, list, content), show };
}

function run(app: App, exhibit: Exhibit, isMistaken: boolean, signal: AbortSignal) {
  const [say, narrate] = [words[app.lang], playerWords[app.lang]];
  const stage = new Stage(exhibit.board);
  if (isMistaken) stage.set_mistaken_moves(exhibit.mistake, exhibit.mistaken_moves);
  else stage.set_moves(exhibit.right_moves);
  const sheet = stage.sheet();
  const status = h("p", { class: "aside" });
  const timeline = new Timeline(() => {
    view.paintPieces();
    const isCutShort = isMistaken && timeline.step === timeline.end && sheet.steps.at(-1)?.outcome !== "won";
    setText(status, stepInBrief(sheet, timeline.position, narrate) + (isCutShort ? `. ${say.goesNoFurther}` : ""));
  });
  const view = new BoardView(() => ({ stage, aspect: sheet.aspect, position: timeline.position }), signal);
  view.isDark = app.view.isDark;
  view.element.setAttribute("role", "img");
  view.element.setAttribute("aria-label", `${boardName(sheet, narrate)}. ${sheet.moves}: ${verdict(sheet, narrate)}`);
  view.paint();
  timeline.reset(sheet.durations, 0);
  signal.addEventListener("abort", () => {
    timeline.pause();
    stage.free();
  });
  const title = h("strong", { class: isMistaken ? "error" : "" }, isMistaken ? say.mistakenRun : say.rightRun);
  const output = `${exhibit.problem} ${say.prints(isMistaken ? exhibit.mistaken_output : exhibit.right_output)}`;
  return {
    element: h("div", { class: "stack" }, title, h("p", { class: "aside" }, output), view.element, status),
    timeline,
  };
}
