//! A sequence played out, as plain data.

use super::board::puzzle;
use super::errors::Result;
use super::values::{read, ts};
use crate::board::{Grid, Moves};
use crate::replay::{Replay, Step};
use crate::scene::timing;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Played {
    /// Only those made: none after the game is over.
    moves: Moves,
    /// The start, and then one for each move.
    steps: Vec<Step>,
    /// For each move, in milliseconds.
    durations: Vec<f32>,
}

impl Played {
    pub fn of(replay: &Replay) -> Self {
        Self {
            moves: replay.moves().clone(),
            steps: (0..=replay.moves().len()).map(|moves| replay.step(moves)).collect(),
            durations: replay.tilts().iter().map(|tilt| timing::duration_ms(tilt)).collect(),
        }
    }
}

#[wasm_bindgen]
pub fn play(board: Ts<Grid>, moves: Ts<Moves>) -> Result<Ts<Played>> {
    Ok(ts(&Played::of(&Replay::new(&puzzle(&board)?, &read(&moves)?))))
}
