// The figure that Share hands out, in every one of its forms.
import { attempt, check_figure, type Figure, type Grid, type Moves } from "../../engine/core.ts";
import type { Lang } from "../../i18n.ts";
import { placeOf } from "../../page-state/exploring.ts";
import type { PageState } from "../../page-state/page.ts";
import { atStep, type SearchPlace, START } from "../../search/place.ts";
import { figureWith, OPTION_NAMES, pickOptions, type Written } from "../../state/options.ts";
import type { PlayerState } from "../../state/player.ts";
import { boardOf, endOf, movesOf, optionsOf, workOf } from "../../state/select.ts";

export interface Published {
  board: Grid;
  /** Given, so that no reader waits for a search. A puzzle has none, and nor has a board that only stands. */
  moves: Moves | null;
  options: Written;
  lang: Lang;
  /** If it is the board's search that is shown. */
  search: SearchPlace | null;
}

/** It starts at the step that the author chose, wherever they have watched to. */
function boardFigureOf(state: PlayerState, lang: Lang): Published {
  const chosen = optionsOf(state);
  const { view } = chosen;
  const hasOneStep = view !== "puzzle" && view !== "steps";
  const step = hasOneStep ? Math.min(Number(chosen.step ?? 0), endOf(state)) : 0;
  const written = {
    ...chosen,
    step: step > 0 ? String(step) : undefined,
    autoplay: hasOneStep ? chosen.autoplay : undefined,
    loop: hasOneStep ? chosen.loop : undefined,
    editable: view === "steps" ? undefined : chosen.editable,
  };
  const options = pickOptions(OPTION_NAMES, (name) => written[name]);
  const onlyStands = view === "bare" && step === 0 && options.route !== "all" && !("autoplay" in options);
  const needsNoMoves = view === "puzzle" || (onlyStands && workOf(state).moves === null);
  return { board: boardOf(state), moves: needsNoMoves ? null : movesOf(state) || null, options, lang, search: null };
}

export function publishedOf(page: PageState, lang: Lang): Published {
  const figure = boardFigureOf(page.player, lang);
  if (page.share.subject === "board") return figure;
  const place = placeOf(page);
  const { method, code } = place;
  const start = { ...START, method, code };
  const search = page.share.startsHere ? { ...atStep(start, place.steps[method]), focus: place.focus } : start;
  return { ...figure, moves: null, options: pickOptions(["caption", "theme"], (name) => figure.options[name]), search };
}

export function figureOfPublished({ board, moves, options, lang }: Published): Figure {
  return { ...figureWith(board, options), moves: moves ?? undefined, lang };
}

export function faultOfPublished(published: Published): Error | null {
  return attempt(() => check_figure(figureOfPublished(published))).error;
}
