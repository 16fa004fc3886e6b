// Playing the puzzle oneself: by keys, swipes or buttons, with undo and hints.
import { act, button, h, iconButton, onKey, setText, setUsable } from "../dom.ts";
import { DIRECTIONS, type Direction } from "../engine/core.ts";
import { type Answer, Run } from "../engine/task.ts";
import type { Playback } from "./playback.ts";
import type { Words } from "./words.ts";

const SWIPE_PIXELS = 24;
const HINT_MS = 700;
export const ARROWS: Record<string, Direction> = { ArrowLeft: "L", ArrowUp: "U", ArrowRight: "R", ArrowDown: "D" };

export function tryIt(playback: Playback, board: HTMLElement, say: Words, signal: AbortSignal): HTMLElement {
  const { timeline } = playback;
  const [score, advice] = [h("strong"), h("span", { role: "status" })];
  const isOn = () => playback.mode === "try";
  let hinting: Run<Answer> | undefined;

  function tilt(direction: Direction): void {
    const { moves } = playback;
    if (playback.last.outcome !== "playing") return;
    playback.show(moves + direction, "path", moves.length);
    if (playback.last.moved) timeline.glide(timeline.end);
    else {
      // A tilt that moves nothing is surely a slip, so it is not counted.
      playback.show(moves, "path", moves.length);
      setText(advice, say.still);
    }
  }

  function undo(): void {
    playback.show(playback.moves.slice(0, -1), "path", Infinity);
  }

  function hint(): void {
    if (playback.last.outcome !== "playing") return;
    hinting?.cancel();
    const run = new Run(playback.solve(playback.sheet.board, playback.moves), ({ solution }) => {
      if (run.state === "running") return;
      run.cancel();
      if (solution.status === "solved") {
        const direction = solution.moves[0] as Direction;
        setText(advice, say.hinted(say.directions[direction], solution.moves.length));
        arrows[DIRECTIONS.indexOf(direction)]?.classList.add("primary");
      } else setText(advice, solution.status === "impossible" ? say.deadEnd : say.noHint);
    });
    hinting = run;
    void run.go(HINT_MS);
  }

  const arrows = DIRECTIONS.map((direction) =>
    iconButton(direction, say.tiltTo(say.directions[direction]), () => tilt(direction)),
  );
  const [undoButton, hintButton] = [iconButton("undo", say.undo, undo), button(say.hint, hint)];
  const restart = iconButton("first", say.restart, () => playback.show("", "path"));
  const controls = h("div", { class: "row pad" }, ...arrows, undoButton, restart, hintButton);
  const element = h("div", { class: "stack" }, controls, h("p", { class: "row note" }, score, advice));

  playback.on(["moves", "mode", "answer"], () =>
    setText(score, say.score(playback.moves.length, playback.best?.length ?? null)),
  );
  playback.on(["moves", "mode"], () => {
    const { moves, last, answer } = playback;
    hinting?.cancel();
    const isPerfect =
      last.outcome === "won" && answer?.solution.status === "solved" && moves.length === answer.solution.lower_bound;
    setText(advice, isPerfect ? say.perfect : moves ? "" : say.howToTry);
    for (const control of arrows) control.classList.remove("primary");
    for (const control of [...arrows, hintButton]) setUsable(control, last.outcome === "playing");
    for (const control of [undoButton, restart]) setUsable(control, moves !== "");
  });
  signal.addEventListener("abort", () => hinting?.cancel());

  const keys = Object.fromEntries(Object.entries(ARROWS).map(([code, direction]) => [code, () => tilt(direction)]));
  for (const part of [board, element])
    onKey(part, (code) => isOn() && act({ ...keys, Backspace: undo, KeyH: hint }, code));
  onSwipe(board, (direction) => isOn() && tilt(direction));
  return element;
}

function onSwipe(board: HTMLElement, swiped: (direction: Direction) => void): void {
  let start: PointerEvent | null = null;
  board.addEventListener("pointerdown", (event) => {
    start = event;
  });
  board.addEventListener("pointermove", (event) => {
    if (!start || !event.buttons) return;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    start = null;
    if (Math.abs(across) > Math.abs(down)) swiped(across < 0 ? "L" : "R");
    else swiped(down < 0 ? "U" : "D");
  });
}
