// The puzzle page: a bar that says where the reader is, and under it a puzzle or the summary.
import { Button } from "../../ui/controls.tsx";
import { usePageKeys } from "../../ui/use-page-keys.ts";
import { LookButtons } from "../frame/look-buttons.tsx";
import type { SetProps } from "./props.ts";
import { Puzzle } from "./puzzle.tsx";
import { resultFor } from "./state.ts";
import { Summary } from "./summary.tsx";
import { setTitle } from "./summary-text.ts";
import { words } from "./words.ts";

/** More than these would be too thin to see. */
const MOST_SEGMENTS = 60;

export function PuzzlePage(props: SetProps) {
  const { page, lang } = props;
  const total = page.set.figures.length;
  return (
    <>
      <header>
        <h1>{total > 1 ? setTitle(page.set, lang) : page.set.title || "Tilt Lab"}</h1>
        {total > 1 && <PlaceButton {...props} />}
        <LookButtons {...props} />
        {total > 1 && total <= MOST_SEGMENTS && <ProgressBar {...props} />}
      </header>
      {page.showsSummary ? <Summary {...props} /> : <Puzzle key={page.place} {...props} />}
    </>
  );
}

/** It says where the reader is, and opens the summary, from which any puzzle can be chosen. */
function PlaceButton({ page, actions, lang }: SetProps) {
  const say = words[lang];
  const total = page.set.figures.length;
  const place = page.showsSummary ? total : page.place;
  usePageKeys({ KeyP: () => actions.goTo(place - 1), KeyN: () => actions.goTo(place + 1) });
  return (
    <Button class="place" onPress={() => actions.goTo(page.showsSummary ? page.place : total)}>
      {page.showsSummary ? say.summary : say.place(place + 1, total)}
    </Button>
  );
}

/** The summary says the same in words. */
function ProgressBar({ page }: SetProps) {
  return (
    <div class="progress" aria-hidden="true">
      {page.set.figures.map((figure, place) => (
        <span
          key={place}
          data-solved={resultFor(page, figure).win !== null}
          data-current={place === page.place && !page.showsSummary}
        />
      ))}
    </div>
  );
}
