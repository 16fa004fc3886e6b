//! A search that the caller runs in slices, so that it can be shown, stopped and resumed.

use super::{Result, ts};
use crate::board::{Moves, Puzzle};
use crate::error::Fault;
use crate::replay::Replay;
use crate::search::{Limits, Search, Solution};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Solver {
    search: Search,
}

#[wasm_bindgen]
impl Solver {
    /// Solves either kind of board, from where the moves in `after` leave it.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, after: &str) -> Result<Self> {
        let (mut puzzle, after) = (board.parse::<Puzzle>()?, after.parse::<Moves>()?);
        if !after.is_empty() {
            let is_over = || Fault::BadArgument { detail: "those moves end the game".into() };
            puzzle = Replay::new(&puzzle, &after).remainder().ok_or_else(is_over)?;
        }
        Ok(Self { search: Search::auto(&puzzle, Limits::of_tilts(None)) })
    }

    /// Returns whether the search is finished.
    pub fn run(&mut self, milliseconds: f64) -> bool {
        self.search.run_for(milliseconds)
    }

    /// The best that can be said now.
    pub fn solution(&self) -> Ts<Solution> {
        ts(&self.search.solution())
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Solver {
    /// What the judge expects of the problem, if the search has settled that.
    pub fn expected(&self, problem: &str) -> Result<Option<String>> {
        Ok(problem.parse::<crate::judge::Problem>()?.output_given(&self.search.solution()))
    }
}
