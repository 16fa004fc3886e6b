// One puzzle: what is asked, the player's board and controls, and the ways on.
import { writeLink } from "../../engine/description.ts";
import {
  bestMoves,
  boardError,
  boardShape,
  firstLabel,
  shownReplay,
  stepAt,
  tiltCount,
} from "../../player/state/select.ts";
import { Board } from "../../player/view/board.tsx";
import { GameRow, WatchRow } from "../../player/view/control-rows.tsx";
import { headlineWords } from "../../player/view/headline-words.ts";
import { boardKeys } from "../../player/view/input.ts";
import { Status } from "../../player/view/status.tsx";
import { words as playerWords } from "../../player/view/words.ts";
import { Button } from "../../ui/controls.tsx";
import { usePageKeys } from "../../ui/use-page-keys.ts";
import { ErrorLine } from "../../ui/widgets.tsx";
import { words as frameWords } from "../frame/words.ts";
import { Heading } from "./heading.tsx";
import type { SetProps } from "./props.ts";
import { currentFigure, resultFor } from "./state.ts";
import { puzzleName, resultInWords } from "./summary-text.ts";
import { words } from "./words.ts";

export function Puzzle(props: SetProps) {
  const { page, state, actions, reached, lang } = props;
  const say = words[lang];
  const figure = currentFigure(page);
  const { kind, rows } = boardShape(figure.board);
  const result = resultFor(page, figure);
  const isPlaying = state.mode.name === "play";
  const hasWon = isPlaying && stepAt(shownReplay(state), reached).outcome === "won";
  const isLast = page.place === page.set.figures.length - 1;
  const goOn = () => actions.goTo(page.place + 1);
  usePageKeys({ ...boardKeys(props), Enter: hasWon ? goOn : undefined });
  const onward = result.win ? say.next : say.skip;
  return (
    <main class="puzzle" data-won={hasWon}>
      <div class="task">
        <Heading>{puzzleName(page.set, page.place, lang)}</Heading>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long caption scrolls, and keys must reach it */}
        <div class="caption" tabIndex={0}>
          <ErrorLine
            error={boardError(figure.board) ?? page.set.badOption}
            lang={lang}
            firstLabel={firstLabel(state)}
          />
          <p>{figure.options.caption || frameWords[lang].goals[kind]}</p>
        </div>
      </div>
      <p class="score">
        <span class="target">
          {say.target} <strong>{targetInWords(props)}</strong>
        </span>
        <span class="made">
          {say.made} <strong>{isPlaying ? tiltCount(state) : "–"}</strong>
        </span>
      </p>
      <div class={figure.options.marks ? "stage marked" : "stage"} style={{ "--rows": rows }}>
        <Board {...props} />
      </div>
      <div class="play">
        <Status {...props} idle={isPlaying ? lineBeforeFirstTilt(props) : undefined} />
        {isPlaying ? <GameRow {...props} /> : <WatchRow {...props} />}
      </div>
      <div class="ways">
        <Button
          isUsable={!isPlaying || bestMoves(state) !== null}
          onPress={isPlaying ? actions.watchAnswer : actions.playAgain}
        >
          {isPlaying ? frameWords[lang].showAnswer : say.playAgain}
        </Button>
        <Button class={hasWon ? "primary" : ""} onPress={goOn}>
          {isLast ? say.finish : onward}
        </Button>
        <PlaygroundLink {...props} />
      </div>
    </main>
  );
}

function lineBeforeFirstTilt({ page, lang }: SetProps): string {
  const say = words[lang];
  const figure = currentFigure(page);
  const result = resultFor(page, figure);
  if (result.win) return say.yourBest(resultInWords(result, lang));
  // A caption takes the place of the rules, so they are given here in short.
  return figure.options.caption ? say.goals[boardShape(figure.board).kind] : say.howToPlay;
}

/** It is only ever a count, since the moves are the answer. */
function targetInWords({ state, lang }: SetProps): string {
  const say = { ...playerWords[lang], ...headlineWords[lang] };
  const solution = state.search.answer?.solution;
  switch (solution?.status) {
    case undefined:
      return state.search.status === "running" ? say.solving : "–";
    case "solved":
      if (solution.shortest) return words[lang].tilts(solution.moves.length);
      return say.between(solution.lower_bound, solution.moves.length);
    case "gave_up":
      return say.atLeast(solution.lower_bound);
    case "over_limit":
      return say.tooLong;
    case "impossible":
      return say.impossible;
  }
}

/** A link that names its destination opens the playground, and not this page. */
function PlaygroundLink({ page, lang, playground }: SetProps) {
  if (playground === null) return null;
  const link = writeLink({ ...currentFigure(page), destination: "play" });
  return <a href={`${playground}#${link}`}>{words[lang].playground}</a>;
}
