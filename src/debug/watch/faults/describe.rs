//! Fills in the parts that every false step shares.

use super::WatchedRun;
use crate::board::{Direction, Kind, Moves};
use crate::debug::watch::false_step::{FalseStep, Reason};
use crate::debug::watch::placement::Placement;
use crate::debug::watch::spot::Spot;
use crate::debug::watch::visits::Visit;

const MOST_LINES: usize = 5;

impl WatchedRun<'_> {
    /// A false step at the end of `way`, and then of `tilt`.
    pub fn false_step(
        &self,
        reason: Reason,
        before: &Placement,
        way: Moves,
        tilt: Option<Direction>,
    ) -> FalseStep {
        let grid = self.grid();
        FalseStep {
            kind: reason.kind(),
            reason,
            lines: Vec::new(),
            step: self.last_step(),
            board: before.marbles(grid).map_or_else(|| grid.clone(), |marbles| marbles.placed_on(grid)),
            before: before.clone(),
            tilts: (way.len() + usize::from(tilt.is_some())) as u32,
            way,
            tilt: tilt.map(|tilt| Moves(vec![tilt])),
            due: tilt.map(|tilt| before.tilted(grid, tilt)),
            got: None,
            stops: None,
            piece: None,
            ball: None,
            is_on_hole: false,
            variable: None,
            reached_line: None,
            counted: None,
        }
    }

    /// A false step at a visit, or in one tilt from it.
    pub fn false_step_at(&self, reason: Reason, visit: usize, tilt: Option<Direction>) -> FalseStep {
        let found = self.false_step(reason, &self.visit(visit).state, self.visits.way_to(visit), tilt);
        let Visit { step, tilts, .. } = *self.visit(visit);
        FalseStep { step, tilts: tilts + u32::from(tilt.is_some()), ..found }
    }

    /// A false step in the last tilt of a sequence that is played from the start.
    pub fn false_step_in(&self, reason: Reason, moves: &[Direction]) -> Option<FalseStep> {
        let (last, way) = moves.split_last()?;
        let mut before = self.run.start.clone();
        for &tilt in way {
            before = before.tilted(self.grid(), tilt);
        }
        Some(self.false_step(reason, &before, Moves(way.to_vec()), Some(*last)))
    }

    /// The first few of these lines that are worth marking.
    pub fn marked(&self, lines: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let mut marked = Vec::new();
        for line in lines {
            if marked.len() < MOST_LINES && !marked.contains(&line) && !self.source.is_bare(line) {
                marked.push(line);
            }
        }
        marked
    }

    /// As a figure's option, which can put a marble in a wall but not off the board.
    pub fn stops(&self, got: &Placement) -> Option<String> {
        let stop = |spot: Option<Spot>| match spot {
            Some(spot) => spot.cell(self.grid()).map(|cell| format!("{},{}", cell.row, cell.col)),
            None => Some("out".into()),
        };
        if self.problem.kind() == Kind::Maze {
            return None;
        }
        Some(format!("{} {}", stop(got.red)?, stop(got.blue)?))
    }
}
