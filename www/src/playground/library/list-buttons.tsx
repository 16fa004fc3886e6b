// The ways to take a list away: as a Markdown file, or shared with others.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FigureList } from "../../engine/description.ts";
import { Button } from "../../ui/controls.tsx";
import { ErrorLine } from "../../ui/widgets.tsx";
import { lazy } from "../frame/lazy.tsx";
import { listWords } from "./list-words.ts";
import type { LibraryProps } from "./props.ts";

const ListSharing = lazy(async () => (await import("./list-sharing.tsx")).ListSharing);

/** The children are the list's own buttons, which stand first in the row. */
export function ListButtons({ children, ...props }: LibraryProps & { list: FigureList; children: ComponentChildren }) {
  const { list, lang } = props;
  const say = listWords[lang];
  const [isSharing, setSharing] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const hasFigures = list.figures.length > 0;

  async function exportList(): Promise<void> {
    setError(null);
    const { saveMarkdown } = await import("./list-files.ts");
    await saveMarkdown(list);
  }

  return (
    <>
      <div class="row">
        {children}
        <Button isUsable={hasFigures} onPress={() => exportList().catch(setError)}>
          {say.export}
        </Button>
        <Button isUsable={hasFigures} isPressed={isSharing} onPress={() => setSharing(!isSharing)}>
          {say.share}
        </Button>
      </div>
      <ErrorLine error={error} lang={lang} />
      {isSharing && hasFigures && <ListSharing key={list.title} {...props} />}
    </>
  );
}
