//! A board that has been checked, and so can be played and solved.

use super::{Balls, Cell, Grid, Kind, Marbles, Position, Tile, parse};
use crate::board::error::{Error, Fault, Result};
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    grid: Grid,
    start: Position,
}

/// What stands on a board that may be half finished.
pub(crate) struct Pieces {
    pub red: Option<Cell>,
    pub blue: Option<Cell>,
    pub has_hole: bool,
}

impl Pieces {
    /// Fails on a second marble of one colour.
    #[inline]
    pub fn on(grid: &Grid) -> Result<Self> {
        // A table by tile, since a `match` on pieces that come in any order is slow to predict.
        let mut found = [None; Tile::COUNT];
        for cell in grid.find_any([Tile::Hole, Tile::Red, Tile::Blue]) {
            let tile = grid.get(cell);
            if found[tile as usize].replace(cell).is_some() && tile.is_marble() {
                let fault = if tile == Tile::Red { Fault::ExtraRed } else { Fault::ExtraBlue };
                return Err(fault.at_cell(cell));
            }
        }
        let cell_of = |tile: Tile| found[tile as usize];
        Ok(Self {
            red: cell_of(Tile::Red),
            blue: cell_of(Tile::Blue),
            has_hole: cell_of(Tile::Hole).is_some(),
        })
    }
}

impl Puzzle {
    /// Fails with the first thing that the board lacks or has too many of.
    pub fn new(grid: Grid) -> Result<Self> {
        let Pieces { red, blue, has_hole } = Pieces::on(&grid)?;
        let start = match (red, blue) {
            (Some(red), Some(blue)) => Position::Marbles(Marbles { red, blue }),
            (Some(_), None) => return Err(Fault::NoBlue.into()),
            (None, Some(_)) => return Err(Fault::NoRed.into()),
            (None, None) => Position::Balls(Balls::everywhere(&grid)),
        };
        if has_hole { Ok(Self { grid, start }) } else { Err(Fault::NoHole.into()) }
    }

    /// Every board in the text, or the first fault.
    pub fn read_all(text: &str) -> Result<Vec<Self>> {
        parse::read_each(text, Self::new)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn into_grid(self) -> Grid {
        self.grid
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The same maze with balls on these floor cells only.
    pub fn with_balls(self, balls: Vec<Cell>) -> Result<Self> {
        self.require(Kind::Maze)?;
        match balls.iter().find(|&&ball| self.grid.get(ball) != Tile::Floor) {
            Some(&ball) => Err(Fault::BadBall.at_cell(ball)),
            None => Ok(Self { start: Position::Balls(Balls::on(balls)), ..self }),
        }
    }

    /// The same board, starting from a position that play has reached on it.
    pub(crate) fn starting_at(grid: &Grid, start: Position) -> Self {
        let grid = match &start {
            Position::Marbles(marbles) => marbles.placed_on(grid),
            Position::Balls(_) => grid.clone(),
        };
        Self { grid, start }
    }

    pub fn kind(&self) -> Kind {
        self.start.kind()
    }

    pub fn require(&self, kind: Kind) -> Result<()> {
        match kind {
            _ if kind == self.kind() => Ok(()),
            Kind::Marble => Err(Fault::NotMarble.into()),
            Kind::Maze => Err(Fault::NotMaze.into()),
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.parse()?)
    }
}
