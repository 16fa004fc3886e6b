//! Where a program has the pieces, which may be somewhere that the rules never put them.

use super::spot::Spot;
use crate::board::{Direction, Grid, Kind, Marbles, Position};
use crate::rules::{Piece, marble, roll};
use serde::Serialize;

/// Two marbles, or the balls of a maze in reading order. A marble that has fallen has no spot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Placement {
    pub red: Option<Spot>,
    pub blue: Option<Spot>,
    pub balls: Vec<Spot>,
}

impl From<&Position> for Placement {
    fn from(position: &Position) -> Self {
        match position {
            Position::Marbles(at) => Self::of_marbles(Some(at.red.into()), Some(at.blue.into())),
            Position::Balls(balls) => Self::of_balls(balls.iter().map(|&ball| ball.into()).collect()),
        }
    }
}

impl Placement {
    pub fn of_marbles(red: Option<Spot>, blue: Option<Spot>) -> Self {
        Self { red, blue, balls: Vec::new() }
    }

    pub fn of_balls(mut balls: Vec<Spot>) -> Self {
        balls.sort_unstable();
        balls.dedup();
        Self { red: None, blue: None, balls }
    }

    pub fn without_fallen(mut self, grid: &Grid) -> Self {
        self.red = self.red.filter(|red| !red.stands_for_fallen(grid));
        self.blue = self.blue.filter(|blue| !blue.stands_for_fallen(grid));
        self.balls.retain(|ball| !ball.stands_for_fallen(grid));
        self
    }

    pub fn is_playing(&self) -> bool {
        self.red.is_some() && self.blue.is_some() || !self.balls.is_empty()
    }

    pub fn is_won(&self, kind: Kind) -> bool {
        match kind {
            Kind::Marble => self.red.is_none() && self.blue.is_some(),
            Kind::Maze => self.balls.is_empty(),
        }
    }

    /// For a marble board, where both marbles are still on it.
    pub fn marbles(&self, grid: &Grid) -> Option<Marbles> {
        Some(Marbles { red: self.red?.cell(grid)?, blue: self.blue?.cell(grid)? })
    }

    /// What the rules make of a tilt from here. A game that is over stays as it is.
    pub fn tilted(&self, grid: &Grid, direction: Direction) -> Self {
        if let Some(marbles) = self.marbles(grid) {
            let tilt = marble::tilt(grid, marbles, direction);
            return Self::of_marbles(tilt.red.rest().map(Spot::from), tilt.blue.rest().map(Spot::from));
        }
        let cells = self.balls.iter().filter_map(|ball| ball.cell(grid));
        let resting = cells.filter_map(|ball| roll(grid, Piece::Ball, ball, direction, None).rest());
        Self { red: self.red, blue: self.blue, ..Self::of_balls(resting.map(Spot::from).collect()) }
    }

    pub fn successors(&self, grid: &Grid) -> [(Direction, Self); 4] {
        Direction::ALL.map(|direction| (direction, self.tilted(grid, direction)))
    }

    pub fn tilt_to(&self, grid: &Grid, after: &Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.tilted(grid, direction) == *after)
    }

    pub fn tilt_dropping_both(&self, grid: &Grid) -> Option<Direction> {
        if self.red.is_none() || self.blue.is_none() {
            return None;
        }
        self.tilt_to(grid, &Self::of_marbles(None, None))
    }

    pub fn winning_tilt(&self, grid: &Grid) -> Option<Direction> {
        if !self.is_playing() {
            return None;
        }
        let wins = |direction: &Direction| self.tilted(grid, *direction).is_won(grid.kind());
        Direction::ALL.into_iter().find(wins)
    }
}
