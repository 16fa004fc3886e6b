// What was read from a text, in words.
import type { ReadText } from "../../engine/description.ts";
import { count, digits, type Lang } from "../../ui/i18n.ts";

/** For more boards than this, only the first line and the last are named. */
const MOST_RANGES = 4;

/** For example, "Read 2 boards, from lines 3–7 and 12–16." */
export function describeRead(read: ReadText, lang: Lang): string {
  const spans = read.lines.map(([first, last]) => [first + 1, last + 1] as const);
  const whole = [spans[0]?.[0] ?? 1, spans.at(-1)?.[1] ?? 1] as const;
  const named = spans.length > MOST_RANGES ? [whole] : spans;
  const ranges = new Set(named.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`)));
  if (lang === "ko")
    return `${[...ranges].join(", ").replaceAll("–", "~")}번째 줄에서 보드 ${digits(spans.length)}개를 읽었습니다.`;
  const lines = whole[0] === whole[1] ? "line" : "lines";
  return `Read ${count(spans.length, "board")}, from ${lines} ${new Intl.ListFormat("en").format(ranges)}.`;
}
