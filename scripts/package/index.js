// The package's root: what docs/api.md names, and nothing else.
export {
  default,
  draw_svg,
  make_link,
  read_boards,
  Solver,
  solve_marble,
  solve_maze,
  tilt_marble,
  tilt_maze,
} from "./tiltlab.js";
