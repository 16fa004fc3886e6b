//! How things roll, written for plainness. The searches have faster forms, tested against these.

pub mod marble;
pub mod maze;

use crate::bits::ones;
use crate::board::{Cell, Direction, Grid, Kind, MAX_SIDE, Marbles, Tile};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Red,
    Blue,
    Ball,
}

/// Where one piece went in one tilt. If it fell, `to` is the hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Motion {
    pub piece: Piece,
    pub from: Cell,
    pub to: Cell,
    pub fell: bool,
}

impl Motion {
    /// Where the piece is now, if it is still on the board.
    pub fn rest(&self) -> Option<Cell> {
        (!self.fell).then_some(self.to)
    }

    pub fn moved(&self) -> bool {
        self.from != self.to
    }
}

/// What one tilt did to every piece, those that stayed put included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tilt {
    pub motions: Vec<Motion>,
    pub outcome: Outcome,
}

impl Tilt {
    /// The start of a game, as a tilt in which nothing moved.
    pub fn opening(grid: &Grid) -> Self {
        let still =
            |piece, tile| grid.find(tile).map(move |at| Motion { piece, from: at, to: at, fell: false });
        let motions: Vec<Motion> = match grid.kind() {
            Kind::Marble => still(Piece::Red, Tile::Red).chain(still(Piece::Blue, Tile::Blue)).collect(),
            Kind::Maze => still(Piece::Ball, Tile::Floor).collect(),
        };
        Self { outcome: if motions.is_empty() { Outcome::Won } else { Outcome::Playing }, motions }
    }

    /// The tilt after this one, under whichever puzzle's rules its pieces belong to.
    pub fn then(&self, grid: &Grid, direction: Direction) -> Self {
        match self.marbles() {
            Some(marbles) => marble::tilt(grid, marbles, direction).into(),
            None => maze::tilt(grid, &self.resting(Piece::Ball), direction),
        }
    }

    /// Both marbles, while both are on the board.
    pub fn marbles(&self) -> Option<Marbles> {
        match self.motions[..] {
            [red, blue] if red.piece == Piece::Red => Some(Marbles { red: red.rest()?, blue: blue.rest()? }),
            _ => None,
        }
    }

    /// The cells that hold such a piece afterwards, in reading order, each once.
    pub fn resting(&self, piece: Piece) -> Vec<Cell> {
        let mut rows = [0u64; MAX_SIDE];
        for cell in self.motions.iter().filter(|motion| motion.piece == piece).filter_map(Motion::rest) {
            rows[usize::from(cell.row)] |= 1 << cell.col;
        }
        let cells =
            rows.iter().enumerate().flat_map(|(row, &bits)| ones(bits).map(move |col| Cell::new(row, col)));
        cells.collect()
    }
}

/// Rolls one piece until a wall or `obstacle` stops it, or it falls.
pub fn roll(grid: &Grid, piece: Piece, from: Cell, direction: Direction, obstacle: Option<Cell>) -> Motion {
    let mut to = from;
    loop {
        let next = to.step(direction);
        match grid.get(next) {
            _ if obstacle == Some(next) => return Motion { piece, from, to, fell: false },
            Tile::Wall => return Motion { piece, from, to, fell: false },
            Tile::Hole => return Motion { piece, from, to: next, fell: true },
            _ => to = next,
        }
    }
}
