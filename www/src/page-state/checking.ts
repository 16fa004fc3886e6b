// The My code screen's check of outputs that are typed in, one input at a time.
import type { Grid } from "../engine/core.ts";
import { type Problem, problems_of } from "../engine/page.ts";
import type { Diagnosis } from "../engine/tools.ts";
import { open, preview } from "../state/modes.ts";
import { workOn } from "../state/player.ts";
import { boardOf, faultOf, shapeOf } from "../state/select.ts";
import type { Answered, Awaited, Check, CodeForm, PageState } from "./page.ts";

export function allProblems(): Problem[] {
  return [...problems_of("marble"), ...problems_of("maze")];
}

/** The chosen problem, unless the board is of the other puzzle. */
export function problemOf({ code, player }: PageState): Problem {
  const { kind } = shapeOf(boardOf(player));
  if (problems_of(kind).includes(code.problem)) return code.problem;
  return kind === "marble" ? "13460" : "10218";
}

export function checkOf(state: PageState): Check | null {
  const { check, player } = state;
  return check?.board === boardOf(player) && check.problem === problemOf(state) ? check : null;
}

/** Earlier outputs count only on the board that they led to. */
export function earlierOf(state: PageState): readonly Answered[] {
  const { inquiry } = state.code;
  return inquiry?.board === boardOf(state.player) && inquiry.problem === problemOf(state) ? inquiry.earlier : [];
}

export function changeCode(state: PageState, changes: Partial<CodeForm>): PageState {
  const code = { ...state.code, ...changes };
  const isSameQuestion = code.output === state.code.output && code.problem === state.code.problem;
  return isSameQuestion ? { ...state, code } : previewCheck({ ...state, code, check: null }, "rest");
}

/** An output of several answers is for all the mazes that were pasted together. */
function boardsAnswered({ code, pasted, player }: PageState): readonly Grid[] {
  const board = boardOf(player);
  const areMazes = pasted.includes(board) && pasted.every((other) => shapeOf(other).kind === "maze" && !faultOf(other));
  return areMazes && /\S\s+\S/.test(code.output) ? pasted : [board];
}

export function startCheck(state: PageState): PageState {
  const answers = [...earlierOf(state), { input: boardsAnswered(state).join("\n\n"), output: state.code.output }];
  return {
    ...state,
    check: { board: boardOf(state.player), problem: problemOf(state), answers, result: { status: "running" } },
  };
}

/** The board that is shown becomes the first that is wrong. */
export function hearCheck(state: PageState, result: Awaited<Diagnosis>): PageState {
  if (!state.check) return state;
  const latest = result.status === "done" ? result.value.latest : null;
  const board = latest?.has_failed && latest.count > 1 ? latest.board : state.check.board;
  const player = board === boardOf(state.player) ? state.player : open(state.player, workOn(board));
  const heard = { ...state, player, check: { ...state.check, board, result } };
  return previewCheck(heard, state.player.reducesMotion ? "rest" : "play");
}

/** Opens a board whose output would tell more, and keeps the outputs so far. */
export function askAbout(state: PageState, board: Grid): PageState {
  const check = checkOf(state);
  if (!check) return state;
  const code = { ...state.code, output: "", inquiry: { board, problem: check.problem, earlier: check.answers } };
  return { ...state, code, check: null, player: open(state.player, workOn(board)) };
}

/** A catalogue's example opens under its own problem. */
export function openExample(state: PageState, board: Grid, problem: Problem): PageState {
  return changeCode({ ...state, player: open(state.player, workOn(board)) }, { problem });
}

/** Shows the sequence that the program printed, if it printed one. */
export function previewCheck(state: PageState, pace: "rest" | "play"): PageState {
  if (state.screen !== "code") return state;
  const result = checkOf(state)?.result;
  const latest = result?.status === "done" ? result.value.latest : null;
  const moves = (latest?.board === boardOf(state.player) && latest.verdict?.moves) || "";
  return { ...state, player: preview(state.player, moves, pace === "play" ? 0 : moves.length, moves ? pace : "rest") };
}
