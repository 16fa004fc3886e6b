//! Judge-legal boards to order: one that needs exactly so many tilts, or the hardest to be found.
//!
//! Simulated annealing changes a board a little, solves it, and keeps the change if it comes nearer
//! the goal, or now and then even if not. It uses no floats, no clock and no word-sized random
//! numbers, so a seed gives the same boards on every machine and in the browser.

pub mod random;
mod restart;

use crate::board::{Grid, Kind, Puzzle, edit};
use crate::error::{Fault, Result};
use crate::judge::SIDES;
use crate::search::{Limits, Search};
use fastrand::Rng;
use serde::Serialize;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    /// Left out for the hardest board.
    pub tilts: Option<u32>,
    pub seed: u64,
}

/// The board nearest the goal so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Found {
    pub board: Grid,
    pub tilts: u32,
}

pub struct Generator {
    request: Request,
    rng: Rng,
    current: Grid,
    /// How far the current board is from the goal.
    miss: u32,
    best: Option<Found>,
    tried: u64,
}

impl Generator {
    pub fn new(request: Request) -> Result<Self> {
        let Request { kind, rows, cols, tilts, seed } = request;
        if !SIDES.contains(&rows)
            || !SIDES.contains(&cols)
            || !random::has_room(kind, rows, cols)
            || tilts == Some(0)
        {
            return Err(Fault::BadRequest.into());
        }
        let mut rng = Rng::with_seed(seed);
        let current = random::board(kind, rows, cols, 25, &mut rng);
        Ok(Self { request, rng, current, miss: u32::MAX, best: None, tried: 0 })
    }

    /// Tries one board. Returns whether the request is met, which one for the hardest never is.
    pub fn step(&mut self) -> bool {
        if self.is_met() {
            return true;
        }
        self.tried += 1;
        let mut changed = self.current.clone();
        random::change(&mut changed, self.request.kind, &mut self.rng);
        let Some(found) = solved(&changed, self.request.tilts) else {
            // Until one board has an answer, there is nothing to lose by wandering.
            if self.best.is_none() {
                let Request { kind, rows, cols, .. } = self.request;
                self.current = random::board(kind, rows, cols, 25, &mut self.rng);
            }
            return false;
        };
        let miss = self.miss_of(found.tilts);
        let tolerance = self.tolerance();
        if (self.miss..miss).all(|_| self.rng.u32(..1024) < tolerance) {
            // A maze keeps its cut-off floor, which a later change may join up again.
            self.current = if self.request.kind == Kind::Maze { changed } else { found.board.clone() };
            self.miss = miss;
        }
        if self.best.as_ref().is_none_or(|best| miss < self.miss_of(best.tilts)) {
            self.best = Some(found);
        }
        self.is_met()
    }

    pub fn best(&self) -> Option<&Found> {
        self.best.as_ref()
    }

    pub fn tried(&self) -> u64 {
        self.tried
    }

    fn is_met(&self) -> bool {
        self.best.as_ref().is_some_and(|best| Some(best.tilts) == self.request.tilts)
    }

    fn miss_of(&self, tilts: u32) -> u32 {
        tilts.abs_diff(self.request.tilts.unwrap_or(u32::MAX))
    }

    /// The chance, in 1024ths, of accepting a board that is one tilt worse.
    fn tolerance(&self) -> u32 {
        // It cools and reheats in cycles. Of the settings tried on 10×10 boards, these did best.
        let (cycle, hot, cold) = match self.request.kind {
            Kind::Marble => (300_000, 720, 620),
            Kind::Maze => (30_000, 250, 100),
        };
        (hot - (hot - cold) * (self.tried % cycle) / cycle) as u32
    }
}

fn solved(draft: &Grid, wanted: Option<u32>) -> Option<Found> {
    let puzzle = Puzzle::new(random::legal(draft)).ok()?;
    if let Some(marbles) = puzzle.marbles() {
        let (start, tilts) = restart::hardest_start(puzzle.grid(), marbles, wanted.unwrap_or(u32::MAX))?;
        return Some(Found { board: edit::with_marbles(puzzle.grid(), start), tilts });
    }
    let tilts = Search::breadth_first(&puzzle, Limits::of_tilts(None)).finish().moves()?.len() as u32;
    (tilts > 0).then(|| Found { board: puzzle.into_grid(), tilts })
}
