// What works anywhere on the page outside a text field: paste, undo and redo.
import { faultOf, withinLimit } from "../engine/core.ts";
import { read_boards } from "../engine/full.ts";
import type { App } from "../kit/app.ts";
import type { Notices } from "./notices.ts";
import { words } from "./words.ts";

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea:not([readonly]), input:is([type=text], [type=number])");
}

export function takeShortcuts(app: App, notices: Notices, signal: AbortSignal): void {
  const paste = (event: ClipboardEvent) => {
    if (isTyping(event)) return;
    const fault = faultOf(() => {
      const boards = read_boards(withinLimit(event.clipboardData?.getData("text/plain") ?? ""));
      app.store.change(boards[0] as string);
      notices.offer(boards);
    });
    if (fault) notices.warn(fault, words[app.lang].notPasted);
    if (fault || notices.element.offsetHeight) notices.element.scrollIntoView({ block: "nearest" });
  };
  const undo = (event: KeyboardEvent) => {
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault();
    if (event.code === "KeyY" || event.shiftKey) app.store.redo();
    else app.store.undo();
  };
  document.addEventListener("paste", paste, { signal });
  document.addEventListener("keydown", undo, { signal });
}
