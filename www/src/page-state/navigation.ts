// Screens, drawers, theme and language. None of these touches the person's work.
import type { Theme } from "../engine/core.ts";
import { giveBack, lend } from "../state/modes.ts";
import { PREVIEWING, WATCHING } from "../state/player.ts";
import { previewCheck } from "./checking.ts";
import { langOf, type PageState, type Screen, type ShareForm, type Shelf, themeOf } from "./page.ts";

export function showScreen(state: PageState, screen: Screen): PageState {
  const searchPlace = state.searchPlace && { ...state.searchPlace, isPlaying: false };
  const shown: PageState = { ...state, screen, searchPlace };
  switch (screen) {
    case "board":
      return { ...shown, player: giveBack(state.player) };
    case "share":
      return { ...shown, player: lend(state.player, WATCHING) };
    case "search":
      return { ...shown, player: lend(state.player, PREVIEWING) };
    case "code":
      return previewCheck({ ...shown, player: lend(state.player, PREVIEWING) }, "rest");
  }
}

export function toggleDrawer(state: PageState, drawer: PageState["drawer"]): PageState {
  return { ...state, drawer: state.drawer === drawer ? null : drawer };
}

export function showShelf(state: PageState, shelf: Shelf): PageState {
  return { ...state, drawer: "boards", shelf };
}

export function switchLang(state: PageState): PageState {
  const lang = langOf(state.preferences) === "en" ? "ko" : "en";
  return { ...state, preferences: { ...state.preferences, lang } };
}

export function switchTheme(state: PageState): PageState {
  const theme = themeOf(state.preferences) === "light" ? "dark" : "light";
  return { ...state, preferences: { ...state.preferences, theme } };
}

export function setSystemTheme(state: PageState, systemTheme: Theme): PageState {
  return { ...state, preferences: { ...state.preferences, systemTheme } };
}

export function changeShare(state: PageState, changes: Partial<ShareForm>): PageState {
  return { ...state, share: { ...state.share, ...changes } };
}

export function shareSearch(state: PageState): PageState {
  return showScreen(changeShare(state, { subject: "search", startsHere: true }), "share");
}

export function dismissNotices(state: PageState): PageState {
  return { ...state, badLink: null, storage: state.storage === "working" ? "working" : "failing_and_told" };
}
