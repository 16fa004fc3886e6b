// Editing on the board itself, by mouse, touch or keyboard.
import { h, onKey, setText } from "../dom.ts";
import { type Cell, Stage } from "../engine/core.ts";
import type { Playback } from "./playback.ts";
import { ARROWS } from "./try-it.ts";
import type { Words } from "./words.ts";

export type Tool = "#" | "." | "O" | "R" | "B";

export interface Editor {
  tool: Tool;
  /** `continues` says that this edit belongs with the last, as one undo. */
  edit(board: string, continues: boolean): void;
}

const TOOL_KEYS: Record<string, Tool> = { KeyW: "#", KeyO: "O", KeyR: "R", KeyB: "B", Delete: ".", Backspace: "." };
const OFFSETS = { L: [0, -1], U: [-1, 0], R: [0, 1], D: [1, 0] } as const;
const NO_CURSOR = 255;

/** Returns the live region that reads out the cell under the keyboard's cursor. */
export function brush(playback: Playback, board: HTMLElement, editor: Editor, say: Words): HTMLElement {
  const symbolAt = ({ row, col }: Cell) => playback.sheet.board.split("\n")[row]?.[col] ?? "#";

  /** A drag that starts on a piece carries it. The wall tool erases if it starts on a wall. */
  function drag(start: Cell, tool = editor.tool): (cell: Cell) => void {
    const [original, symbol] = [playback.sheet.board, symbolAt(start)];
    let [last, continues] = [start, false];
    const carry = ({ row, col }: Cell) => {
      // From the board as it was, so that the walls passed over come back.
      const stage = new Stage(original);
      const moved = stage.with_piece_moved(start.row, start.col, row, col);
      stage.free();
      return moved;
    };
    const paint = ({ row, col }: Cell) =>
      playback.stage.stroked(last.row, last.col, row, col, tool === "#" && symbol === "#" ? "." : tool);
    return (cell) => {
      const edited = "ORB".includes(symbol) && tool !== "." ? carry(cell) : paint(cell);
      last = cell;
      if (edited === playback.sheet.board) return;
      editor.edit(edited, continues);
      continues = true;
    };
  }

  function cellUnder(event: MouseEvent): Cell {
    const { left, top, width, height } = board.getBoundingClientRect();
    return playback.stage.cell_at((event.clientX - left) / width, (event.clientY - top) / height);
  }

  let dragTo: ((cell: Cell) => void) | null = null;
  let isTap = false;
  board.classList.add("editable");
  board.addEventListener("pointerdown", (event) => {
    // Outside the edit mode a finger may be scrolling, so it paints only once it proves to be a tap.
    isTap = event.pointerType === "touch" && playback.mode === "watch";
    if (playback.mode === "try" || isTap || event.button !== 0 || !event.isPrimary) return;
    board.setPointerCapture(event.pointerId);
    dragTo = drag(cellUnder(event));
    dragTo(cellUnder(event));
  });
  board.addEventListener("pointermove", (event) => event.isPrimary && dragTo?.(cellUnder(event)));
  board.addEventListener("lostpointercapture", () => {
    dragTo = null;
  });
  board.addEventListener("click", (event) => isTap && drag(cellUnder(event))(cellUnder(event)));

  const reader = h("span", { class: "unseen", role: "status" });
  let cursor: Cell = { row: 1, col: 1 };
  let keyDrag: ((cell: Cell) => void) | null = null;
  let [usesKeys, isMarked] = [false, false];
  const showCursor = () => {
    const { rows, cols } = playback.sheet;
    cursor = { row: Math.max(0, Math.min(cursor.row, rows - 1)), col: Math.max(0, Math.min(cursor.col, cols - 1)) };
    const isShown = playback.mode === "edit" && usesKeys;
    if (!isShown && !isMarked) return;
    isMarked = isShown;
    playback.stage.set_cursor(isShown ? cursor.row : NO_CURSOR, cursor.col);
    playback.emit("marks");
    setText(reader, isShown ? `${say.cell(cursor)}: ${say.tiles[symbolAt(cursor)]}` : "");
  };
  playback.on(["board", "mode"], showCursor);
  for (const name of ["focus", "blur"]) {
    board.addEventListener(name, () => {
      usesKeys = board.matches(":focus-visible");
      showCursor();
    });
  }
  onKey(board, (code, event) => {
    const [direction, tool] = [ARROWS[code], TOOL_KEYS[code]];
    if (playback.mode !== "edit" || !(direction || tool || code === "Space" || code === "Enter")) return false;
    usesKeys = true;
    keyDrag = direction && event.shiftKey ? (keyDrag ?? drag(cursor)) : null;
    if (direction) cursor = { row: cursor.row + OFFSETS[direction][0], col: cursor.col + OFFSETS[direction][1] };
    showCursor();
    (direction ? keyDrag : drag(cursor, tool))?.(cursor);
    return true;
  });
  return reader;
}
