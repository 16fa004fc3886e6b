// Saves the board on screen in Mine, under a name.
import { useRef, useState } from "preact/hooks";
import { currentWork } from "../../player/state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { Field, submitting } from "../../ui/widgets.tsx";
import type { FrameProps } from "../frame/props.ts";
import type { LibraryActions } from "./actions.ts";
import { defaultName } from "./default-name.ts";
import { MAX_NAME_CHARACTERS, type SaveResult } from "./saving.ts";
import type { LibrarySlice } from "./state.ts";
import { words } from "./words.ts";

type Props = Pick<FrameProps<LibrarySlice, LibraryActions>, "page" | "state" | "actions" | "lang">;

export function SaveForm({ page: { ownBoards }, state, actions, lang }: Props) {
  const say = words[lang];
  const box = useRef<HTMLInputElement>(null);
  const { board, moves, options } = currentWork(state);
  const suggestedName = defaultName(board, lang);
  const work = JSON.stringify([board, moves, options]);
  const [last, setLast] = useState<SaveResult & { work: string }>();
  // What was said of one board must not be read as being about the next.
  const result = last?.work === work ? last : undefined;

  function answer(replaces: boolean): void {
    setLast(replaces ? { ...actions.saveBoard(suggestedName, "replace"), work } : undefined);
    box.current?.focus();
  }

  function type(name: string): void {
    setLast(undefined);
    actions.typeName(name);
  }

  return (
    <form class="save-form" onSubmit={submitting(() => setLast({ ...actions.saveBoard(suggestedName), work }))}>
      <div class="with-button">
        <Field label={say.name}>
          <input
            ref={box}
            type="text"
            maxLength={MAX_NAME_CHARACTERS}
            placeholder={suggestedName}
            value={ownBoards.name}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </Field>
        <button type="submit" class="primary">
          {say.save}
        </button>
      </div>
      <div role="status">
        {result?.outcome === "saved" && <p class="aside">{say.savedAs(result.name)}</p>}
        {result?.outcome === "failed" && <p class="error">{say.notSaved}</p>}
        {result?.outcome === "name_taken" && (
          <div class="notice row warning">
            <p>{say.nameTaken(result.name)}</p>
            <Button onPress={() => answer(true)}>{say.replace}</Button>
            <Button onPress={() => answer(false)}>{say.cancel}</Button>
          </div>
        )}
      </div>
    </form>
  );
}
