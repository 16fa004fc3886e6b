// The line under the controls: what the board shows now.
import type { Direction } from "../engine/core.ts";
import type { Advice } from "../state/player.ts";
import { bestOf, endOf, lastStep, movesOf, playedOf, stepAt, stepOf } from "../state/select.ts";
import { Button } from "../ui/controls.tsx";
import { marblePlaces, stepInBrief, verdict } from "./narration.ts";
import type { PlayerProps } from "./props.ts";
import { type Words, words } from "./words.ts";

/** One line for the eye, which names a tilt as it starts, and one for the ear, which waits for each rest. */
export function Status(props: PlayerProps) {
  const { state, lang } = props;
  const say = words[lang];
  const played = playedOf(state);
  const reached = Math.min(props.reached, stepOf(state));
  const now = stepAt(played, reached);
  const remark = state.mode.name === "play" && gameRemark(props, state.mode.advice, say);
  // A figure that loops would never stop talking.
  const isEndless = state.pace === "play" && state.loops;
  return (
    <>
      <p class="status" data-outcome={now.outcome} aria-hidden="true">
        {remark || stepInBrief(played, stepOf(state), reached, say)}
      </p>
      <p class="unseen narration" role="status" aria-live={isEndless ? "off" : "polite"}>
        {`${stepInBrief(played, reached, reached, say)}. ${marblePlaces(now, say)} ${remark || ""}`.trim()}
      </p>
    </>
  );
}

function gameRemark({ state, reached }: PlayerProps, advice: Advice | null, say: Words): string {
  if (advice) return adviceInWords(advice, say);
  const tilts = endOf(state);
  if (tilts === 0) return say.howToTry;
  const played = playedOf(state);
  const solution = state.search.answer?.solution;
  if (stepAt(played, reached).outcome !== "won" || solution?.status !== "solved") return "";
  if (tilts > solution.moves.length) return say.notFewest;
  return tilts === solution.lower_bound ? say.perfect : "";
}

function adviceInWords(advice: Advice, say: Words): string {
  if (advice.name !== "hint")
    return { nothing_moved: say.still, thinking: say.thinking, no_hint: say.noHint }[advice.name];
  const { solution } = advice;
  if (solution.status === "solved") return say.hinted(say.directions[solution.moves[0] as Direction]);
  return solution.status === "impossible" ? say.deadEnd : say.noHint;
}

/** Speaks up when the moves that are watched are not a best answer. */
export function SequenceNote({ state, actions, lang }: PlayerProps) {
  const say = words[lang];
  const played = playedOf(state);
  const moves = movesOf(state);
  const best = bestOf(state);
  const isAsGood = lastStep(played).outcome === "won" && moves.length <= (best ?? moves).length;
  if (state.mode.name !== "watch" || isAsGood || (endOf(state) === 0 && best === null)) return null;
  return (
    <p class="note">
      <span role="status">{verdict(played, say)}</span>{" "}
      {best !== null && (
        <Button class="quiet" onPress={actions.showBest}>
          {say.showBest}
        </Button>
      )}
    </p>
  );
}
