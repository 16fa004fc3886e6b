//! A sequence played out on a board, every step worked out up front.

use crate::board::{Cell, Direction, Grid, Moves, Puzzle, edit};
use crate::rules::{Outcome, Piece, Tilt};
use serde::Serialize;

pub struct Replay {
    grid: Grid,
    /// Only those made: none after the game is over.
    moves: Moves,
    /// The opening, and then one for each move.
    tilts: Vec<Tilt>,
}

/// What can be said of the board after so many tilts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Step {
    pub outcome: Outcome,
    pub moved: bool,
    /// A marble that has fallen, or that the board lacks, is null.
    pub red: Option<Cell>,
    pub blue: Option<Cell>,
    /// How many cells of a maze may still hold the ball.
    pub balls: u32,
}

impl Replay {
    pub fn new(puzzle: &Puzzle, moves: &[Direction]) -> Self {
        Self::under(puzzle.grid(), moves, Tilt::then)
    }

    /// A board that may be half finished, at rest.
    pub fn still(grid: &Grid) -> Self {
        Self::under(grid, &[], Tilt::then)
    }

    /// Plays by any rules, right or mistaken.
    pub fn under(grid: &Grid, moves: &[Direction], rules: impl Fn(&Tilt, &Grid, Direction) -> Tilt) -> Self {
        let mut tilts = vec![Tilt::opening(grid)];
        for &direction in moves {
            let Some(last) = tilts.last().filter(|last| last.outcome == Outcome::Playing) else { break };
            tilts.push(rules(last, grid, direction));
        }
        Self { grid: grid.clone(), moves: Moves(moves[..tilts.len() - 1].to_vec()), tilts }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// At `n`, the tilt that led to step `n`.
    pub fn tilts(&self) -> &[Tilt] {
        &self.tilts
    }

    pub fn last(&self) -> &Tilt {
        &self.tilts[self.moves.len()]
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.tilts.iter().map(|tilt| Step {
            outcome: tilt.outcome,
            moved: tilt.motions.iter().any(|motion| motion.moved()),
            red: tilt.resting(Piece::Red).pop(),
            blue: tilt.resting(Piece::Blue).pop(),
            balls: tilt.resting(Piece::Ball).len() as u32,
        })
    }

    /// What is left to solve after the last move, unless the game is over.
    pub fn remainder(&self) -> Option<Puzzle> {
        let last = Some(self.last()).filter(|last| last.outcome == Outcome::Playing)?;
        match last.marbles() {
            Some(marbles) => Puzzle::new(edit::with_marbles(&self.grid, marbles)).ok(),
            None => Puzzle::new(self.grid.clone()).ok()?.with_balls(last.resting(Piece::Ball)).ok(),
        }
    }
}
