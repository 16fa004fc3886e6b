//! What the package's root exports. `docs/api.md` is its manual.

use super::arguments;
use super::errors::Result;
use super::results::{self, MarbleTilt, MazeTilt};
use super::search::search_after;
use super::values::ts;
use crate::board::error::{Error, Fault};
use crate::board::{Grid, Kind, Moves, Position, Puzzle, parse};
use crate::draw::figure;
use crate::rules::{Game, Motion, Outcome, marble, maze};
use crate::search::answers::count_within;
use crate::search::{self, DEFAULT_TIME_LIMIT_MS, Options, Search, Solution};
use crate::work::{Deadline, Progress, Resumable};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const COUNT_OPTION: &str = "export interface Options {
  /** Adds `shortest_answers` to the solution. */
  count?: boolean;
}";

/// Finds the fewest tilts that get red out and leave blue in.
#[wasm_bindgen(unchecked_return_type = "Solution & { shortest_answers?: number }")]
pub fn solve_marble(
    board: &JsString,
    #[wasm_bindgen(unchecked_optional_param_type = "Options | null")] options: &JsValue,
) -> Result<Ts<Solution>> {
    solve(&arguments::puzzle(board)?, Kind::Marble, options)
}

/// Finds one sequence that gets the ball out wherever it starts.
#[wasm_bindgen(unchecked_return_type = "Solution & { shortest_answers?: number }")]
pub fn solve_maze(
    board: &JsString,
    #[wasm_bindgen(unchecked_optional_param_type = "Options | null")] options: &JsValue,
) -> Result<Ts<Solution>> {
    solve(&arguments::puzzle(board)?, Kind::Maze, options)
}

#[wasm_bindgen]
pub fn tilt_marble(
    board: &JsString,
    #[wasm_bindgen(unchecked_param_type = r#""L" | "U" | "R" | "D""#)] direction: &JsValue,
) -> Result<Ts<MarbleTilt>> {
    let puzzle = arguments::puzzle(board)?;
    let marbles = match puzzle.start() {
        Position::Marbles(marbles) => *marbles,
        Position::Balls(_) => return Err(Error::from(Fault::NotMarble).into()),
    };
    let tilt = marble::tilt(puzzle.grid(), marbles, arguments::direction(direction)?);
    let outcome = tilt.outcome();
    Ok(results::marble_tilt(MarbleTilt {
        board: (outcome == Outcome::Playing).then(|| tilt.ends().placed_on(puzzle.grid())),
        red: tilt.red.rest(),
        blue: tilt.blue.rest(),
        outcome,
        motions: moved(vec![tilt.red, tilt.blue]),
    }))
}

#[wasm_bindgen(typescript_custom_section)]
const BALLS_TYPE: &str = "export type Balls = readonly Cell[];";

/// With no `balls`, there is one on every floor cell.
#[wasm_bindgen]
pub fn tilt_maze(
    board: &JsString,
    #[wasm_bindgen(unchecked_param_type = r#""L" | "U" | "R" | "D""#)] direction: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Balls | null")] balls: &JsValue,
) -> Result<Ts<MazeTilt>> {
    let mut puzzle = arguments::puzzle(board)?;
    if !balls.is_null_or_undefined() {
        puzzle = puzzle.with_balls(arguments::balls(balls)?)?;
    }
    let tilt = match puzzle.start() {
        Position::Balls(balls) => maze::tilt(puzzle.grid(), balls, arguments::direction(direction)?),
        Position::Marbles(_) => return Err(Error::from(Fault::NotMaze).into()),
    };
    let balls = match &tilt.after {
        Game::Playing(Position::Balls(balls)) => balls.to_vec(),
        Game::Playing(Position::Marbles(_)) | Game::Won | Game::Lost => Vec::new(),
    };
    Ok(results::maze_tilt(MazeTilt { balls, outcome: tilt.after.outcome(), motions: moved(tilt.motions) }))
}

/// Every board in the text, as its rows with a line break between them.
#[wasm_bindgen]
pub fn read_boards(text: JsString) -> Result<Vec<String>> {
    Ok(parse::read_grids(&arguments::text(&text, "the text")?)?.iter().map(Grid::to_string).collect())
}

/// A still, a strip or an animation.
#[wasm_bindgen]
pub fn draw_svg(board: JsString, options: Option<Ts<figure::FigureOptions>>) -> Result<String> {
    Ok(arguments::figure(&board, options.as_ref())?.to_svg()?)
}

/// What follows the `#` in the address of the playground or of the iframe's page.
#[wasm_bindgen]
pub fn make_link(board: JsString, options: Option<Ts<figure::FigureOptions>>) -> Result<String> {
    let description = arguments::figure(&board, options.as_ref())?;
    description.figure()?.check()?;
    Ok(description.to_link())
}

/// A search that the caller runs in slices.
#[wasm_bindgen]
pub struct Solver(Search);

#[wasm_bindgen]
impl Solver {
    /// Solves either kind of board, from where the moves in `after` leave it.
    #[wasm_bindgen(constructor)]
    pub fn new(board: JsString, after: Option<JsString>) -> Result<Self> {
        let puzzle = arguments::puzzle(&board)?;
        let after = match after {
            Some(moves) => arguments::text(&moves, "a sequence")?.parse()?,
            None => Moves::default(),
        };
        Ok(Self(search_after(&puzzle, &after)?))
    }

    /// Returns whether the search is finished.
    pub fn run(&mut self, milliseconds: f64) -> bool {
        self.0.run_for(milliseconds) == Progress::Done
    }

    /// The best that can be said now.
    pub fn solution(&self) -> Ts<Solution> {
        ts(&self.0.solution())
    }
}

fn solve(puzzle: &Puzzle, kind: Kind, options: &JsValue) -> Result<Ts<Solution>> {
    puzzle.require(kind)?;
    let options = arguments::options(options)?;
    if options.count {
        return Ok(solve_and_count(puzzle, &options.search));
    }
    Ok(results::solution(&search::solve(puzzle, &options.search), None))
}

/// The time limit covers both.
fn solve_and_count(puzzle: &Puzzle, options: &Options) -> Ts<Solution> {
    let deadline = Deadline::after_ms(options.time_limit_ms.unwrap_or(DEFAULT_TIME_LIMIT_MS));
    let solution = search::solve(puzzle, options);
    let count = count_within(puzzle, &solution, deadline.left_ms());
    results::solution(&solution, count.map(|count| count as f64))
}

fn moved(mut motions: Vec<Motion>) -> Vec<Motion> {
    motions.retain(Motion::moved);
    motions
}
