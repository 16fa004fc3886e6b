// Everything that a player's controls can do.
import { dragTo, editBriefly, hoverOver, moveCursor, paintCursor, press, release, setTool } from "./editing.ts";
import { redo, setMode, undo } from "./modes.ts";
import type { PlayerState } from "./player.ts";
import { askForHint, restart, showAnswer, tilt } from "./playing.ts";
import { resumeSearch, stopSearch } from "./solving.ts";
import { bindActions, joinActions, type Store } from "./store.ts";
import * as watching from "./watching.ts";

export function playerActions(store: Store<PlayerState>) {
  const transitions = joinActions(
    watching,
    { setMode, undo, redo },
    { setTool, editBriefly, press, dragTo, release, hoverOver, moveCursor, paintCursor },
    { tilt, restart, askForHint, showAnswer },
    { stopSearch, resumeSearch },
  );
  return bindActions(store, transitions);
}

export type PlayerActions = ReturnType<typeof playerActions>;
