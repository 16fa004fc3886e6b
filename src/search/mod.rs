//! Finding answers. Every method works in small steps, so a caller can stop it and go on later.

mod anytime;
pub(crate) mod breadth_first;
pub(crate) mod depth_first;
mod solution;
pub(crate) mod space;

pub use solution::Solution;

use crate::board::{Cell, Puzzle};
use crate::clock::Deadline;
use crate::rules::maze;
use anytime::Anytime;
use breadth_first::{BreadthFirst, Observer};
use depth_first::DepthFirst;
use serde::Serialize;
use space::{Bitboard, MarbleSpace, MazeSpace, SmallMarbleSpace, SmallMazeSpace};

pub const DEFAULT_TIME_LIMIT_MS: f64 = 10_000.0;

/// What a search may hold. Growing a table briefly needs its old and new copies, so this is well
/// under the promised peaks of 512 MB natively and 256 MB in the browser.
pub const DEFAULT_MEMORY: usize = if cfg!(target_arch = "wasm32") { 128 << 20 } else { 320 << 20 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// The fastest method for the board.
    #[default]
    Auto,
    /// Layer by layer, remembering every state.
    BreadthFirst,
    /// The classic method: every sequence, remembering nothing.
    DepthFirst,
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Options {
    /// No limit by default, except ten for depth-first.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub max_tilts: Option<u32>,
    /// 10,000 by default.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub time_limit_ms: Option<f64>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub strategy: Option<Strategy>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub tilts: u32,
    pub bytes: usize,
}

impl Limits {
    pub fn of_tilts(tilts: Option<u32>) -> Self {
        Self { tilts: tilts.unwrap_or(u32::MAX), bytes: DEFAULT_MEMORY }
    }
}

pub(crate) trait Method {
    /// Does about a millisecond of work at most. Returns false once there is no more to do.
    fn advance(&mut self) -> bool;

    /// The best that can be said now.
    fn solution(&self) -> Solution;
}

pub fn solve(puzzle: &Puzzle, options: &Options) -> Solution {
    let mut search = Search::new(puzzle, options);
    search.run_for(options.time_limit_ms.unwrap_or(DEFAULT_TIME_LIMIT_MS));
    search.solution()
}

/// A search that can be resumed.
pub struct Search {
    method: Box<dyn Method>,
    is_finished: bool,
}

impl Search {
    /// The time limit is left to the caller of [`Self::run_for`].
    pub fn new(puzzle: &Puzzle, options: &Options) -> Self {
        let limits = Limits::of_tilts(options.max_tilts);
        match options.strategy.unwrap_or_default() {
            Strategy::Auto => Self::auto(puzzle, limits),
            Strategy::BreadthFirst => Self::breadth_first(puzzle, limits),
            Strategy::DepthFirst => {
                Self::depth_first(puzzle, options.max_tilts.unwrap_or(depth_first::CLASSIC_LIMIT))
            }
        }
    }

    pub fn auto(puzzle: &Puzzle, limits: Limits) -> Self {
        let grid = puzzle.grid();
        match (puzzle.marbles(), Bitboard::new(grid)) {
            // Only a search past the limit can tell "impossible" from "over the limit".
            (Some(marbles), Some(board)) => Self::of(
                BreadthFirst::new(SmallMarbleSpace::new(board, marbles), limits, ()).looking_past_limit(),
            ),
            (Some(marbles), None) => {
                Self::of(BreadthFirst::new(MarbleSpace::new(grid, marbles), limits, ()).looking_past_limit())
            }
            (None, Some(board)) => Self::small_maze(board, puzzle, limits, ()),
            (None, None) => Self::unless_trapped(maze::traps(grid), || Anytime::new(puzzle, limits)),
        }
    }

    pub fn breadth_first(puzzle: &Puzzle, limits: Limits) -> Self {
        Self::observed(puzzle, limits, ())
    }

    /// Breadth-first search that tells `observer` what it does.
    pub(crate) fn observed(puzzle: &Puzzle, limits: Limits, observer: impl Observer + 'static) -> Self {
        let grid = puzzle.grid();
        match (puzzle.marbles(), Bitboard::new(grid)) {
            (Some(marbles), Some(board)) => {
                Self::of(BreadthFirst::new(SmallMarbleSpace::new(board, marbles), limits, observer))
            }
            (Some(marbles), None) => {
                Self::of(BreadthFirst::new(MarbleSpace::new(grid, marbles), limits, observer))
            }
            (None, Some(board)) => Self::small_maze(board, puzzle, limits, observer),
            (None, None) => Self::unless_trapped(maze::traps(grid), || {
                BreadthFirst::new(MazeSpace::new(puzzle), limits, observer)
            }),
        }
    }

    fn small_maze(
        board: Bitboard,
        puzzle: &Puzzle,
        limits: Limits,
        observer: impl Observer + 'static,
    ) -> Self {
        let space = SmallMazeSpace::new(board, puzzle);
        Self::unless_trapped(space.traps(), || BreadthFirst::new(space, limits, observer))
    }

    fn depth_first(puzzle: &Puzzle, max_tilts: u32) -> Self {
        let traps = if puzzle.marbles().is_some() { Vec::new() } else { maze::traps(puzzle.grid()) };
        Self::unless_trapped(traps, || DepthFirst::start(puzzle, max_tilts))
    }

    fn of(method: impl Method + 'static) -> Self {
        Self { method: Box::new(method), is_finished: false }
    }

    fn unless_trapped<M: Method + 'static>(traps: Vec<Cell>, method: impl FnOnce() -> M) -> Self {
        if traps.is_empty() { Self::of(method()) } else { Self::of(Trapped(traps)) }
    }

    /// Takes one small step. Returns whether the search is finished.
    pub fn step(&mut self) -> bool {
        self.is_finished = self.is_finished || !self.method.advance();
        self.is_finished
    }

    /// Takes at least one step. Returns whether the search is finished.
    pub fn run_for(&mut self, milliseconds: f64) -> bool {
        // Most boards need one step, and then the clock is never read.
        if !self.step() {
            let deadline = Deadline::after_ms(milliseconds);
            while !deadline.has_passed() && !self.step() {}
        }
        self.is_finished
    }

    /// Runs to the end, for a search that is known to be small.
    pub fn finish(mut self) -> Solution {
        while !self.step() {}
        self.solution()
    }

    /// The best that can be said now. An unfinished search with no answer yet says "gave up".
    pub fn solution(&self) -> Solution {
        self.method.solution()
    }
}

struct Trapped(Vec<Cell>);

impl Method for Trapped {
    fn advance(&mut self) -> bool {
        false
    }

    fn solution(&self) -> Solution {
        Solution::Impossible { traps: Some(self.0.clone()) }
    }
}
