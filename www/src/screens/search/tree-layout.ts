// Which states fit in the picture of the tree, and where. Lengths are in CSS pixels.
import type { SearchTree } from "../../page-state/search-tree.ts";

export const IS_PHONE = innerWidth < 600;
export const MINI = IS_PHONE ? 62 : 76;
export const ROW_HEIGHT = MINI + 22;
const GUTTER = 26;
const SLOT = MINI + 6;
const FOLD = 34;

export interface Row {
  depth: number;
  y: number;
  spots: { state: number; x: number }[];
  /** How many states are left out on each side. */
  before: number;
  after: number;
}

/** Shows the layers round the focus and, of a layer that is too wide, the states nearest its line. */
export function layOut(tree: SearchTree, width: number, maxRows: number): Row[] {
  const line = tree.winningPath.includes(tree.focus) ? tree.winningPath : tree.ancestry(tree.focus);
  const last = Math.min(tree.deepest, Math.max(tree.depthOf(tree.focus) + 1, maxRows - 1));
  for (let depth = line.length; depth <= last; depth++) line.push(tree.firstChildOf(line[depth - 1] as number));
  const first = Math.max(0, last - maxRows + 1);
  return line.slice(first, last + 1).map((anchor, index) => {
    const [from, to] = tree.layer(first + index);
    const room = width - GUTTER;
    const size = to - from <= room / SLOT ? to - from : Math.max(1, Math.floor((room - 2 * FOLD) / SLOT));
    const start = Math.min(Math.max(anchor - Math.floor((size - 1) / 2), from), to - size);
    const left = GUTTER + (room - (size - 1) * SLOT) / 2;
    const spots = Array.from({ length: size }, (_, place) => ({ state: start + place, x: left + place * SLOT }));
    return {
      depth: first + index,
      y: (index + 0.5) * ROW_HEIGHT,
      spots,
      before: start - from,
      after: to - start - size,
    };
  });
}

export function stateAt(rows: Row[], x: number, y: number): number | undefined {
  return rows[Math.floor(y / ROW_HEIGHT)]?.spots.find((spot) => Math.abs(spot.x - x) <= SLOT / 2)?.state;
}
