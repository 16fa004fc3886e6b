//! A board and a sequence, ready to be painted at any moment.

use super::{Result, canvas::Canvas, ts};
use crate::board::{Cell, Grid, Kind, Moves, Puzzle, Tile, edit};
use crate::replay::{Replay, Step};
use crate::scene::backdrop::{self, Marks};
use crate::scene::{self, Frame, Palette, pieces, timing};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[derive(Serialize, Tsify)]
pub struct Sheet {
    /// As clean text.
    board: Grid,
    kind: Kind,
    rows: u32,
    cols: u32,
    /// The picture's width over its height.
    aspect: f32,
    /// Only those made: none after the game is over.
    moves: Moves,
    /// The start, and then one for each move.
    steps: Vec<Step>,
    /// For each step, how long the tilt that leads to it takes, in milliseconds.
    durations: Vec<f32>,
}

#[wasm_bindgen]
pub struct Stage {
    replay: Replay,
    marks: Marks,
}

#[wasm_bindgen]
impl Stage {
    /// The board may be half finished.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str) -> Result<Self> {
        Ok(Self { replay: Replay::still(&board.parse()?), marks: Marks::default() })
    }

    /// If the board is half finished, throws what is wrong, and marks any cell that is at fault.
    pub fn set_moves(&mut self, moves: &str) -> Result<()> {
        let puzzle = Puzzle::new(self.grid().clone()).inspect_err(|error| {
            self.marks.fault =
                error.place.row.zip(error.place.col).map(|(row, col)| Cell::new(row as usize, col as usize));
        })?;
        self.replay = Replay::new(&puzzle, &moves.parse::<Moves>()?);
        Ok(())
    }

    pub fn sheet(&self) -> Ts<Sheet> {
        let (grid, frame) = (self.grid(), Frame::of(self.grid()));
        ts(&Sheet {
            board: grid.clone(),
            kind: grid.kind(),
            rows: grid.rows() as u32,
            cols: grid.cols() as u32,
            aspect: frame.width / frame.height,
            moves: self.replay.moves().clone(),
            steps: self.replay.steps().collect(),
            durations: self.replay.tilts().iter().map(timing::duration_ms).collect(),
        })
    }

    /// `width` is that of the whole picture, in the context's units.
    pub fn paint_backdrop(&self, context: &Context, width: f64, is_dark: bool) {
        backdrop::paint(&mut self.canvas(context, width), palette(is_dark), self.grid(), &self.marks);
    }

    /// `position` counts tilts, and may have a fraction.
    pub fn paint_pieces(
        &self,
        context: &Context,
        width: f64,
        is_dark: bool,
        position: f32,
        with_trail: bool,
    ) {
        pieces::paint(&mut self.canvas(context, width), palette(is_dark), &self.replay, position, with_trail);
    }

    /// The cell nearest a point given in fractions of the picture.
    pub fn cell_at(&self, x: f32, y: f32) -> Ts<Cell> {
        ts(&scene::cell_at(self.grid(), [x, y]))
    }

    /// Outlines a cell. One outside the board takes the outline away.
    pub fn set_cursor(&mut self, row: u8, col: u8) {
        self.marks.cursor = Some(Cell { row, col }).filter(|&cell| self.grid().contains(cell));
    }

    /// The board with a line of tiles painted. `symbol` is one of `#`, `.`, `O`, `R` and `B`.
    pub fn stroked(&self, from_row: u8, from_col: u8, row: u8, col: u8, symbol: char) -> String {
        let (mut grid, from) = (self.grid().clone(), Cell { row: from_row, col: from_col });
        edit::stroke(&mut grid, from, Cell { row, col }, Tile::from_symbol(symbol).unwrap_or(Tile::Wall));
        grid.to_string()
    }

    /// The board with a hole or a marble moved.
    pub fn with_piece_moved(&self, from_row: u8, from_col: u8, row: u8, col: u8) -> String {
        let mut grid = self.grid().clone();
        edit::move_piece(&mut grid, Cell { row: from_row, col: from_col }, Cell { row, col });
        grid.to_string()
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Stage {
    /// Marks where a search has had red and blue, each given as a row and a column in turn, and
    /// whether a maze's cells show their distances.
    pub fn set_search_marks(&mut self, red: &[u8], blue: &[u8], distances: bool) {
        let cells = |pairs: &[u8]| pairs.as_chunks().0.iter().map(|&[row, col]| Cell { row, col }).collect();
        (self.marks.visits, self.marks.distances) = ([cells(red), cells(blue)], distances);
    }

    /// Plays the moves as a program with the mistake believes that they go.
    pub fn set_mistaken_moves(&mut self, mistake: Ts<crate::mistakes::Mistake>, moves: &str) -> Result<()> {
        let suspect = super::arguments::mistake(&mistake)?.suspect();
        self.replay = suspect.replay(&Puzzle::new(self.grid().clone())?, &moves.parse::<Moves>()?);
        Ok(())
    }
}

impl Stage {
    fn grid(&self) -> &Grid {
        self.replay.grid()
    }

    fn canvas<'a>(&self, context: &'a Context, width: f64) -> Canvas<'a> {
        Canvas::new(context, Frame::of(self.grid()), width)
    }
}

fn palette(is_dark: bool) -> &'static Palette {
    if is_dark { &Palette::DARK } else { &Palette::LIGHT }
}
