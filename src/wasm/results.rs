//! The results of the package's quickest functions. Each is built by one call to `results.js`.
//!
//! Through serde, which calls JavaScript for every property, a result costs more than a small board's search.
//! The shapes are those that serde gives the same types, and `tests/package/api.spec.mjs` holds them to that.

use super::values::ts;
use crate::board::{Cell, Grid};
use crate::rules::{Motion, Outcome};
use crate::search::Solution;
use js_sys::Reflect;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Tsify)]
#[tsify(missing_as_null)]
pub struct MarbleTilt {
    /// Ready for the next call, or null once the game is over.
    #[tsify(type = "string | null")]
    pub board: Option<Grid>,
    /// Null once it has fallen.
    pub red: Option<Cell>,
    pub blue: Option<Cell>,
    pub outcome: Outcome,
    /// Only what moved.
    pub motions: Vec<Motion>,
}

#[derive(Tsify)]
pub struct MazeTilt {
    pub balls: Vec<Cell>,
    pub outcome: Outcome,
    /// Only what moved.
    pub motions: Vec<Motion>,
}

mod js {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(module = "/src/wasm/results.js")]
    extern "C" {
        pub fn solved(moves: &str, shortest: bool, lower_bound: u32, states: f64) -> JsValue;
        pub fn impossible(traps: Option<&[u16]>) -> JsValue;
        #[wasm_bindgen(js_name = overLimit)]
        pub fn over_limit() -> JsValue;
        #[wasm_bindgen(js_name = marbleTilt)]
        pub fn marble_tilt(
            board: Option<&str>,
            red: Option<u16>,
            blue: Option<u16>,
            outcome: u8,
            motions: &[u16],
        ) -> JsValue;
        #[wasm_bindgen(js_name = mazeTilt)]
        pub fn maze_tilt(balls: &[u16], outcome: u8, motions: &[u16]) -> JsValue;
    }
}

pub fn solution(solution: &Solution, shortest_answers: Option<f64>) -> Ts<Solution> {
    let fields = match solution {
        Solution::Solved { moves, shortest, lower_bound, states } => {
            js::solved(&moves.letters(), *shortest, *lower_bound, *states as f64)
        }
        Solution::Impossible { traps } => js::impossible(traps.as_deref().map(cells).as_deref()),
        Solution::OverLimit => js::over_limit(),
        // This one is never quick.
        Solution::GaveUp { .. } => ts(solution).js_value(),
    };
    if let Some(count) = shortest_answers {
        Reflect::set(&fields, &"shortest_answers".into(), &count.into()).unwrap_throw();
    }
    Ts::new_unchecked(fields)
}

pub fn marble_tilt(tilt: MarbleTilt) -> Ts<MarbleTilt> {
    let board = tilt.board.as_ref().map(Grid::text);
    let red = tilt.red.map(cell);
    let blue = tilt.blue.map(cell);
    let moved = motions(&tilt.motions);
    Ts::new_unchecked(js::marble_tilt(board.as_deref(), red, blue, tilt.outcome as u8, &moved))
}

pub fn maze_tilt(tilt: MazeTilt) -> Ts<MazeTilt> {
    Ts::new_unchecked(js::maze_tilt(&cells(&tilt.balls), tilt.outcome as u8, &motions(&tilt.motions)))
}

fn cell(Cell { row, col }: Cell) -> u16 {
    u16::from_be_bytes([row, col])
}

fn cells(cells: &[Cell]) -> Vec<u16> {
    cells.iter().copied().map(cell).collect()
}

fn motions(motions: &[Motion]) -> Vec<u16> {
    let numbers = |it: &Motion| [it.piece as u16, cell(it.from), cell(it.to), it.fell.into()];
    motions.iter().map(numbers).collect::<Vec<_>>().into_flattened()
}
