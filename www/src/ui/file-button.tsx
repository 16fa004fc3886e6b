import { useRef } from "preact/hooks";
import { Button } from "./controls.tsx";

/** A button that asks for a file. */
export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const chooser = useRef<HTMLInputElement>(null);

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again, after it has been changed on disk.
    input.value = "";
    if (file) onFile(file);
  }

  return (
    <>
      <Button onPress={() => chooser.current?.click()}>{label}</Button>
      <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
