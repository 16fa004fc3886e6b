import type { Grid } from "../../engine/core.ts";
import { boardShape } from "../../player/state/select.ts";
import type { Lang } from "../../ui/i18n.ts";
import { words } from "../frame/words.ts";

/** For example, "Marbles 7×8". */
export function defaultName(board: Grid, lang: Lang): string {
  const { kind, rows, cols } = boardShape(board);
  return `${words[lang].kinds[kind]} ${rows}×${cols}`;
}
