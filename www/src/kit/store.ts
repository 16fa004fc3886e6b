// The board being worked on, with its history.
//
// The reader's own board is saved in the browser. A board from a link is only visited: edits to it
// go into the address, so they survive a reload and still leave the saved board alone.
import { encode_link, faultOf, Stage } from "../engine/core.ts";
import { keep, recall } from "./storage.ts";

const UNDO_LIMIT = 200;
const SAVED_UNDO_LIMIT = 30;

interface Saved {
  board: string;
  past: string[];
  /** What is in the text box, if it cannot be read as one board. */
  draft: string | null;
}

export class Store extends EventTarget {
  board: string;
  past: string[];
  future: string[] = [];
  draft: string | null;
  isVisiting: boolean;

  constructor(firstBoard: string, visited: string | null) {
    super();
    const start = visited === null ? (saved() ?? { board: firstBoard }) : { board: visited };
    ({ board: this.board, past: this.past, draft: this.draft } = { past: [], draft: null, ...start });
    this.isVisiting = visited !== null;
  }

  change(board: string, continues = false): void {
    if (board === this.board) return;
    if (!continues) this.past = [...this.past, this.board].slice(-UNDO_LIMIT);
    this.future = [];
    this.#show(board);
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  setDraft(draft: string | null): void {
    this.draft = draft;
    this.#save();
  }

  /** Makes a visited board the reader's own. The one that it replaces is an undo away. */
  adopt(): void {
    const own = saved();
    if (own) this.past = [...own.past, own.board];
    this.isVisiting = false;
    this.#save();
  }

  #travel(from: string[], to: string[]): void {
    const board = from.pop();
    if (board === undefined) return;
    to.push(this.board);
    this.#show(board);
  }

  #show(board: string): void {
    [this.board, this.draft] = [board, null];
    this.dispatchEvent(new Event("change"));
    this.#save();
  }

  #save(): void {
    const { board, draft } = this;
    const state: Saved = { board, past: this.past.slice(-SAVED_UNDO_LIMIT), draft };
    const isKept = !this.isVisiting && keep("board.v1", JSON.stringify(state));
    setFragment(isKept ? "" : encode_link(board, null, 0));
  }
}

let fragmentTimer = 0;

/** Waits for a pause, since browsers refuse to change the address as often as a drag would. */
function setFragment(fragment: string): void {
  clearTimeout(fragmentTimer);
  if (location.hash.slice(1) === fragment) return;
  const address = location.pathname + location.search + (fragment && `#${fragment}`);
  fragmentTimer = window.setTimeout(() => history.replaceState(null, "", address), fragment ? 100 : 0);
}

function saved(): Saved | null {
  try {
    const { board, past, draft } = JSON.parse(recall("board.v1") ?? "");
    const isBoard = (text: unknown) => typeof text === "string" && !faultOf(() => new Stage(text).free());
    return isBoard(board) ? { board, past: past.filter(isBoard), draft } : null;
  } catch {
    return null;
  }
}
