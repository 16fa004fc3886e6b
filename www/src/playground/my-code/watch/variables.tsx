// A watched program's variables at one step.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Variable } from "../../../engine/tools.ts";
import type { Lang } from "../../../ui/i18n.ts";
import { words } from "./words.ts";

const SMALLEST_GRID = 3;
/** A string, which must be left as it is, or else a container that was too large to record, or a separator. */
const TOKEN = /\{"…": ?(\d+)\}|"(?:[^"\\]|\\.)*"|[,:] ?/g;

/** It is changed as text, since parsing would round a 64-bit number. */
function spaced(json: string, lang: Lang): string {
  return json.replace(TOKEN, (token, length?: string) => {
    if (length) return words[lang].tooLarge(Number(length));
    return token.startsWith('"') ? token : `${token.trim()} `;
  });
}

/** A row of letters as one word, or nothing if the value is anything else. */
function lettersIn(row: unknown): string | null {
  if (typeof row === "string") return row;
  const isLetters = Array.isArray(row) && row.every((cell) => typeof cell === "string" && cell.length <= 1);
  return isLetters ? row.join("") : null;
}

/** A board of letters is shown a row to a line. */
function asBoard(json: string): string | null {
  if (!json.startsWith("[") || !json.includes("#")) return null;
  const rows = (JSON.parse(json) as unknown[]).map(lettersIn);
  const wideRows = rows.filter((row) => row !== null && row.length >= SMALLEST_GRID);
  return wideRows.length >= SMALLEST_GRID && !rows.includes(null) ? rows.join("\n").trimEnd() : null;
}

function isList(json: string): boolean {
  return json.startsWith("[") || json.startsWith("{");
}

/** The order in which variables are shown. Each keeps its group as its value changes, so the table stays still. */
const GROUPS = ["pieces", "number", "list", "text", "board"] as const;

function groupFor({ holds_pieces: holdsPieces, value }: Variable): (typeof GROUPS)[number] {
  if (holdsPieces) return "pieces";
  if (asBoard(value)) return "board";
  if (isList(value)) return "list";
  return value.startsWith('"') ? "text" : "number";
}

export function Variables({ variables, lang }: { variables: Variable[]; lang: Lang }) {
  const inOrder = GROUPS.flatMap((group) => variables.filter((variable) => groupFor(variable) === group));
  const box = useRef<HTMLElement>(null);
  // Scrolls the list alone to what has changed: `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    const top = list.querySelector<HTMLElement>("[data-has-changed=true]")?.offsetTop;
    if (top === undefined) return;
    if (top < list.scrollTop || top > list.scrollTop + list.clientHeight * 0.9)
      list.scrollTop = top - list.clientHeight / 2;
  }, [variables]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled by keys
    <section ref={box} class="watched-variables" aria-label={words[lang].variables} tabIndex={0}>
      <dl>
        {inOrder.map((variable) => (
          <div
            key={variable.name}
            class={isList(variable.value) ? "list" : ""}
            data-variable={variable.name}
            data-has-changed={variable.has_changed}
            data-holds-pieces={variable.holds_pieces}
          >
            <dt>{variable.name}</dt>
            <dd>{asBoard(variable.value) ?? spaced(variable.value, lang)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
