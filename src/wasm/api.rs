//! The four functions that other programs are most likely to call. They check their arguments'
//! types too, since callers may have no compiler to do it.

use super::{Result, arguments, ts};
use crate::board::parse::{MAX_TEXT_BYTES, require_at_most};
use crate::board::{Cell, Direction, Grid, Kind, Puzzle, edit};
use crate::error::Fault;
use crate::rules::{Motion, Outcome, Piece, Tilt, maze};
use crate::search::{self, Options, Solution};
use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MarbleTilt {
    /// Ready for the next call, or null once the game is over.
    board: Option<Grid>,
    /// Null once it has fallen.
    red: Option<Cell>,
    blue: Option<Cell>,
    outcome: Outcome,
    /// Only what moved.
    motions: Vec<Motion>,
}

#[derive(Serialize, Tsify)]
pub struct MazeTilt {
    balls: Vec<Cell>,
    outcome: Outcome,
    /// Only what moved.
    motions: Vec<Motion>,
}

/// Finds the fewest tilts that get red out and leave blue in.
#[wasm_bindgen]
pub fn solve_marble(board: JsString, options: Option<Ts<Options>>) -> Result<Ts<Solution>> {
    solve(&puzzle(&board, Kind::Marble)?, options)
}

/// Finds one sequence that gets the ball out wherever it starts.
#[wasm_bindgen]
pub fn solve_maze(board: JsString, options: Option<Ts<Options>>) -> Result<Ts<Solution>> {
    solve(&puzzle(&board, Kind::Maze)?, options)
}

#[wasm_bindgen]
pub fn tilt_marble(
    board: JsString,
    #[wasm_bindgen(unchecked_param_type = r#""L" | "U" | "R" | "D""#)] direction: JsValue,
) -> Result<Ts<MarbleTilt>> {
    let grid = puzzle(&board, Kind::Marble)?.into_grid();
    let tilt = Tilt::opening(&grid).then(&grid, self::direction(&direction)?);
    Ok(ts(&MarbleTilt {
        board: tilt.marbles().map(|marbles| edit::with_marbles(&grid, marbles)),
        red: tilt.resting(Piece::Red).pop(),
        blue: tilt.resting(Piece::Blue).pop(),
        outcome: tilt.outcome,
        motions: moved(tilt),
    }))
}

#[wasm_bindgen(typescript_custom_section)]
const BALLS_TYPE: &str = "export type Balls = readonly Cell[];";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Balls")]
    pub type Balls;
}

/// With no `balls`, there is one on every floor cell.
#[wasm_bindgen]
pub fn tilt_maze(
    board: JsString,
    #[wasm_bindgen(unchecked_param_type = r#""L" | "U" | "R" | "D""#)] direction: JsValue,
    balls: Option<Balls>,
) -> Result<Ts<MazeTilt>> {
    let mut puzzle = puzzle(&board, Kind::Maze)?;
    if let Some(balls) = balls {
        puzzle = puzzle.with_balls(arguments::balls(&balls)?)?;
    }
    let tilt = maze::tilt(puzzle.grid(), &puzzle.balls(), self::direction(&direction)?);
    Ok(ts(&MazeTilt { balls: tilt.resting(Piece::Ball), outcome: tilt.outcome, motions: moved(tilt) }))
}

fn puzzle(board: &JsString, kind: Kind) -> Result<Puzzle> {
    if !board.is_string() {
        return Err(arguments::bad("a board is a string"));
    }
    // Before the text is copied in, as a module's memory never shrinks.
    require_at_most(board.length() as usize, MAX_TEXT_BYTES)?;
    let puzzle: Puzzle = String::from(board).parse()?;
    puzzle.require(kind)?;
    Ok(puzzle)
}

fn solve(puzzle: &Puzzle, options: Option<Ts<Options>>) -> Result<Ts<Solution>> {
    let options =
        options.map_or(Ok(Options::default()), |options| arguments::options(&options.js_value()))?;
    Ok(ts(&search::solve(puzzle, &options)))
}

fn direction(letter: &JsValue) -> Result<Direction> {
    let character = letter.as_string().and_then(|letter| letter.parse().ok());
    Ok(character.and_then(Direction::from_char).ok_or(Fault::BadDirection)?)
}

fn moved(tilt: Tilt) -> Vec<Motion> {
    tilt.motions.into_iter().filter(Motion::moved).collect()
}
