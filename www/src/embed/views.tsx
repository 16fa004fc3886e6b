// Which view an element shows, and how wide that is where the author has not said.
import { cell_pixels, type Figure, type Frame, frame_of, type Grid } from "../engine/core.ts";
import { DRAWN_NAMES, figureWith, pickOptions, type WrittenOptions } from "../engine/options.ts";
import { currentBoard, currentOptions } from "../player/state/select.ts";
import { playerFigure } from "../player/view/figure.ts";
import type { PlayerProps } from "../player/view/props.ts";
import { EmbeddedPlayer } from "./controlled-views.tsx";
import type { Placement } from "./host-look.ts";
import { Bare, Steps } from "./still-views.tsx";

/** Controls need this much, however small the author makes the board. */
const LEAST_PLAYER_PIXELS = 300;
const LEAST_CAPTION_PIXELS = 160;

interface ElementProps extends PlayerProps {
  options: WrittenOptions;
  /** The playground's address, if known. */
  playground: string | null;
  place: Placement;
}

export interface ViewProps extends ElementProps {
  /** What the attributes add to the picture. */
  figure: Figure;
}

/** A figure and its placeholder both take their size from here. */
export function layOut(board: Grid, stops: string | undefined, options: WrittenOptions, place: Placement) {
  const drawn = pickOptions(["view", ...DRAWN_NAMES], (name) => options[name]);
  // An editable board always shows its cells, so that none moves when an edit starts.
  const extras = { is_editing: "editable" in options && options.view !== "steps" };
  const figure = { ...figureWith(board, drawn), stops, extras };
  const frame = frame_of({ ...figure, moves: "" });
  const boardPixels = frame.width * cell_pixels(figure);
  return { figure, boardPixels, aspect: frame.width / frame.height, style: widths(frame, boardPixels, options, place) };
}

function widths(frame: Frame, boardPixels: number, options: WrittenOptions, place: Placement): Record<string, string> {
  const size = options.size && `${options.size}px`;
  const widthWithin = (least: number) => {
    const board = Number(options.size ?? boardPixels);
    const whole = Math.max(board, least);
    return { "--width": `${whole}px`, "--share": `${(100 * board) / whole}%` };
  };
  if (options.view === "steps") return { "--width": size ?? "auto" };
  if (options.view !== "bare") return widthWithin(LEAST_PLAYER_PIXELS);
  if (place !== "sentence") return widthWithin(options.caption && !size ? LEAST_CAPTION_PIXELS : 0);
  // One row is as tall as a line of text, and more rows shrink until they would be lost.
  const cellEms = Math.min(Math.max(2.6 / frame.height, 0.62), 0.95);
  return { "--width": size ?? `min(${frame.width * cellEms}em, ${boardPixels}px)`, "--share": "100%" };
}

export function renderView(props: ElementProps) {
  const { state, theme, options, place } = props;
  const { figure, boardPixels, style } = layOut(currentBoard(state), currentOptions(state).stops, options, place);
  const view = { ...props, figure };
  switch (options.view) {
    case "steps":
      return {
        content: <Steps {...view} figure={playerFigure(state, theme, figure)} boardPixels={boardPixels} />,
        style,
      };
    case "bare":
      return { content: <Bare {...view} />, style };
    default:
      return { content: <EmbeddedPlayer {...view} />, style };
  }
}
