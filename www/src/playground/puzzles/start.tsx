// Starts the puzzle page, on the site or in an offline file. The wasm must be ready.
import { computed } from "@preact/signals-core";
import { render } from "preact";
import type { OpenedLink } from "../../engine/description.ts";
import type { Solve } from "../../engine/solve.ts";
import { playerActions } from "../../player/state/player-actions.ts";
import { keepSolving } from "../../player/state/solving.ts";
import { bindActions, createStore, joinActions, storeForField } from "../../player/state/store.ts";
import { startClock } from "../../player/view/clock.ts";
import { ignoreSecondPresses } from "../../ui/double-press.ts";
import { element } from "../../ui/html-file.ts";
import { handleUndo } from "../../ui/keys.ts";
import type { SafeStorage } from "../frame/safe-storage.ts";
import { activeLang, activeTheme, type Preferences } from "../frame/state.ts";
import { followSystem } from "../frame/system.ts";
import styles from "./page.css";
import { PuzzlePage } from "./page.tsx";
import { keepProgress, readProgress } from "./progress.ts";
import { initialSet, setTransitions } from "./state.ts";
import { setTitle } from "./summary-text.ts";

const SEARCH_MS = 10_000;

interface Surroundings {
  local: SafeStorage;
  preferences: Preferences;
  solve: Solve;
  playground: string | null;
}

export function startPuzzles(set: OpenedLink, { local, preferences, solve, playground }: Surroundings): void {
  const store = createStore(initialSet(set, readProgress(set, local), preferences));
  const player = storeForField(store, "player");
  const actions = joinActions(playerActions(player), bindActions(store, setTransitions));
  const { time, reached } = startClock(player.state, actions.arrive);
  followSystem(actions);
  keepSolving(player, solve, SEARCH_MS);
  keepProgress(store.state, actions, local);
  ignoreSecondPresses(window);
  addEventListener("keydown", (event) => store.state.peek().showsSummary || handleUndo(event, actions));
  for (const name of ["lang", "theme"] as const) {
    computed(() => store.state.value.preferences[name]).subscribe((chosen) => chosen && local.write(name, chosen));
  }

  // The page has styles of its own, so that it looks the same in a file, where the playground's are missing.
  document.querySelector("link[rel=stylesheet]")?.remove();
  document.head.append(element("style", {}, styles));
  const root = document.documentElement;
  root.className = "tilt";
  computed(() => ({ page: store.state.value, reached: reached.value })).subscribe(({ page, reached }) => {
    const look = { lang: activeLang(page.preferences), theme: activeTheme(page.preferences) };
    root.lang = look.lang;
    root.dataset.theme = look.theme;
    document.title = setTitle(set, look.lang);
    const content = <PuzzlePage {...look} {...{ page, actions, time, reached, playground }} state={page.player} />;
    render(content, document.getElementById("page") as HTMLElement);
  });
}
