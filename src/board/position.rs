//! Where the pieces are in a game that is not over.

use super::{Cell, Grid, Kind, MAX_SIDE, Tile};
use crate::board::bits::ones;
use std::ops::Deref;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Marbles(Marbles),
    Balls(Balls),
}

impl Position {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Marbles(_) => Kind::Marble,
            Self::Balls(_) => Kind::Maze,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

impl Marbles {
    /// The same board with its marbles here.
    pub fn placed_on(self, grid: &Grid) -> Grid {
        let mut moved = grid.clone();
        grid.find_any([Tile::Red, Tile::Blue]).for_each(|cell| moved.set(cell, Tile::Floor));
        moved.set(self.red, Tile::Red);
        moved.set(self.blue, Tile::Blue);
        moved
    }
}

/// The cells of a maze that may hold the ball: in reading order, each once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Balls(Vec<Cell>);

impl Balls {
    pub fn everywhere(grid: &Grid) -> Self {
        let mut cells = Vec::with_capacity(grid.tiles().len());
        grid.find(Tile::Floor).for_each(|cell| cells.push(cell));
        Self(cells)
    }

    /// Sorts the cells and drops repeats. Each row and column must be below [`MAX_SIDE`].
    pub(crate) fn on(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut rows = [0u64; MAX_SIDE];
        let mut used_rows = 0;
        for cell in cells {
            rows[usize::from(cell.row)] |= 1 << cell.col;
            used_rows |= 1 << cell.row;
        }
        let count: u32 = ones(used_rows).map(|row| rows[row].count_ones()).sum();
        let mut distinct = Vec::with_capacity(count as usize);
        for row in ones(used_rows) {
            distinct.extend(ones(rows[row]).map(|col| Cell::new(row, col)));
        }
        Self(distinct)
    }
}

impl Deref for Balls {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}
