//! What a board looks like at any moment. The page, the element and the exported pictures all paint
//! through here, so they cannot disagree.
//!
//! Lengths are in cells, from the top left corner of the grid. A picture has two layers: the
//! [`backdrop`], which stays put, and the [`pieces`].

pub mod backdrop;
mod outline;
mod palette;
pub mod pieces;
pub mod timing;

pub use palette::{Colour, Palette};

use crate::board::{Cell, Grid};

pub type Point = [f32; 2];

/// Each call paints many shapes of one colour, since a large maze has thousands of balls.
pub trait Painter {
    /// Fills what lies inside an odd number of the rings, with their corners rounded.
    fn rings(&mut self, rings: &[Vec<Point>], corner: f32, colour: Colour);

    /// Each is a centre and a radius.
    fn discs(&mut self, discs: &[(Point, f32)], colour: Colour);

    fn lines(&mut self, lines: &[Vec<Point>], width: f32, colour: Colour);

    /// Centred. Text too small to read may be left out.
    fn text(&mut self, text: &str, at: Point, size: f32, colour: Colour);
}

/// The grid with the margin in which the tilt's direction shows.
#[derive(Clone, Copy)]
pub struct Frame {
    pub margin: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    pub fn of(grid: &Grid) -> Self {
        let margin = 0.12 + grid.rows().max(grid.cols()).max(4) as f32 * 0.05;
        Self { margin, width: grid.cols() as f32 + 2.0 * margin, height: grid.rows() as f32 + 2.0 * margin }
    }
}

/// The cell under a point given in fractions of the frame, or the nearest one.
pub fn cell_at(grid: &Grid, [x, y]: Point) -> Cell {
    let frame = Frame::of(grid);
    let index = |along: f32, cells: usize| ((along - frame.margin) as usize).min(cells - 1);
    Cell::new(index(y * frame.height, grid.rows()), index(x * frame.width, grid.cols()))
}

fn centre(cell: Cell) -> Point {
    [f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5]
}

fn offset([x, y]: Point, [across, down]: Point, times: f32) -> Point {
    [x + across * times, y + down * times]
}

fn rectangle([x, y]: Point, [half_width, half_height]: Point) -> Vec<Point> {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    corners.map(|[across, down]| [x + across * half_width, y + down * half_height]).to_vec()
}

fn middle(grid: &Grid) -> Point {
    [grid.cols() as f32 / 2.0, grid.rows() as f32 / 2.0]
}
