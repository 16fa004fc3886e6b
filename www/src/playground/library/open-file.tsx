// A file's text is read as if it had been pasted.
import { MAX_TEXT_BYTES } from "../../engine/errors.ts";
import { FileButton } from "../../ui/file-button.tsx";
import type { LibraryProps } from "./props.ts";
import { words } from "./words.ts";

/** Reads only enough of a large file to have it refused. A folder, or a file that has gone, has no text. */
export function readTextFile(file: File): Promise<string> {
  const start = file.slice(0, 2 * MAX_TEXT_BYTES);
  return start.text().catch(() => "");
}

export function OpenFile({ actions, lang }: Pick<LibraryProps, "actions" | "lang">) {
  const open = async (file: File) => actions.paste(await readTextFile(file));
  return <FileButton label={words[lang].openFile} onFile={open} />;
}
