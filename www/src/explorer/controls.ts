// Runs the recorded search forward and back.
import { h, iconButton, setUsable } from "../dom.ts";
import type { Lang } from "../i18n.ts";
import { playButton } from "../player/transport.ts";
import { words as playerWords } from "../player/words.ts";
import type { Walk } from "./walk.ts";
import { words } from "./words.ts";

const BEAT_MS = 600;
/** Playing speeds up until a search of any size takes about this many beats. */
const MOST_BEATS = 100;

/** `refresh` brings the controls up to date after the walk has moved. */
export function controls(walk: Walk, lang: Lang, onSeek: () => void, signal: AbortSignal) {
  const say = words[lang];
  let timer = 0;
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    showPlaying(false);
  };
  const beat = () => {
    walk.seek(walk.tried + Math.max(1, Math.min(walk.tried / 8, walk.end / MOST_BEATS)));
    if (walk.tried === walk.end) pause();
    onSeek();
  };
  const [play, showPlaying] = playButton(playerWords[lang], () => {
    if (timer) return pause();
    if (walk.tried === walk.end) walk.seek(0);
    timer = window.setInterval(beat, BEAT_MS);
    showPlaying(true);
    beat();
  });
  signal.addEventListener("abort", pause);
  const seeking = (seek: () => void) => () => {
    pause();
    seek();
    onSeek();
  };
  const backward = [
    iconButton(
      "first",
      say.first,
      seeking(() => walk.seek(0)),
    ),
    iconButton(
      "rewind",
      say.layerBack,
      seeking(() => walk.seekLayer(-1)),
    ),
    iconButton(
      "previous",
      say.stateBack,
      seeking(() => walk.seek(walk.tried - 1)),
    ),
  ];
  const forward = [
    iconButton(
      "next",
      say.stateOn,
      seeking(() => walk.seek(walk.tried + 1)),
    ),
    iconButton(
      "forward",
      say.layerOn,
      seeking(() => walk.seekLayer(1)),
    ),
    iconButton(
      "last",
      say.last,
      seeking(() => walk.seek(walk.end)),
    ),
  ];
  const slider = h("input", { type: "range", class: "wide", min: 0, max: walk.end, "aria-label": say.progress });
  slider.oninput = seeking(() => walk.seek(slider.valueAsNumber));
  const refresh = () => {
    slider.valueAsNumber = walk.tried;
    for (const control of backward) setUsable(control, walk.tried > 0);
    for (const control of forward) setUsable(control, walk.tried < walk.end);
  };
  return { element: h("div", { class: "row" }, ...backward, play, ...forward, slider), refresh, pause };
}
