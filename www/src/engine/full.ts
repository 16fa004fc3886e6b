// What only the playground's build exports.
export type {
  Diagnosis,
  Exhibit,
  Fate,
  Finding,
  Found,
  Mistake,
  Objection,
  Problem,
  Trace,
} from "../../../pkg/tiltlab.js";
export {
  check_output,
  clear_board,
  Generator,
  GifWriter,
  judge_input,
  judge_objection,
  mistake_catalogue,
  read_boards,
  resize_board,
  switch_board,
  Tracer,
  test_pack,
} from "../../../pkg/tiltlab.js";

import type { Kind, Problem } from "../../../pkg/tiltlab.js";

export const PROBLEMS: Record<Kind, Problem[]> = { marble: ["13459", "13460", "15644", "15653"], maze: ["10218"] };
