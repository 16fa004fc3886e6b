//! Pictures as files.

use super::board::puzzle;
use super::errors::Result;
use super::scene::Figure;
use super::values::{read, ts};
use crate::board::{Grid, Moves};
use crate::replay::Replay;
use crate::scene::svg;
use crate::scene::timing::{self, PlannedFrame};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn still_svg(figure: Ts<Figure>, time: f32) -> Result<String> {
    Ok(svg::still(&read(&figure)?.into_scene()?, time))
}

#[wasm_bindgen]
pub fn frame_plan(board: Ts<Grid>, moves: Ts<Moves>) -> Result<Vec<Ts<PlannedFrame>>> {
    let replay = Replay::new(&puzzle(&board)?, &read(&moves)?);
    Ok(timing::frame_plan(replay.tilts()).iter().map(ts).collect())
}

#[wasm_bindgen]
pub struct GifWriter(crate::gif::Animation);

#[wasm_bindgen]
impl GifWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Result<Self> {
        Ok(Self(crate::gif::Animation::new(width, height).map_err(JsError::from)?))
    }

    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<()> {
        Ok(self.0.add(rgba, centiseconds).map_err(JsError::from)?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish().map_err(JsError::from)?)
    }
}
