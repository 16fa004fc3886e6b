// How a game stands, in the answer's place.
import { useState } from "preact/hooks";
import type { PageProps } from "../../page/props.ts";
import { words as pageWords } from "../../page/words.ts";
import { describeError } from "../../player/faults.ts";
import { boardOf, endOf, faultOf, isAnswerHidden, playedOf, stepAt } from "../../state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { words } from "./words.ts";

export function GameHeadline({ page, state, actions, reached, lang }: PageProps) {
  const say = words[lang];
  const [hasFailed, setFailed] = useState(false);
  const tilts = endOf(state);
  const { outcome } = stepAt(playedOf(state), reached);
  const fault = faultOf(boardOf(state));
  const title = { playing: tilts ? say.made(tilts) : say.yourTurn, won: say.won(tilts), lost: say.lost }[outcome];
  const goOn = () =>
    import("../../boards/next.ts").then(
      ({ nextBoard }) => actions.choose(nextBoard(page)),
      () => setFailed(true),
    );
  return (
    <div class="headline game" data-tone={outcome === "lost" ? "bad" : "open"}>
      <p>
        <strong>{title}</strong>
        <span>
          {fault && describeError(fault, lang)} {hasFailed && pageWords[lang].notLoaded}
          {!fault && isAnswerHidden(state) && (
            <Button class="quiet" onPress={actions.showAnswer}>
              {pageWords[lang].showAnswer}
            </Button>
          )}
        </span>
      </p>
      {outcome === "won" && (
        <Button class="primary" onPress={goOn}>
          {say.nextBoard}
        </Button>
      )}
    </div>
  );
}
