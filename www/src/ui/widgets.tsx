// Parts that several screens use.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Figure } from "../engine/core.ts";
import type { Lang } from "../i18n.ts";
import { BoardCanvas } from "../player/board-canvas.tsx";
import { describeError } from "../player/faults.ts";
import { aspectOf } from "../player/picture.ts";
import { Button } from "./controls.tsx";

const words = {
  en: { copy: "Copy", copied: "Copied", byHand: "Press Ctrl+C" },
  ko: { copy: "복사", copied: "복사했습니다", byHand: "Ctrl+C를 누르세요" },
};

/** For boards and moves, which a phone must not correct or capitalise. */
export const VERBATIM = { class: "code", spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;

export function submitting(submit: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function ErrorLine({ error, lang }: { error: Error | null; lang: Lang }) {
  return (
    error && (
      <p class="error" role="alert">
        {describeError(error, lang)}
      </p>
    )
  );
}

/** Text to take away, with a button that copies it. */
export function CopyBox({ label, text, lang, rows = 2 }: { label: string; text: string; lang: Lang; rows?: number }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; result: "copied" | "byHand" } | null>(null);
  async function copy() {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, result: "copied" });
    } catch {
      // There is no clipboard on plain http, and a frame may be refused it.
      setLast({ text, result: "byHand" });
    }
  }
  return (
    <div class="with-button">
      <Field label={label}>
        <textarea {...VERBATIM} ref={box} readOnly rows={rows} value={text} />
      </Field>
      <Button onPress={copy}>
        <span aria-live="polite">{words[lang][last?.text === text ? last.result : "copy"]}</span>
      </Button>
    </div>
  );
}

/** The figure's last step, small, in a square. */
export function Thumbnail({ figure }: { figure: Figure }) {
  return (
    <span class="thumbnail">
      <span class="board" style={{ "--aspect": aspectOf(figure) }}>
        <BoardCanvas figure={figure} />
      </span>
    </span>
  );
}
