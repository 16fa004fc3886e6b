// Any list of named figures, as cards that can be opened, renamed and reordered.
import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Description } from "../../engine/description.ts";
import { Button, ICONS, Icon, IconButton } from "../../ui/controls.tsx";
import { Card } from "./card.tsx";
import { CardSummary } from "./card-summary.tsx";
import { listWords } from "./list-words.ts";
import type { LibraryProps } from "./props.ts";
import { RenameForm } from "./rename-form.tsx";
import { type Reordering, useReordering } from "./use-reordering.ts";
import { words } from "./words.ts";

const CARDS_AT_A_TIME = 30;
const HANDLE_ICON = "M6 8h12M6 12h12M6 16h12";
const PENCIL_ICON = "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3";

interface Props extends LibraryProps {
  figures: readonly Description[];
  /** For each figure, something that stays with it when it is renamed or moved. */
  keys: readonly (string | number)[];
  /** The place of the figure on screen. */
  current: number | null;
  onOpen(place: number): void;
  onRename(place: number, name: string): void;
  onMove(from: number, to: number): void;
  onRemove?(place: number): void;
  /** Also asked for the place after the last card. */
  notesBefore?(place: number): ComponentChildren;
}

export function FigureCards(props: Props) {
  const { figures, keys, lang, onMove, notesBefore } = props;
  const [most, setMost] = useState(CARDS_AT_A_TIME);
  const shown = figures.slice(0, most);
  const reordering = useReordering(figures.length, (from, to) => {
    setMost(Math.max(most, to + 1));
    onMove(from, to);
  });
  return (
    <div class="stack" ref={reordering.list}>
      {shown.map((figure, place) => (
        <Fragment key={keys[place]}>
          {notesBefore?.(place)}
          <Row {...props} figure={figure} place={place} reordering={reordering} />
        </Fragment>
      ))}
      {notesBefore?.(shown.length)}
      {most < figures.length && <Button onPress={() => setMost(most + CARDS_AT_A_TIME)}>{words[lang].more}</Button>}
      <p class="unseen" aria-live="polite">
        {reordering.movedTo !== null && listWords[lang].movedTo(reordering.movedTo + 1, figures.length)}
      </p>
    </div>
  );
}

interface RowProps extends Props {
  figure: Description;
  place: number;
  reordering: Reordering;
}

function Row(props: RowProps) {
  const { figure, place, reordering, current, lang, onOpen, onRename, onRemove } = props;
  const say = { ...words[lang], ...listWords[lang] };
  const [isRenaming, setRenaming] = useState(false);
  const name = figure.name || say.nth(place + 1);
  const moveLabel = say.move(name);
  return (
    <div class="listed" {...reordering.row(place)}>
      <button
        type="button"
        class="icon plain handle"
        aria-label={moveLabel}
        title={moveLabel}
        {...reordering.handle(place)}
      >
        <Icon path={HANDLE_ICON} />
      </button>
      <Card
        {...props}
        board={figure.board}
        options={figure.options}
        title={figure.name ? `${place + 1}. ${name}` : name}
        isCurrent={place === current}
        onOpen={() => onOpen(place)}
      >
        <CardSummary {...props} />
      </Card>
      <div class="tools">
        <IconButton
          class="plain"
          path={PENCIL_ICON}
          label={say.rename(name)}
          onPress={() => setRenaming(!isRenaming)}
        />
        {onRemove && (
          <IconButton class="plain" path={ICONS.close} label={say.remove(name)} onPress={() => onRemove(place)} />
        )}
      </div>
      {isRenaming && (
        <RenameForm
          name={figure.name}
          lang={lang}
          onRename={(to) => onRename(place, to)}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}
