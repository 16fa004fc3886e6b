//! Reading and reshaping boards, which may be half finished. Boards come and go as text.

use super::{Result, arguments, ts};
use crate::board::{Grid, Kind, Puzzle, edit, parse};
use crate::judge::{Objection, Problem};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Every board in the text, as clean text.
#[wasm_bindgen]
pub fn read_boards(text: &str) -> Result<Vec<String>> {
    Ok(parse::read_grids(text)?.iter().map(Grid::to_string).collect())
}

#[wasm_bindgen]
pub fn resize_board(board: &str, rows: usize, cols: usize) -> Result<String> {
    Ok(edit::resize(&board.parse()?, rows, cols).to_string())
}

#[wasm_bindgen]
pub fn clear_board(board: &str) -> Result<String> {
    Ok(edit::clear(&board.parse()?).to_string())
}

#[wasm_bindgen]
pub fn switch_board(board: &str, kind: Ts<Kind>) -> Result<String> {
    let mut grid = board.parse()?;
    edit::switch_to(&mut grid, arguments::kind(&kind)?);
    Ok(grid.to_string())
}

/// The board as the judge would give it to a program.
#[wasm_bindgen]
pub fn judge_input(board: &str) -> Result<String> {
    let puzzle: Puzzle = board.parse()?;
    Ok(if puzzle.kind() == Kind::Maze { Problem::Maze } else { Problem::Fewest }.input(&[puzzle]))
}

/// Why the judge would never give this board, if it would not.
#[wasm_bindgen]
pub fn judge_objection(board: &str) -> Result<Option<Ts<Objection>>> {
    Ok(Objection::to(&board.parse()?).as_ref().map(ts))
}
