// The playground's one store: every feature's actions, and the work that runs while the state asks for it.
import type { ReachJobs } from "../../engine/remote.ts";
import type { Solve } from "../../engine/solve.ts";
import { playerActions } from "../../player/state/player-actions.ts";
import { keepSolving } from "../../player/state/solving.ts";
import { bindActions, createStore, joinActions, storeForField } from "../../player/state/store.ts";
import { boardTransitions } from "../board/editing.ts";
import { keepPostInStep, pasteTransitions } from "../combined/pasting.ts";
import { showScreen } from "../combined/screens.ts";
import type { PageState } from "../combined/state.ts";
import { dismissNotices, pasteAnywhere, shareSearch, shareWork } from "../combined/transitions.ts";
import { readItems } from "../frame/recent-list.ts";
import { frameTransitions } from "../frame/state.ts";
import { libraryActions } from "../library/actions.ts";
import { keepGenerating } from "../library/generating.ts";
import { RECENT_POSTS } from "../library/stored.ts";
import { codeTransitions } from "../my-code/actions.ts";
import { keepChecking } from "../my-code/checking.ts";
import type { WatchProgram } from "../my-code/recording/order.ts";
import type { TestProgram } from "../my-code/runner/order.ts";
import { RECENT_PROGRAMS } from "../my-code/stored.ts";
import { keepTesting } from "../my-code/testing.ts";
import { keepWatching } from "../my-code/watching.ts";
import { searchTransitions } from "../search/exploring.ts";
import { shareTransitions } from "../share/state.ts";
import type { Browser } from "../storage/browser.ts";
import { followLink, keepLink, leaveLink } from "../storage/links.ts";
import { openingState } from "../storage/persistence.ts";
import { saver } from "../storage/saving.ts";

const SEARCH_MS = 10_000;

const TRANSITIONS = joinActions(
  frameTransitions,
  boardTransitions,
  searchTransitions,
  codeTransitions,
  shareTransitions,
  pasteTransitions,
  { showScreen, shareSearch, shareWork, pasteAnywhere, dismissNotices },
  { followLink, keepLink, leaveLink },
);

export interface Engine {
  solve: Solve;
  reachJobs: ReachJobs;
  testProgram: TestProgram;
  watchProgram: WatchProgram;
}

export function createPage(browser: Browser, engine: Engine) {
  const store = createStore(openingState(browser));
  const player = storeForField(store, "player");
  const library = libraryActions(store, browser.local);
  const rereadLists = () => {
    library.rereadLibrary();
    store.update(() => ({
      recentPrograms: readItems(browser.local, RECENT_PROGRAMS),
      recentPosts: readItems(browser.local, RECENT_POSTS),
    }));
  };
  const saveState = saver(browser, store.state.peek(), rereadLists);
  let failedBefore: string[] = [];
  const save = (saved = store.state.peek()) => {
    const failed = saveState(saved);
    store.update((state) => noteStorage(state, failed, failedBefore));
    failedBefore = failed;
  };
  const actions = joinActions(playerActions(player), library, bindActions(store, TRANSITIONS), { rereadLists, save });
  rereadLists();
  const stops = [
    keepSolving(player, engine.solve, SEARCH_MS),
    keepPostInStep(store),
    keepGenerating(store, engine.reachJobs),
    keepChecking(store, engine.reachJobs),
    keepTesting(store, engine.testProgram),
    keepWatching(store, engine.watchProgram),
  ];
  const close = () => {
    for (const stop of stops) stop();
  };
  return { state: store.state, playerState: player.state, actions, close };
}

export type PageActions = ReturnType<typeof createPage>["actions"];

/** A warning that was closed comes back when another part of the work cannot be stored. */
function noteStorage(state: PageState, failed: string[], failedBefore: string[]): PageState {
  if (failed.some((part) => !failedBefore.includes(part))) return { ...state, storage: "failing" };
  return failed.length === 0 && state.storage !== "working" ? { ...state, storage: "working" } : state;
}
