export type {
  Balls,
  Cell,
  InitInput,
  MarbleTilt,
  MazeTilt,
  Motion,
  Options,
  Outcome,
  Piece,
  Solution,
  Strategy,
  TiltError,
} from "./tiltlab.js";
export { default, Solver, solve_marble, solve_maze, tilt_marble, tilt_maze } from "./tiltlab.js";
