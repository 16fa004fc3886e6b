// The last pasted or linked list: its figures, and the judge's output for them or the post to take back.
import { useMemo, useState } from "preact/hooks";
import { isAnswerHidden } from "../../player/state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { Section } from "../../ui/widgets.tsx";
import { isPlainFigure, isPost } from "../frame/figure-list.ts";
import { lazy } from "../frame/lazy.tsx";
import { PlatformField } from "../share/platform-field.tsx";
import { FigureCards } from "./figure-cards.tsx";
import { ListButtons } from "./list-buttons.tsx";
import { ListOutput } from "./list-output.tsx";
import { listWords } from "./list-words.ts";
import { placeInPasted } from "./pasting.ts";
import type { LibraryProps } from "./props.ts";
import type { ImportResult } from "./saving.ts";
import { RECENT_POSTS } from "./stored.ts";
import { words } from "./words.ts";

const WholePost = lazy(async () => {
  const [{ WholePost }] = await Promise.all([
    import("../share/whole-post.tsx"),
    import("../../engine/tools.ts").then(({ loadTools }) => loadTools()),
  ]);
  return WholePost;
});

export function PastedList(props: LibraryProps) {
  const { page, state, actions, lang } = props;
  const say = words[lang];
  const { pasted } = page;
  const boards = useMemo(() => pasted.figures.map(({ board }) => board), [pasted]);
  const isJudgeInput = boards.length > 0 && !pasted.post && pasted.figures.every(isPlainFigure);
  return (
    <>
      {isJudgeInput && !isAnswerHidden(state) && <ListOutput boards={boards} lang={lang} />}
      {pasted.title && <h2>{pasted.title}</h2>}
      {boards.length > 0 && <PastedButtons {...props} />}
      <FigureCards
        {...props}
        figures={pasted.figures}
        keys={pasted.origins}
        current={placeInPasted(page)}
        onOpen={actions.openPasted}
        onRename={actions.renamePasted}
        onMove={actions.movePasted}
      />
      {isPost(pasted) && (
        <>
          <p class="aside">{say.aboutPost}</p>
          <PlatformField {...props} />
          <WholePost {...props} list={pasted} />
        </>
      )}
      <EarlierPosts {...props} />
    </>
  );
}

function PastedButtons(props: LibraryProps) {
  const { page, actions, lang } = props;
  const { pasted } = page;
  const say = listWords[lang];
  const [last, setLast] = useState<ImportResult & { list: typeof pasted }>();
  const result = last?.list === pasted ? last : undefined;
  const add = () => setLast({ ...actions.addToMine(pasted.figures), list: pasted });
  return (
    <>
      <ListButtons {...props} list={pasted}>
        <Button class="primary" onPress={add}>
          {say.addToMine}
        </Button>
      </ListButtons>
      {result && (
        <p class={result.failed > 0 ? "error" : "aside"} role="status">
          {say.added(result.added, result.known)} {result.failed > 0 && say.notAdded(result.failed)}
        </p>
      )}
    </>
  );
}

function EarlierPosts({ page: { pasted, recentPosts }, actions, lang }: LibraryProps) {
  const say = words[lang];
  const shown = isPost(pasted) ? RECENT_POSTS.content(pasted) : null;
  const earlier = recentPosts.filter((list) => RECENT_POSTS.content(list) !== shown);
  if (earlier.length === 0) return null;
  return (
    <Section title={say.earlierPosts}>
      {earlier.map((list, index) => (
        <Button key={index} class="board-card" onPress={() => actions.openEarlierPost(list)}>
          <span>
            <strong>{list.title || list.figures[0]?.name || say.untitled}</strong> {say.figures(list.figures.length)}
          </span>
        </Button>
      ))}
    </Section>
  );
}
