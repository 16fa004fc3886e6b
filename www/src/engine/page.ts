// What the page's build exports beyond the element's.
export type { Found, Mistake, Objection, Problem } from "#wasm";
export {
  clear,
  DeadEndSearch,
  flip,
  is_grid,
  is_judge_size,
  judge_input,
  judge_objection,
  judge_output,
  problems_of,
  read_grids,
  resize,
  rotate,
  switch_to,
} from "#wasm";
