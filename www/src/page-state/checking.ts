// The My code screen's check of one output.
import { type Problem, problems_of } from "../engine/page.ts";
import type { Diagnosis } from "../engine/tools.ts";
import { preview } from "../state/modes.ts";
import { boardOf, shapeOf } from "../state/select.ts";
import type { Awaited, Check, CodeForm, PageState } from "./page.ts";

/** The chosen problem, unless that is for the other puzzle. */
export function problemOf({ code, player }: PageState): Problem {
  const { kind } = shapeOf(boardOf(player));
  if (problems_of(kind).includes(code.problem)) return code.problem;
  return kind === "marble" ? "13460" : "10218";
}

export function checkOf({ check, player }: PageState): Check | null {
  return check?.board === boardOf(player) ? check : null;
}

export function changeCode(state: PageState, changes: Partial<CodeForm>): PageState {
  const code = { ...state.code, ...changes };
  const isSameQuestion = code.output === state.code.output && code.problem === state.code.problem;
  return isSameQuestion ? { ...state, code } : previewCheck({ ...state, code, check: null }, "rest");
}

export function startCheck(state: PageState): PageState {
  return {
    ...state,
    check: { board: boardOf(state.player), problem: problemOf(state), result: { status: "running" } },
  };
}

export function hearCheck(state: PageState, result: Awaited<Diagnosis>): PageState {
  const heard = { ...state, check: state.check && { ...state.check, result } };
  return previewCheck(heard, state.player.reducesMotion ? "rest" : "play");
}

/** Shows the sequence that the program printed, if it printed one. */
export function previewCheck(state: PageState, pace: "rest" | "play"): PageState {
  if (state.screen !== "code") return state;
  const result = checkOf(state)?.result;
  const moves = (result?.status === "done" && result.value.verdict.moves) || "";
  return { ...state, player: preview(state.player, moves, pace === "play" ? 0 : moves.length, moves ? pace : "rest") };
}
