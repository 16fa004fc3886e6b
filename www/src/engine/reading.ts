// Figures from any text that a person pastes or opens. Only the playground has this.
import { fromRust, type OpenedLink, type ReadText } from "./description.ts";
import { withinLimit } from "./errors.ts";
import { read_text } from "./page.ts";

/** Reads boards, a fence, links, HTML or a whole post. Throws if a board or an option is bad. */
export function readText(text: string): ReadText {
  const { list, lines, is_post: isPost } = read_text(withinLimit(text));
  return { title: list.title, figures: list.figures.map(fromRust) as OpenedLink["figures"], lines, isPost };
}
