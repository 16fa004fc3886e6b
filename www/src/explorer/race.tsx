// The race: at each step both searches visit one state, and each visit is drawn as a dot of the same size.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { INKS } from "../ui/inks.ts";
import { clearedFor, type Size, useSize } from "../ui/use-size.ts";
import type { StepProps } from "./props.ts";
import { winAt } from "./recording.ts";
import { StateBoard } from "./state-board.tsx";
import { PACES } from "./transport.tsx";
import { words } from "./words.ts";

const LARGEST_DOT = 28;
const FEWEST_COLUMNS = 24;
/** Smaller dots are drawn with no gap between them. */
const SMALLEST_APART = 4;
/** The opacity of a lane before the race. */
const FAINT = 0.6;

interface RaceEntry {
  method: "breadth-first" | "depth-first";
  visited: number;
  isFinished: boolean;
  state: number;
  tilt: string;
  result: string;
}

export type RaceMoment = Pick<StepProps, "trace" | "tree" | "kind" | "step" | "lang">;

export function breadthEntry({ trace, tree, step, lang }: RaceMoment): RaceEntry {
  const say = words[lang].race;
  const method = "breadth-first";
  const visited = Math.min(step, trace.states(method));
  const moment = trace.breadth_moment(trace.step_after(method, step));
  const win = winAt(tree, moment);
  const entry: RaceEntry = { method, visited, isFinished: true, state: Math.max(visited - 1, 0), tilt: "", result: "" };
  if (win) return { ...entry, state: win.state, tilt: win.tilt, result: say.fewest(win.tilts) };
  if (step === 0) return { ...entry, isFinished: false, result: say.ahead(trace.states(method)) };
  if (moment.ending === null) return { ...entry, isFinished: false, result: say.going };
  return { ...entry, result: moment.ending === "ran_dry" ? say.noAnswer : say.cutOff };
}

export function depthEntry({ trace, kind, step, lang }: RaceMoment): RaceEntry {
  const say = words[lang].race;
  const method = "depth-first";
  const isFinished = step >= trace.states(method);
  const { stack, moves, best, event } = trace.depth_moment(trace.step_after(method, step));
  const answer = best && (kind === "marble" ? say.fewest : say.first)(best.length);
  const progress = best ? say.goingWith(best.length) : say.going;
  const unfinished = step === 0 ? say.ahead(trace.states(method)) : progress;
  const result = isFinished ? (answer ?? say.noneInTen) : unfinished;
  const tilt = event === "won" ? moves.slice(-1) : "";
  return {
    method,
    visited: Math.min(step, trace.states(method)),
    isFinished,
    state: stack.at(-1) as number,
    tilt,
    result,
  };
}

export function describeRaceStep({ trace, step, lang }: RaceMoment): string {
  const say = words[lang].race;
  const last = trace.last_step("race");
  const breadth = trace.states("breadth-first");
  const depth = trace.states("depth-first");
  const { stepsASecond } = PACES.race;
  const { different } = trace.depth_moment(trace.last_step("depth-first"));
  const sentences = {
    start: say.start,
    midway: say.midway(breadth < depth, stepsASecond, (last - step) / stepsASecond),
    end: say.end(breadth, depth, different),
  };
  const unfinishedStage = step >= Math.min(breadth, depth) ? "midway" : "start";
  return sentences[step === last ? "end" : unfinishedStage];
}

export function raceView(props: StepProps) {
  const { trace, kind, step, lang } = props;
  const say = words[lang].race;
  const depth = trace.states("depth-first");
  const { best } = trace.depth_moment(trace.last_step("depth-first"));
  return {
    sentence: describeRaceStep(props),
    count: say.tick(step),
    parts: (
      <>
        <Lane {...props} entry={breadthEntry(props)} />
        <Lane {...props} entry={depthEntry(props)} />
        <p class="why">
          <b>{say.whyTitle}</b> {say.why} {say.fewer(depth, kind === "maze" && best !== null)}
        </p>
      </>
    ),
  };
}

function Lane(props: StepProps & { entry: RaceEntry }) {
  const { entry, lang } = props;
  const say = words[lang];
  return (
    <section class={`lane ${entry.method} ${entry.isFinished ? "finished" : ""}`}>
      <div class="mini">
        <StateBoard {...props} state={entry.state} tilt={entry.tilt} />
      </div>
      <p>
        <b>{say.methods[entry.method]}</b>
        <strong>{say.race.states(entry.visited)}</strong>
        <span>{entry.result}</span>
      </p>
      <Dots {...props} />
    </section>
  );
}

function Dots({ trace, step, theme, lang, entry: { method } }: StepProps & { entry: RaceEntry }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const total = trace.states(method);
  const showsRepeats = method === "depth-first" && size.width > 0;
  const repeats = useMemo(() => (showsRepeats ? trace.repeats() : null), [trace, showsRepeats]);
  const repeatCount = useMemo(() => repeats?.filter(Boolean).length ?? 0, [repeats]);
  useLayoutEffect(() => {
    if (size.width === 0 || size.height === 0) return;
    const context = clearedFor(canvas.current as HTMLCanvasElement, size);
    paintDots(context, size, { step, total, repeats, theme });
  }, [size, step, total, repeats, theme]);
  return (
    <div class="dots">
      <canvas ref={canvas} />
      {(step === 0 || step >= total) && <p>{words[lang].race.repeats(repeatCount)}</p>}
    </div>
  );
}

interface DotsSubject extends Pick<StepProps, "step" | "theme"> {
  /** How many visits the whole search makes. */
  total: number;
  /** For each visit, whether its state was met before. Null if none was. */
  repeats: Uint8Array | null;
}

/** Before the first step, the lane faintly shows as many of the coming visits as it has room for. */
export function paintDots(
  context: CanvasRenderingContext2D,
  size: Pick<Size, "width" | "height">,
  { step, total, repeats, theme }: DotsSubject,
): void {
  const room = (columns: number) => columns * Math.floor((columns * size.height) / size.width);
  let columns = Math.max(Math.ceil(size.width / LARGEST_DOT), FEWEST_COLUMNS);
  // The dots shrink until those of all the steps so far fit.
  while (room(columns) < step) columns = Math.ceil(columns * 1.3);
  const visited = Math.min(step === 0 ? room(columns) : step, total);
  context.globalAlpha = step === 0 ? FAINT : 1;
  const pitch = size.width / columns;
  const side = pitch < SMALLEST_APART ? pitch : 0.8 * pitch;
  const dot = (index: number, length: number) =>
    context.fillRect((index % columns) * pitch, Math.floor(index / columns) * pitch, length, Math.max(side, 1));
  context.fillStyle = INKS[theme].line;
  // Dots that touch are painted a whole row at a time.
  const stride = side === pitch ? columns : 1;
  for (let index = 0; index < visited; index += stride) dot(index, side * Math.min(stride, visited - index));
  // A first visit to a state is painted over in the accent colour.
  context.fillStyle = INKS[theme].accent;
  for (let index = 0; index < visited; index++) if (!repeats?.[index]) dot(index, Math.max(side, 1));
}
