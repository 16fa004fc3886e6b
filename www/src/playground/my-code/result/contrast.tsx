// A sentence, and a right run beside a wrong one on the same board. The two move together.
import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Direction, type Figure, type Grid, type Moves, play, type Theme } from "../../../engine/core.ts";
import type { Placement } from "../../../engine/tools.ts";
import { stepAt } from "../../../player/state/select.ts";
import { BoardCanvas } from "../../../player/view/board-canvas.tsx";
import { boardName, marbleCells, stepInBrief } from "../../../player/view/narration.ts";
import { aspectRatio } from "../../../player/view/sized-figure.ts";
import { words as playerWords } from "../../../player/view/words.ts";
import { Button, ICONS, Icon } from "../../../ui/controls.tsx";
import type { Lang } from "../../../ui/i18n.ts";
import { useRunningTime } from "../../../ui/use-running-time.ts";
import { MarbleSpots, PlacementBoard } from "./placement-view.tsx";
import { words } from "./words.ts";

/** Every tilt takes the same time, so that the runs stay in step. A long run's tilts are quicker. */
const SLOWEST_TILT_MS = 750;
const LONGEST_PLAY_MS = 4500;

export interface Run {
  title: string;
  /** Shown beside the title, such as what the run prints. */
  output?: ComponentChildren;
  moves: Moves;
  /** As the `stops` option is written. Without it, the marbles follow the rules. */
  stops?: string;
  /** Where the pieces are shown at the end, if `stops` cannot say it: off the board, or in a maze. */
  endsWith?: Placement;
  /** As the `marks` option is written. */
  marks?: string;
  /** A few words that appear under the board when the run has reached its end. */
  ending?: string;
  /** Whether its end is drawn as a win, whatever fell. */
  claimsWin?: boolean;
  /** The number of the tilt that the sentence is about. */
  markedStep?: number;
}

interface Props {
  sentence?: ComponentChildren;
  /** For boards that others may take the place of, so that they stand where those will. */
  isSentenceBelow?: boolean;
  board: Grid;
  /** What both boards have besides, or in place of, the usual. */
  look?: Partial<Figure>;
  right: Run;
  wrong: Run;
  /** The step that the boards show when they are still. A shorter run shows its end. */
  restsAt: number;
  playsAtOnce: boolean;
  reducesMotion: boolean;
  lang: Lang;
  theme: Theme;
  /** More buttons, after the one that plays. */
  children?: ComponentChildren;
}

export function labelledOutput(label: string, output: string) {
  return (
    <>
      {label} <b class="code">{output}</b>
    </>
  );
}

export function Contrast(props: Props) {
  const { sentence, isSentenceBelow, right, wrong, restsAt, playsAtOnce, reducesMotion, lang, children } = props;
  const say = words[lang];
  const [shown, setShown] = useState({ step: restsAt, isPlayed: playsAtOnce && !reducesMotion, count: 0 });
  const durations = Array(shown.step).fill(Math.min(SLOWEST_TILT_MS, LONGEST_PLAY_MS / shown.step));
  const running = useRunningTime(durations, shown.isPlayed ? String(shown.count) : null, reducesMotion);
  const still = useMemo(() => signal(shown.step), [shown.step]);
  const time = shown.isPlayed ? running : still;
  const jumpTo = (step: number) => setShown({ ...shown, step, isPlayed: false });
  const longest = Math.max(right.moves.length, wrong.moves.length);
  const playToEnd = () => setShown({ step: longest, isPlayed: true, count: shown.count + 1 });
  return (
    <div class="contrast stack">
      {sentence && !isSentenceBelow && <p>{sentence}</p>}
      <div class="pair">
        <Side {...props} side="right" time={time} onSeek={jumpTo} />
        <Side {...props} side="wrong" time={time} onSeek={jumpTo} />
      </div>
      {isSentenceBelow && <p>{sentence}</p>}
      <div class="row">
        {longest > 0 && <Button onPress={playToEnd}>{say.replay}</Button>}
        {children}
      </div>
    </div>
  );
}

interface SideProps extends Props {
  side: "right" | "wrong";
  time: ReadonlySignal<number>;
  onSeek(step: number): void;
}

function Side(props: SideProps) {
  const { board, look, side, time, onSeek, lang, theme } = props;
  const { title, output, moves, stops, endsWith, marks, ending, claimsWin, markedStep } = props[side];
  const narrate = playerWords[lang];
  const extras = { claims_win: claimsWin, hides_traps: true, ...look?.extras };
  const figure: Figure = { board, theme, moves, stops, marks, route: "past", coords: 0, ...look, extras };
  const played = useMemo(() => play(figure), [board, moves, stops, look?.balls]);
  const reached = Math.min(useWholeTilts(time), moves.length);
  const placed = reached === moves.length ? endsWith : undefined;
  const now = { ...stepAt(played, reached), ...(placed && { red: placed.red, blue: placed.blue }) };
  const name = `${boardName(board, narrate)}. ${marbleCells(now, narrate)}`;
  return (
    <div class="pair-side" data-side={side}>
      <p class="side-title">
        <strong>{title}</strong> <span>{output}</span>
      </p>
      <div class="board" style={{ "--aspect": aspectRatio(figure) }} role="img" aria-label={name}>
        {placed ? <PlacementBoard figure={figure} pieces={placed} /> : <BoardCanvas figure={figure} time={time} />}
      </div>
      <p class="ending">{ending && <span data-is-reached={reached === moves.length}>{ending}</span>}</p>
      <div class="tilts" hidden={props.right.moves + props.wrong.moves === ""}>
        {["start" as const, ...([...moves] as Direction[])].map((move, step) => (
          <Button
            key={step}
            class={step === markedStep ? "marked" : ""}
            label={move === "start" ? narrate.start : narrate.tilt(step, narrate.directions[move])}
            isPressed={step === reached}
            onPress={() => onSeek(step)}
          >
            <Icon path={ICONS[move]} />
          </Button>
        ))}
      </div>
      <p class="aside">
        {!placed && (reached > 0 || !look) && stepInBrief(played, reached, reached, narrate)}
        <MarbleSpots {...now} />
      </p>
    </div>
  );
}

/** How many tilts are over. It renders again only when that changes, and not on each frame. */
function useWholeTilts(time: ReadonlySignal<number>): number {
  const [tilts, setTilts] = useState(Math.floor(time.peek()));
  useEffect(() => computed(() => Math.floor(time.value)).subscribe(setTilts), [time]);
  return tilts;
}
