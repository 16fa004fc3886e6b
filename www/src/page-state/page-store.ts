// The page's one store: its actions, and the work that runs while its state asks for it.
import type { StartTask } from "../engine/remote.ts";
import type { Solve } from "../engine/solve.ts";
import { driveOnce } from "../engine/task.ts";
import type { Run } from "../engine/tools.ts";
import { playerActions } from "../state/player-actions.ts";
import { keepSolving } from "../state/solving.ts";
import { actionsOf, createStore, fieldOf, type Store, whileAskedFor } from "../state/store.ts";
import type { Browser } from "./browser.ts";
import { askAbout, changeCode, hearCheck, openExample, startCheck } from "./checking.ts";
import { moveSearch } from "./exploring.ts";
import { adjustFigure, changeFigure } from "./figure-making.ts";
import {
  changeGenerator,
  failGenerator,
  hearGenerator,
  startGenerator,
  stopGenerator,
  timeLimitMs,
} from "./generating.ts";
import { libraryActions } from "./library.ts";
import { followLink, keepLink, leaveLink } from "./links.ts";
import { choose, paste, pasteAnywhere, reshape, resizeBoard, switchPuzzle, typeBoard, typePaste } from "./loading.ts";
import * as navigation from "./navigation.ts";
import type { Answered, PageState } from "./page.ts";
import { openingState, saver, tabIdOf } from "./persistence.ts";
import { failTest, finishTest, hearProgress, replaceSource, startTest, stopTest, type TestProgram } from "./testing.ts";

const SEARCH_MS = 10_000;

export interface Engine {
  solve: Solve;
  startTask: StartTask;
  testProgram: TestProgram;
}

export function createPage(browser: Browser, engine: Engine) {
  const store = createStore(openingState(browser));
  const player = fieldOf(store, "player");
  const tabId = tabIdOf(browser);
  const saveState = saver(browser, tabId);
  const actions = {
    ...playerActions(player),
    ...libraryActions(store, browser.local, tabId),
    ...actionsOf(store, {
      ...navigation,
      ...{ choose, paste, pasteAnywhere, typePaste, switchPuzzle, resizeBoard, reshape, typeBoard },
      ...{ followLink, keepLink, leaveLink },
      ...{ changeGenerator, startGenerator, stopGenerator },
      moveSearch,
      ...{ changeCode, startCheck, askAbout, openExample },
      ...{ replaceSource, startTest, stopTest },
      ...{ changeFigure, adjustFigure },
    }),
    save() {
      const isKept = saveState(store.state.peek());
      store.update((state) => noteStorage(state, isKept));
    },
  };
  actions.rereadLibrary();
  const stops = [keepSolving(player, engine.solve, SEARCH_MS), ...keepToolsRunning(store, engine)];
  const close = () => {
    for (const stop of stops) stop();
  };
  return { state: store.state, playerState: player.state, actions, close };
}

export type PageActions = ReturnType<typeof createPage>["actions"];

function noteStorage(state: PageState, isKept: boolean): PageState {
  return isKept === (state.storage === "working") ? state : { ...state, storage: isKept ? "working" : "failing" };
}

function keepToolsRunning(store: Store<PageState>, { startTask, testProgram }: Engine): (() => void)[] {
  const { state } = store;
  const actions = actionsOf(store, { hearGenerator, failGenerator, hearCheck, hearProgress, finishTest, failTest });
  return [
    whileAskedFor(
      () => (state.value.generatorRun?.status === "running" ? state.value.generatorRun.order : null),
      (order) =>
        driveOnce(startTask("generate", order), timeLimitMs(order), {
          report: actions.hearGenerator,
          fail: actions.failGenerator,
        }),
    ),
    whileAskedFor(
      () => (state.value.check?.result.status === "running" ? state.value.check : null),
      ({ problem, answers }) =>
        driveOnce(
          startTask(
            "diagnose",
            problem,
            answers.map(({ input }) => input),
            answers.map(runPrinting),
          ),
          Infinity,
          {
            report: (value) => actions.hearCheck({ status: "done", value }),
            fail: (error) => actions.hearCheck({ status: "failed", error }),
          },
        ),
    ),
    whileAskedFor(
      () => (state.value.test?.status === "running" ? state.value.test.order : null),
      (order) => {
        const running = new AbortController();
        const { signal } = running;
        testProgram(order, signal, (progress) => signal.aborted || actions.hearProgress(progress)).then(
          (result) => signal.aborted || actions.finishTest(order, result),
          (error) => signal.aborted || actions.failTest(order, error),
        );
        return () => running.abort();
      },
    ),
  ];
}

function runPrinting({ output }: Answered): Run {
  return { output, errors: "", ending: { name: "exited" }, read_input: true };
}
