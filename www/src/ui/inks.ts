// The colours of what is drawn on a canvas around a board. They follow player.css.

export const INKS = {
  light: {
    paper: "#fffdf9",
    line: "#b4ada0",
    ink: "#26231f",
    muted: "#666055",
    accent: "#0a7565",
    warm: "#b96a00",
    pointer: "#8a3fc9",
  },
  dark: {
    paper: "#16171a",
    line: "#5d5f68",
    ink: "#ece9e3",
    muted: "#aaa69e",
    accent: "#45d0b5",
    warm: "#f5b041",
    pointer: "#c9a0ff",
  },
};
