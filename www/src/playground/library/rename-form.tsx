// The box for a figure's new name, which opens under its card.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lang } from "../../ui/i18n.ts";
import { Field, submitting } from "../../ui/widgets.tsx";
import { listWords } from "./list-words.ts";
import { MAX_NAME_CHARACTERS } from "./saving.ts";

interface Props {
  name: string;
  lang: Lang;
  onRename(name: string): void;
  onClose(): void;
}

export function RenameForm({ name, lang, onRename, onClose }: Props) {
  const say = listWords[lang];
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(name);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    box.current?.focus();
    box.current?.select();
    return () => opener?.focus({ preventScroll: true });
  }, []);

  function rename(): void {
    onRename(typed.trim());
    onClose();
  }

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    // The drawer stays open.
    event.stopPropagation();
    onClose();
  }

  return (
    <form class="with-button" onSubmit={submitting(rename)} onKeyDown={cancelOnEscape}>
      <Field label={say.newName}>
        <input
          ref={box}
          type="text"
          maxLength={MAX_NAME_CHARACTERS}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <button type="submit" class="primary">
        {say.done}
      </button>
    </form>
  );
}
