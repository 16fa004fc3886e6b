// Play, step, scrub, and the moves as buttons.
import { act, button, fill, h, icon, iconButton, onKey, setText, setUsable } from "../dom.ts";
import type { Direction } from "../engine/core.ts";
import { stepInBrief, verdict } from "./narration.ts";
import type { Playback } from "./playback.ts";
import type { Timeline } from "./timeline.ts";
import type { Words } from "./words.ts";

const SPEEDS = [0.5, 1, 2, 4];

export function watchKeys(timeline: Timeline): Record<string, () => void> {
  return {
    ArrowLeft: () => timeline.nudge(-1),
    ArrowRight: () => timeline.nudge(1),
    Home: () => timeline.jump(0),
    End: () => timeline.jump(timeline.end),
    Space: () => timeline.toggle(),
  };
}

/** A button that plays and pauses, and a function that tells it which it does now. */
export function playButton(say: Words, toggle: () => void): [HTMLButtonElement, (isPlaying: boolean) => void] {
  const control = button(null, toggle, { class: "icon primary" });
  const show = (isPlaying: boolean) => {
    const name = isPlaying ? "pause" : "play";
    if (control.title === say[name]) return;
    control.title = say[name];
    control.setAttribute("aria-label", say[name]);
    fill(control, icon(name));
  };
  show(false);
  return [control, show];
}

export function transport(playback: Playback, say: Words): HTMLElement {
  const { timeline } = playback;
  const [play, showPlaying] = playButton(say, () => timeline.toggle());
  const previous = iconButton("previous", say.previous, () => timeline.nudge(-1));
  const next = iconButton("next", say.next, () => timeline.nudge(1));
  const scrubber = h("input", { type: "range", min: 0, step: "any", "aria-label": say.position });
  scrubber.oninput = () => timeline.jump(scrubber.valueAsNumber);
  scrubber.onchange = () => timeline.jump(Math.round(scrubber.valueAsNumber));
  onKey(scrubber, (code) => act(watchKeys(timeline), { ArrowUp: "ArrowRight", ArrowDown: "ArrowLeft" }[code] ?? code));
  const options = SPEEDS.map((speed) => h("option", { value: speed, selected: speed === 1 }, `${speed}×`));
  const speed = h("select", { "aria-label": say.speed }, ...options);
  speed.onchange = () => {
    timeline.speed = Number(speed.value);
  };
  playback.on(["frame"], () => {
    scrubber.max = String(timeline.end);
    scrubber.value = String(timeline.position);
    showPlaying(timeline.isPlaying);
    setUsable(play, timeline.end > 0);
    setUsable(previous, timeline.position > 0);
    setUsable(next, timeline.position < timeline.end);
  });
  playback.on(["step", "moves"], () => {
    scrubber.setAttribute("aria-valuetext", stepInBrief(playback.sheet, timeline.step, say));
  });
  const controls = h("div", { class: "row transport" }, previous, play, next, scrubber, speed);
  return h("div", { class: "stack" }, controls, chips(playback, say), note(playback, say));
}

function chips(playback: Playback, say: Words): HTMLElement {
  const { timeline } = playback;
  const list = h("div", { class: "chips", role: "group", "aria-label": say.moves });
  let current: HTMLElement | undefined;
  const mark = () => {
    const chip = list.children[Math.ceil(timeline.position)] as HTMLElement | undefined;
    if (!chip || chip === current) return;
    const hadFocus = list.matches(":focus-within");
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", "-1");
    chip.setAttribute("aria-current", "step");
    chip.tabIndex = 0;
    // Not scrollIntoView, which would scroll the host's page too.
    if (current) list.scrollTop = chip.offsetTop - list.clientHeight / 2 + chip.offsetHeight / 2;
    if (hadFocus) chip.focus({ preventScroll: true });
    current = chip;
  };
  playback.on(["moves"], () => {
    const chip = (letter: Direction, index: number) => {
      const step = index + 1;
      const attributes = {
        tabindex: -1,
        disabled: step > timeline.end,
        "aria-label": say.tilt(step, say.directions[letter]),
      };
      const control = button(icon(letter), () => timeline.jump(step), attributes);
      control.dataset.outcome = playback.sheet.steps[step]?.outcome;
      control.append(letter);
      return control;
    };
    const start = button(say.start, () => timeline.jump(0), { tabindex: -1 });
    current = undefined;
    fill(list, start, ...([...playback.moves] as Direction[]).map(chip));
    mark();
  });
  playback.on(["frame"], mark);
  onKey(list, (code) => code !== "Space" && act(watchKeys(timeline), code));
  return list;
}

/** Speaks up when the moves on show are not the best answer. */
function note(playback: Playback, say: Words): HTMLElement {
  const text = h("span", { role: "status" });
  const back = button(say.showBest, () => playback.showBest(), { class: "quiet" });
  const element = h("p", { class: "row note" }, text, back);
  playback.on(["moves", "answer"], () => {
    const { source, moves, best, last } = playback;
    const isAsGood = last.outcome === "won" && moves.length === (best ?? moves).length;
    setText(text, source === "given" && moves && !isAsGood ? verdict(playback.sheet, say) : "");
    back.hidden = best === null || isAsGood;
    element.hidden = back.hidden === true && !text.textContent;
  });
  return element;
}
