// The Boards drawer, with a tab for each list.
import { isAnswerHidden } from "../../player/state/select.ts";
import { Choice } from "../../ui/controls.tsx";
import { Section } from "../../ui/widgets.tsx";
import { words as frameWords } from "../frame/words.ts";
import { Card } from "./card.tsx";
import { exampleBoards } from "./examples.ts";
import { GeneratorList } from "./generator.tsx";
import { PastedList } from "./pasted.tsx";
import type { LibraryProps } from "./props.ts";
import { SavedList } from "./saved.tsx";
import { LISTS } from "./state.ts";
import { words } from "./words.ts";

const CONTENTS = { examples: ExampleList, generate: GeneratorList, pasted: PastedList, saved: SavedList };

export function Lists(props: LibraryProps) {
  const { page, actions, lang } = props;
  const say = words[lang];
  const hasPasted = page.pasted.figures.length > 0 || page.recentPosts.length > 0 || page.list === "pasted";
  const offered = LISTS.filter((list) => list !== "pasted" || hasPasted);
  const names = { ...say.lists, ...(page.pasted.link && { pasted: say.linked }) };
  const options = offered.map((list) => [list, names[list]] as const);
  const Content = CONTENTS[page.list];
  return (
    <>
      <Choice label={say.listsLabel} options={options} chosen={page.list} onChoose={actions.showList} />
      <Content {...props} />
    </>
  );
}

function ExampleList(props: LibraryProps) {
  const { state, actions, lang } = props;
  return (
    <>
      {(["marble", "maze"] as const).map((kind) => (
        <Section key={kind} title={frameWords[lang].kinds[kind]}>
          <div class="cards">
            {exampleBoards(kind).map(({ board, [lang]: [title = "", idea] }) => (
              <Card key={board} {...props} board={board} title={title} onOpen={() => actions.openExample(board)}>
                {!isAnswerHidden(state) && idea}
              </Card>
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}
