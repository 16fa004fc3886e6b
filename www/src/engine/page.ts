// What only the playground uses. The build leaves these out of the wasm that is inside the standalone scripts.
export type { Demands, Found, Mark, Mistake, Objection, Problem, Reshape, ShortestAnswers, Shortfall } from "#wasm";
export {
  AnswerSearch,
  clear,
  DeadEndSearch,
  judge_input,
  judge_objection,
  judge_output,
  new_board,
  problems_of,
  read_text,
  reshape_board,
  reshape_moves,
  switch_to,
} from "#wasm";
