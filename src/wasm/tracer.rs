//! The record of both searches, made in slices.

use super::board::puzzle;
use super::errors::Result;
use super::values::ts;
use crate::board::Grid;
use crate::trace::{self, Trace};
use crate::work::{Progress, Resumable};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Tracer(trace::Tracer);

#[wasm_bindgen]
impl Tracer {
    #[wasm_bindgen(constructor)]
    pub fn new(board: Ts<Grid>) -> Result<Self> {
        Ok(Self(trace::Tracer::new(puzzle(&board)?)))
    }

    pub fn run_for(&mut self, milliseconds: f64) -> Ts<Progress> {
        ts(&self.0.run_for(milliseconds))
    }

    pub fn trace(&self) -> Ts<Trace> {
        ts(&self.0.trace())
    }
}
