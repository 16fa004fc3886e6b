// The end of a set: how each puzzle went, a way back to each, and the same as text to copy.
import { figureWith, pickOptions } from "../../engine/options.ts";
import { Thumbnail } from "../../player/view/thumbnail.tsx";
import { Button } from "../../ui/controls.tsx";
import { CopyBox } from "../../ui/widgets.tsx";
import { Heading } from "./heading.tsx";
import type { SetProps } from "./props.ts";
import { resultFor } from "./state.ts";
import { puzzleName, resultInWords, scoreInWords, summaryText } from "./summary-text.ts";
import { words } from "./words.ts";

/** Painting more boards than these at once would be slow. */
const MOST_THUMBNAILS = 60;
const MOST_TEXT_ROWS = 6;

export function Summary({ page, actions, lang, theme }: SetProps) {
  const say = words[lang];
  const { set } = page;
  return (
    <main class="summary">
      <div class="outcome">
        <Heading>{scoreInWords(page, lang)}</Heading>
        <p class="aside">{page.isStored ? say.star : say.notStored}</p>
      </div>
      <ol>
        {set.figures.map((figure, place) => {
          const result = resultFor(page, figure);
          const balls = pickOptions(["balls"], (name) => figure.options[name]);
          const picture = { ...figureWith(figure.board, balls), moves: "", theme, extras: { hides_traps: true } };
          return (
            <li key={place} data-solved={result.win !== null}>
              <Button onPress={() => actions.goTo(place)}>
                {set.figures.length <= MOST_THUMBNAILS && <Thumbnail figure={picture} />}
                <span class="name">{puzzleName(set, place, lang)}</span>
                <span class="result">{resultInWords(result, lang)}</span>
              </Button>
            </li>
          );
        })}
      </ol>
      <CopyBox
        label={say.toCopy}
        text={summaryText(page, lang)}
        lang={lang}
        rows={Math.min(set.figures.length + 1, MOST_TEXT_ROWS)}
      />
    </main>
  );
}
