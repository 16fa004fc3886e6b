// Starts the playground: the opening board at once, and the rest when the wasm has come.
import { computed } from "@preact/signals-core";
import { type ComponentChildren, render } from "preact";
import { init } from "../engine/core.ts";
import { download } from "../engine/download.ts";
import { solve } from "../engine/page-solve.ts";
import { startTask } from "../engine/remote.ts";
import { readPreferences } from "../page-state/browser.ts";
import { langOf, type Preferences, themeOf } from "../page-state/page.ts";
import { createPage } from "../page-state/page-store.ts";
import { opensOnFirstBoard } from "../page-state/persistence.ts";
import type { TestProgram } from "../page-state/testing.ts";
import { startClock } from "../player/clock.ts";
import { keepSaved, listen } from "./listeners.ts";
import { Shell, Waiting } from "./shell.tsx";
import { browser } from "./this-browser.ts";
import { words } from "./words.ts";

function show(preferences: Preferences, content: ComponentChildren): void {
  const root = document.documentElement;
  root.lang = langOf(preferences);
  root.dataset.theme = themeOf(preferences);
  document.title = words[langOf(preferences)].title;
  render(content, document.getElementById("page") as HTMLElement);
  document.getElementById("needs")?.remove();
}

function showWaiting(error: Error | null): void {
  const preferences = readPreferences(browser);
  const look = { lang: langOf(preferences), theme: themeOf(preferences) };
  show(preferences, <Waiting {...look} showsFirstBoard={opensOnFirstBoard(browser)} error={error} onRetry={start} />);
}

async function start(): Promise<void> {
  showWaiting(null);
  try {
    await init({ module_or_path: await download("page.wasm") });
    run();
  } catch (error) {
    showWaiting(error as Error);
  }
}

const testProgram: TestProgram = async (...args) => (await import("../runner/testing.ts")).testProgram(...args);

function run(): void {
  const { state, playerState, actions } = createPage(browser, { solve, startTask, testProgram });
  const { time, reached } = startClock(playerState, actions.arrive);
  listen(actions);
  keepSaved(state, actions);
  computed(() => ({ page: state.value, reached: reached.value })).subscribe(({ page, reached }) => {
    const look = { lang: langOf(page.preferences), theme: themeOf(page.preferences) };
    show(page.preferences, <Shell {...look} {...{ page, actions, time, reached }} state={page.player} />);
  });
}

void start();
