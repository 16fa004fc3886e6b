//! A place that a program gives for a piece.

use crate::board::{Cell, Direction, Grid, Tile};
use serde::Serialize;

/// Like a cell, but it may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spot {
    pub row: i32,
    pub col: i32,
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row.into(), col: cell.col.into() }
    }
}

impl Spot {
    pub fn new(row: i64, col: i64) -> Self {
        // A variable that has no value yet may hold anything, and sums of spots must not overflow.
        let bounded = |number: i64| number.clamp(-1_000_000, 1_000_000) as i32;
        Self { row: bounded(row), col: bounded(col) }
    }

    pub fn cell(self, grid: &Grid) -> Option<Cell> {
        let cell = Cell { row: self.row.try_into().ok()?, col: self.col.try_into().ok()? };
        grid.contains(cell).then_some(cell)
    }

    pub fn tile(self, grid: &Grid) -> Option<Tile> {
        self.cell(grid).map(|cell| grid.get(cell))
    }

    pub fn is_hole(self, grid: &Grid) -> bool {
        self.tile(grid) == Some(Tile::Hole)
    }

    pub fn ahead(self, tilt: Direction, cells: i32) -> Self {
        let (down, right) = tilt.delta();
        Self { row: self.row + cells * i32::from(down), col: self.col + cells * i32::from(right) }
    }

    pub fn offset_to(self, to: Self) -> Offset {
        Offset { rows: to.row - self.row, cols: to.col - self.col }
    }

    /// Programs leave a fallen piece on the hole, or park it off the board or in its first corner.
    pub fn stands_for_fallen(self, grid: &Grid) -> bool {
        self.cell(grid).is_none_or(|cell| grid.get(cell) == Tile::Hole || cell == Cell::new(0, 0))
    }
}

/// The way from one spot to another.
#[derive(Clone, Copy, PartialEq)]
pub struct Offset {
    rows: i32,
    cols: i32,
}

impl Offset {
    /// From each spot to the one after it.
    pub fn between(spots: &[Spot]) -> Vec<Self> {
        spots.windows(2).map(|pair| pair[0].offset_to(pair[1])).collect()
    }

    pub fn is_one_cell(self) -> bool {
        self.rows.abs() + self.cols.abs() == 1
    }

    /// How many cells it goes in the direction of a tilt. Against it, the number is negative.
    pub fn along(self, tilt: Direction) -> i32 {
        let (down, right) = tilt.delta();
        self.rows * i32::from(down) + self.cols * i32::from(right)
    }

    /// How many cells it goes to either side of a tilt.
    pub fn aside(self, tilt: Direction) -> i32 {
        match tilt {
            Direction::Left | Direction::Right => self.rows.abs(),
            Direction::Up | Direction::Down => self.cols.abs(),
        }
    }
}
