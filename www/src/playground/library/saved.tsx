// The person's own boards.

import { currentWork, isAnswerHidden } from "../../player/state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { Section } from "../../ui/widgets.tsx";
import { Card } from "./card.tsx";
import { defaultName } from "./default-name.ts";
import { FigureCards } from "./figure-cards.tsx";
import { ListButtons } from "./list-buttons.tsx";
import { listWords } from "./list-words.ts";
import { OpenFile } from "./open-file.tsx";
import type { LibraryProps } from "./props.ts";
import { isSameBoard } from "./recent-boards.ts";
import { SaveForm } from "./save-form.tsx";
import { inOrder } from "./saved-entries.ts";
import { placeInMine } from "./saving.ts";
import type { RecentBoard, SavedBoard } from "./state.ts";
import { words } from "./words.ts";

export function SavedList(props: LibraryProps) {
  const { page, actions, lang } = props;
  const { saved, removed, hasSaveFailed } = page.ownBoards;
  const say = words[lang];
  const at = (place: number) => saved[place] as SavedBoard;
  const removedBefore = (place: number) =>
    inOrder(removed)
      .filter((board) => inOrder([...saved, board]).indexOf(board) === place)
      .map((board) => (
        <p key={board.id} class="aside removed-board" role="status">
          {say.removed(board.name || say.nth(place + 1))}{" "}
          <Button class="quiet" onPress={() => actions.restoreBoard(board)}>
            {say.restore}
          </Button>
        </p>
      ));
  return (
    <>
      <SaveForm {...props} />
      <ListButtons {...props} list={{ title: "", figures: saved }}>
        <OpenFile {...props} />
      </ListButtons>
      <FigureCards
        {...props}
        figures={saved}
        keys={saved.map(({ id }) => id)}
        current={placeInMine(page)}
        onOpen={(place) => actions.openSaved(at(place).id)}
        onRename={(place, name) => actions.renameSaved(at(place).id, name)}
        onMove={(from, to) => actions.moveSaved(at(from).id, to)}
        onRemove={(place) => actions.removeBoard(at(place))}
        notesBefore={removedBefore}
      />
      <p class={hasSaveFailed ? "error" : "aside"} role="status">
        {hasSaveFailed ? listWords[lang].notChanged : say.noneSaved}
      </p>
      <RecentBoards {...props} />
    </>
  );
}

function RecentBoards(props: LibraryProps) {
  const { page, state, lang } = props;
  const say = words[lang];
  const recent = page.ownBoards.recent.filter((entry) => !isSameBoard(entry, currentWork(state)));
  if (recent.length === 0) return null;
  // A puzzle's moves may be its answer.
  const firstMoves = ({ moves, options }: RecentBoard) =>
    !isAnswerHidden(state) && options.view !== "puzzle" && moves?.slice(0, 20);
  return (
    <Section title={say.recent}>
      <div class="cards">
        {recent.map((entry) => (
          <Card key={JSON.stringify(entry)} {...props} {...entry} title={defaultName(entry.board, lang)}>
            {entry.options.caption?.slice(0, 40)} {firstMoves(entry)}
          </Card>
        ))}
      </div>
    </Section>
  );
}
