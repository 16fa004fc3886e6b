// The part of the playground's state that every feature shares.

import type { Grid, Moves, Theme } from "../../engine/core.ts";
import type { WrittenOptions } from "../../engine/options.ts";
import { initialPlayer } from "../../player/state/change.ts";
import { openAndPlay } from "../../player/state/modes.ts";
import { type PlayerState, workOn, workOnFigure } from "../../player/state/player.ts";
import { joinActions } from "../../player/state/store.ts";
import type { Lang } from "../../ui/i18n.ts";
import { adjustFigure, changeFigure } from "./figure-options.ts";
import { OPENING } from "./opening.ts";

export const SCREENS = ["board", "search", "code", "share"] as const;

export type Screen = (typeof SCREENS)[number];

export interface Preferences {
  /** Null until the person has chosen. */
  readonly lang: Lang | null;
  readonly theme: Theme | null;
  readonly systemLang: Lang;
  readonly systemTheme: Theme;
}

export interface FrameState {
  readonly player: PlayerState;
  readonly preferences: Preferences;
  readonly screen: Screen;
  readonly drawer: "paste" | "boards" | null;
}

export function initialFrame(preferences: Preferences): FrameState {
  return { player: initialPlayer(workOn(OPENING.marble)), preferences, screen: "board", drawer: null };
}

export function activeLang({ lang, systemLang }: Preferences): Lang {
  return lang ?? systemLang;
}

export function activeTheme({ theme, systemTheme }: Preferences): Theme {
  return theme ?? systemTheme;
}

/** Opens a board, and closes the drawer that it was chosen from. */
export function choose(
  state: FrameState,
  board: Grid,
  moves: Moves | null = null,
  options: WrittenOptions = {},
): FrameState {
  return { ...state, player: openAndPlay(state.player, workOnFigure(board, moves, options)), drawer: null };
}

function toggleDrawer(state: FrameState, drawer: FrameState["drawer"]): FrameState {
  return { ...state, drawer: state.drawer === drawer ? null : drawer };
}

type WithPreferences = Pick<FrameState, "preferences">;

function switchLang(state: WithPreferences): WithPreferences {
  const lang = activeLang(state.preferences) === "en" ? "ko" : "en";
  return { ...state, preferences: { ...state.preferences, lang } };
}

function switchTheme(state: WithPreferences): WithPreferences {
  const theme = activeTheme(state.preferences) === "light" ? "dark" : "light";
  return { ...state, preferences: { ...state.preferences, theme } };
}

function setSystemTheme(state: WithPreferences, systemTheme: Theme): WithPreferences {
  return { ...state, preferences: { ...state.preferences, systemTheme } };
}

export const preferenceTransitions = { switchLang, switchTheme, setSystemTheme };

export const frameTransitions = joinActions(preferenceTransitions, {
  choose,
  toggleDrawer,
  changeFigure,
  adjustFigure,
});
