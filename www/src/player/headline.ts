// What the solver says, with Stop and Keep going while it has not finished.
import { button, h, setText } from "../dom.ts";
import type { Lang } from "../i18n.ts";
import { describeError } from "./faults.ts";
import type { Playback } from "./playback.ts";
import { words } from "./words.ts";

export function headline(playback: Playback, lang: Lang): HTMLElement {
  const say = words[lang];
  const [title, detail] = [h("strong"), h("span")];
  const text = h("p", { role: "status" }, title, " ", detail);
  const isRunning = () => playback.search?.state === "running";
  const control = button("", () => (isRunning() ? playback.search?.pause() : playback.keepSearching()));
  const element = h("div", { class: "headline" }, text, control);
  playback.on(["answer"], () => {
    const [tone, main, more] = describe(playback, lang);
    element.dataset.tone = tone;
    setText(title, main);
    setText(detail, more);
    // A screen reader waits for the bounds to stop moving.
    text.setAttribute("aria-busy", String(isRunning()));
    control.hidden = !playback.answer || playback.search?.state === "done";
    setText(control, isRunning() ? say.stop : say.keepGoing);
  });
  return element;
}

function describe({ fault, answer, search }: Playback, lang: Lang): [tone: string, title: string, detail: string] {
  const [say, solution] = [words[lang], answer?.solution];
  const progress = search?.state === "running" ? say.searching : say.unproven;
  if (fault) return ["bad", say.unfinished, describeError(fault, lang)];
  switch (solution?.status) {
    case "solved":
      if (solution.shortest) return ["good", say.fewest(solution.moves.length), say.proven];
      return ["open", say.between(solution.lower_bound, solution.moves.length), progress];
    case "impossible":
      return ["bad", say.impossible, solution.traps ? say.traps(solution.traps.length) : say.noWay];
    case "gave_up":
      return ["open", say.atLeast(solution.lower_bound), progress];
    default:
      return ["open", say.solving, ""];
  }
}
