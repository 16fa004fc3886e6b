// The board that a win leads to.
import type { Grid } from "../engine/core.ts";
import type { PageState } from "../page-state/page.ts";
import { boardOf, shapeOf } from "../state/select.ts";
import { examplesOf } from "./examples.ts";

/** The next in the person's own list, if the board is in one. Otherwise the next example that can be won. */
export function nextBoard({ player, pasted, library }: PageState): Grid {
  const board = boardOf(player);
  const after = (list: readonly Grid[]) => (list.includes(board) ? list[list.lastIndexOf(board) + 1] : undefined);
  const winnable = examplesOf(shapeOf(board).kind).filter(({ tilts }) => typeof tilts === "number");
  const examples = winnable.map((example) => example.board);
  return after(pasted) ?? after(library.saved.map((saved) => saved.board)) ?? after(examples) ?? (examples[0] as Grid);
}
