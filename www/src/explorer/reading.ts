// What a trace shows, in words: the state in focus, how the search ended, and the two methods compared.
import { button, h } from "../dom.ts";
import { DIRECTIONS, type Solution } from "../engine/core.ts";
import { digits } from "../i18n.ts";
import type { App } from "../kit/app.ts";
import { thumbnail } from "../kit/picture.ts";
import { aside, table } from "../kit/widgets.ts";
import { marblePlaces } from "../player/narration.ts";
import { words as playerWords } from "../player/words.ts";
import type { Easel } from "./drawing.ts";

const ARROWS = { L: "←", U: "↑", R: "→", D: "↓" };

/** The main board is showing the state. */
export function stateTitle({ lang, playback }: App, { walk, say }: Easel): (HTMLElement | string)[] {
  const [narrate, last] = [playerWords[lang], playback.last];
  const balls = playback.sheet.kind === "maze" ? ` · ${narrate.ballsLeft(last.balls)}` : "";
  const title = h("strong", {}, say.state(walk.focus + 1, walk.depthOf(walk.focus)));
  return [title, balls, h("span", { class: "unseen" }, ` ${marblePlaces(last, narrate)}`)];
}

/** The four tilts of the state in focus. Pressing one plays it. */
export function fateCards({ lang, playback }: App, { walk, stage, say, isDark }: Easel): HTMLElement[] {
  const [moves, fates] = [walk.movesTo(walk.focus), walk.fatesOf(walk.focus)];
  return DIRECTIONS.map((direction, index) => {
    const fate = fates[index] ?? "untried";
    const play = () => {
      playback.show(moves + direction, "path", moves.length);
      playback.timeline.glide(Infinity);
    };
    stage.set_moves(fate === "untried" ? moves : moves + direction);
    const name = `${playerWords[lang].directions[direction]}: ${say.fates[fate]}`;
    const card = button(thumbnail(stage, 68, isDark), play, { "data-fate": fate, "aria-label": name });
    card.append(`${ARROWS[direction]} ${say.fates[fate]}`);
    return card;
  });
}

export function ending({ walk: { trace }, say }: Easel): string {
  const [solution, states] = [trace.breadth_first, trace.tree.parents.length];
  if (solution.status === "solved") return say.won(solution.moves.length);
  if (trace.exhaustion) return trace.exhaustion === "red_never_falls" ? say.redNever(states) : say.blueToo(states);
  return solution.status === "impossible" ? say.trapped : say.cutOff(states);
}

export function comparison({ playback, reveal }: App, { walk: { trace }, say }: Easel): HTMLElement[] {
  const answer = (solution: Solution) => {
    if (solution.status !== "solved")
      return { impossible: say.none, over_limit: say.noneInTen, gave_up: say.unknown }[solution.status];
    const play = () => {
      playback.show(solution.moves, "given");
      playback.timeline.play();
      reveal();
    };
    const { length } = solution.moves;
    const moves = length > 12 ? `${solution.moves.slice(0, 10)}…` : solution.moves;
    return button(`${say.tilts(length)} ${moves}`, play, { class: "quiet" });
  };
  const depthFirstStates = trace.depth_first_visits.reduce((sum, visits) => sum + visits, 0);
  const methods = table(
    [say.method, say.visited, say.answer],
    [
      [say.methods.breadth, digits(trace.tree.parents.length), answer(trace.breadth_first)],
      [say.methods.depth, digits(depthFirstStates), answer(trace.depth_first)],
    ],
  );
  const why = playback.sheet.kind === "maze" ? `${say.whyMore} ${say.whyLonger}` : say.whyMore;
  return [methods, aside(why)];
}
