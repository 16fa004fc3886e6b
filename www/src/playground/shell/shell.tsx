// What surrounds every screen: the header, the notices, and which screen is shown.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Theme } from "../../engine/core.ts";
import { DownloadError } from "../../engine/download.ts";
import { currentBoard, currentWork, isAnswerHidden } from "../../player/state/select.ts";
import { headlineWords } from "../../player/view/headline-words.ts";
import { words as playerWords } from "../../player/view/words.ts";
import { Button, ICONS, IconButton } from "../../ui/controls.tsx";
import { describeError } from "../../ui/error-words.ts";
import type { Lang } from "../../ui/i18n.ts";
import { BoardScreen } from "../board/screen.tsx";
import type { PageState } from "../combined/state.ts";
import { lazy } from "../frame/lazy.tsx";
import { LookButtons } from "../frame/look-buttons.tsx";
import type { FrameProps } from "../frame/props.ts";
import { SCREENS } from "../frame/state.ts";
import { words as frameWords } from "../frame/words.ts";
import { Drawer } from "../library/drawer.tsx";
import type { PageActions } from "./store.ts";
import { openUse, type Use, Uses } from "./uses.tsx";
import { words } from "./words.ts";

type PageProps = FrameProps<PageState, PageActions>;

/** Only Board is part of the first load. */
const SCREEN_VIEWS: Record<PageState["screen"], FunctionComponent<PageProps>> = {
  board: BoardScreen,
  search: lazy(async () => (await import("../search/screen.tsx")).SearchScreen),
  code: lazy(async () => (await import("../my-code/screen.tsx")).CodeScreen),
  share: lazy(async () => (await import("../share/screen.tsx")).loadShareScreen()),
};

export function Shell(given: Omit<PageProps, "drawer">) {
  const { page, state, actions, lang } = given;
  const say = words[lang];
  const drawer = page.drawer && <Drawer {...given} drawer={null} />;
  const props = { ...given, drawer };
  const givesAnswerAway = isAnswerHidden(state) && (page.screen !== "board" || state.mode.name !== "play");
  const Screen = givesAnswerAway ? AnswerGate : SCREEN_VIEWS[page.screen];
  return (
    <>
      <Header lang={lang}>
        <LookButtons {...given} />
        <nav aria-label={say.screensLabel}>
          {SCREENS.map((screen) => (
            <button
              key={screen}
              type="button"
              aria-current={screen === page.screen ? "page" : undefined}
              onClick={() => actions.showScreen(screen)}
            >
              {say.screens[screen]}
            </button>
          ))}
        </nav>
      </Header>
      <main data-screen={page.screen}>
        {page.screen === "board" && <Uses lang={lang} onChoose={(use) => openUse(actions, use)} />}
        <Screen {...props} />
        <Notices {...props} />
      </main>
    </>
  );
}

function Header({ lang, children }: { lang: Lang; children?: ComponentChildren }) {
  return (
    <header>
      <h1>Tilt Lab</h1>
      <a href={`article.${lang}.html`}>{words[lang].article}</a>
      {children}
    </header>
  );
}

function AnswerGate({ actions, lang }: PageProps) {
  const say = words[lang];
  const backToGame = () => {
    actions.showScreen("board");
    actions.setMode("play");
  };
  return (
    <div class="alone stack">
      <p>{say.givesAway}</p>
      <div class="row">
        <Button class="primary" onPress={backToGame}>
          {say.backToGame}
        </Button>
        <Button onPress={actions.showAnswer}>{frameWords[lang].showAnswer}</Button>
      </div>
    </div>
  );
}

/** Notices float above the page, so that nothing moves when one comes or goes. */
function Notices({ page, state, actions, lang }: PageProps) {
  const say = words[lang];
  const { badLink, storage } = page;
  const messages = [
    badLink?.board === currentBoard(state) &&
      `${describeError(badLink.error, lang)} ${currentWork(state).isFromLink ? say.plainShown : say.ownShown}`,
    storage === "failing" && say.notStored,
  ].filter(Boolean);
  if (messages.length === 0) return null;
  return (
    <div class="toast notice warning">
      <p role="alert">{messages.join(" ")}</p>
      <IconButton class="plain" path={ICONS.close} label={frameWords[lang].close} onPress={actions.dismissNotices} />
    </div>
  );
}

interface WaitingProps {
  lang: Lang;
  theme: Theme;
  showsFirstBoard: boolean;
  error: Error | null;
  onRetry(): void;
  onChooseUse(use: Use): void;
}

/** The page before its wasm has come. The build draws the first board ahead of time. */
export function Waiting({ lang, theme, showsFirstBoard, error, onRetry, onChooseUse }: WaitingProps) {
  const say = words[lang];
  return (
    <>
      <Header lang={lang} />
      <main data-screen="board">
        <Uses lang={lang} onChoose={onChooseUse} />
        <div class="toolbar" />
        <div class="stage">
          <div class="board-area">
            {showsFirstBoard && <img src={`opening-${theme}.svg`} alt={playerWords[lang].board.marble} />}
          </div>
        </div>
        <div class="intro">{showsFirstBoard && <p class="goal">{frameWords[lang].goals.marble}</p>}</div>
        <div class="side">
          {error ? (
            <div class="notice warning stack">
              <p role="alert">{error instanceof DownloadError ? say.notDownloaded(error.message) : say.noEngine}</p>
              <Button onPress={onRetry}>{headlineWords[lang].tryAgain}</Button>
            </div>
          ) : (
            <p class="aside">{frameWords[lang].loading}</p>
          )}
        </div>
      </main>
    </>
  );
}
