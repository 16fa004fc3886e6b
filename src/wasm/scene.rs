//! A board and a sequence, ready to be painted at any moment.

use super::canvas::Canvas;
use super::errors::Result;
use super::values::{FromValue, field, read, ts};
use crate::board::{Cell, Grid, Moves};
use crate::mistakes::Mistake;
use crate::scene::{self, Frame, Look, Palette, Route, Theme};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// All that decides a picture, but for its time and size.
#[derive(Tsify)]
pub struct Figure {
    /// May be half finished.
    board: Grid,
    theme: Theme,
    #[tsify(optional)]
    moves: Option<Moves>,
    #[tsify(optional)]
    route: Option<Route>,
    /// The number of the first row and column.
    #[tsify(optional)]
    coords: Option<u32>,
    #[tsify(optional)]
    is_editing: Option<bool>,
    #[tsify(optional)]
    red_stops: Option<Vec<Cell>>,
    #[tsify(optional)]
    blue_stops: Option<Vec<Cell>>,
    #[tsify(optional)]
    hides_traps: Option<bool>,
    #[tsify(optional)]
    shows_distances: Option<bool>,
    /// Plays the moves as a program with this mistake believes that they go.
    #[cfg(feature = "page")]
    #[tsify(optional)]
    mistake: Option<Mistake>,
}

impl FromValue for Figure {
    fn from_value(value: &JsValue) -> Option<Self> {
        Some(Self {
            board: field(value, "board")?,
            theme: field(value, "theme")?,
            moves: field(value, "moves"),
            route: field(value, "route"),
            coords: field(value, "coords"),
            is_editing: field(value, "is_editing"),
            red_stops: field(value, "red_stops"),
            blue_stops: field(value, "blue_stops"),
            hides_traps: field(value, "hides_traps"),
            shows_distances: field(value, "shows_distances"),
            #[cfg(feature = "page")]
            mistake: field(value, "mistake"),
        })
    }
}

impl Figure {
    pub fn into_scene(self) -> Result<scene::Scene> {
        let look = Look {
            palette: Palette::of(self.theme),
            coords: self.coords.map(|first| first as u8),
            route: self.route.unwrap_or_default(),
            is_editing: self.is_editing.unwrap_or_default(),
            red_stops: self.red_stops.unwrap_or_default(),
            blue_stops: self.blue_stops.unwrap_or_default(),
            hides_traps: self.hides_traps.unwrap_or_default(),
            shows_distances: self.shows_distances.unwrap_or_default(),
        };
        let moves = self.moves.unwrap_or_default();
        #[cfg(feature = "page")]
        if let Some(mistake) = self.mistake {
            let puzzle = crate::board::Puzzle::new(self.board)?;
            return Ok(scene::Scene::of_replay(mistake.suspect().replay(&puzzle, &moves), look));
        }
        Ok(scene::Scene::new(self.board, &moves, look))
    }
}

/// What the picture covers, in cells.
#[wasm_bindgen]
pub fn frame_of(figure: Ts<Figure>) -> Result<Ts<Frame>> {
    let still = Figure { moves: None, ..read(&figure)? };
    Ok(ts(&still.into_scene()?.frame()))
}

#[wasm_bindgen]
pub struct Scene(scene::Scene);

/// `width` is that of the whole picture, in the context's units. It is painted at the origin.
#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(figure: Ts<Figure>) -> Result<Self> {
        Ok(Self(read(&figure)?.into_scene()?))
    }

    pub fn paint_tray(&self, context: &Context, width: f64) {
        self.0.paint_tray(&mut Canvas::new(context, self.0.frame(), width));
    }

    /// `tray` holds what `paint_tray` painted at this width. `time` counts tilts, and may have a fraction.
    pub fn paint(&self, context: &Context, width: f64, tray: &HtmlCanvasElement, time: f32) {
        let mut canvas = Canvas::new(context, self.0.frame(), width);
        self.0.paint(&mut canvas, time, |canvas| canvas.copy(tray));
    }
}
