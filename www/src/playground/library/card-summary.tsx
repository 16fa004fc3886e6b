// What a card says of its figure: its tilts, its kind, its sequence and its caption.
import type { Grid } from "../../engine/core.ts";
import type { Description } from "../../engine/description.ts";
import { boardError, isAnswerHidden } from "../../player/state/select.ts";
import { summaryOfAnswer } from "../../player/view/headline.tsx";
import { words as playerWords } from "../../player/view/words.ts";
import { describeError } from "../../ui/error-words.ts";
import { useAsync } from "../../ui/use-async.ts";
import { words as shareWords } from "../share/words.ts";
import { solveInTurn } from "./brief-solving.ts";
import type { LibraryProps } from "./props.ts";

/** A puzzle's card must not give its answer away. */
export function CardSummary({ figure, ...props }: LibraryProps & { figure: Description }) {
  const { board, moves, options, search } = figure;
  const view = search ? "search" : options.view;
  const viewName = Object.entries(shareWords[props.lang].views).find(([name]) => name === view)?.[1];
  const mayTell = view !== "puzzle" && !isAnswerHidden(props.state);
  const parts = [viewName, mayTell && moves?.slice(0, 20), options.caption?.slice(0, 60)].filter(Boolean);
  const needsNoAnswer = "balls" in options || (view === "bare" && boardError(board));
  return (
    <>
      {mayTell && !needsNoAnswer && (
        <>
          <ShortAnswer {...props} board={board} />
          {parts.length > 0 && " · "}
        </>
      )}
      {parts.join(" · ")}
    </>
  );
}

function ShortAnswer({ lang, board }: LibraryProps & { board: Grid }) {
  const answer = useAsync(board, (signal) => solveInTurn(board, signal));
  if (answer.status === "running") return <>{playerWords[lang].solving}</>;
  if (answer.status === "failed") return <span class="error">{describeError(answer.error, lang)}</span>;
  return <>{summaryOfAnswer(answer.value, false, lang).title}</>;
}
