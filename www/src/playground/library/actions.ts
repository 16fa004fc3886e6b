// Everything that the drawers' controls can do.
import { bindActions, joinActions, type Store } from "../../player/state/store.ts";
import type { SafeStorage } from "../frame/safe-storage.ts";
import {
  changeGenerator,
  returnToBoardBefore,
  startGenerator,
  startPlacing,
  stopGenerator,
  takePlacement,
} from "./generating.ts";
import { movePasted, renamePasted, typePaste } from "./pasting.ts";
import { savingActions } from "./saving.ts";
import { type LibraryState, showList } from "./state.ts";

export function libraryActions(store: Store<LibraryState>, local: SafeStorage) {
  const pureActions = bindActions(store, {
    showList,
    typePaste,
    renamePasted,
    movePasted,
    changeGenerator,
    returnToBoardBefore,
    startGenerator,
    startPlacing,
    stopGenerator,
    takePlacement,
  });
  return joinActions(pureActions, savingActions(store, local));
}

export type LibraryActions = ReturnType<typeof libraryActions>;
