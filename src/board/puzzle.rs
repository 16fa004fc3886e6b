//! A board that has been checked, and so can be played and solved.

use super::{Cell, Grid, Kind, Tile, parse};
use crate::error::{Error, Fault, Result};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    grid: Grid,
    marbles: Option<Marbles>,
    /// Set only for a maze that is part way through.
    balls: Option<Vec<Cell>>,
}

impl Puzzle {
    /// Fails with the first thing that the board lacks or has too many of.
    pub fn new(grid: Grid) -> Result<Self> {
        let (mut red, mut blue, mut has_hole) = (None, None, false);
        grid.find_where(Tile::is_piece).try_for_each(|cell| {
            let tile = grid.get(cell);
            let extra = |fault: Fault| Err(fault.at(cell.row.into(), Some(cell.col.into())));
            has_hole |= tile == Tile::Hole;
            match tile {
                Tile::Red if red.replace(cell).is_some() => extra(Fault::ExtraRed),
                Tile::Blue if blue.replace(cell).is_some() => extra(Fault::ExtraBlue),
                _ => Ok(()),
            }
        })?;
        let marbles = match (red, blue) {
            (Some(red), Some(blue)) => Some(Marbles { red, blue }),
            (Some(_), None) => return Err(Fault::NoBlue.into()),
            (None, Some(_)) => return Err(Fault::NoRed.into()),
            (None, None) => None,
        };
        if has_hole { Ok(Self { grid, marbles, balls: None }) } else { Err(Fault::NoHole.into()) }
    }

    /// Every board in the text, or the first fault.
    pub fn read_all(text: &str) -> Result<Vec<Self>> {
        let grids = parse::read_grids(text)?.into_iter().enumerate();
        grids.map(|(index, grid)| Self::new(grid).map_err(|error| error.in_board(index))).collect()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// Where the marbles start; `None` for a maze.
    pub fn marbles(&self) -> Option<Marbles> {
        self.marbles
    }

    /// The same maze with balls on these floor cells only.
    pub fn with_balls(self, balls: Vec<Cell>) -> Result<Self> {
        match balls.iter().find(|&&ball| self.grid.get(ball) != Tile::Floor) {
            Some(ball) => Err(Fault::BadBall.at(ball.row.into(), Some(ball.col.into()))),
            None => Ok(Self { balls: Some(balls), ..self }),
        }
    }

    /// Where a maze's balls start, unless that is everywhere.
    pub fn chosen_balls(&self) -> Option<&[Cell]> {
        self.balls.as_deref()
    }

    /// Where a maze's balls start.
    pub fn balls(&self) -> Vec<Cell> {
        self.balls.clone().unwrap_or_else(|| self.grid.find(Tile::Floor).collect())
    }

    pub fn kind(&self) -> Kind {
        if self.marbles.is_some() { Kind::Marble } else { Kind::Maze }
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
