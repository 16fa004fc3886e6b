//! A record of what the real searches do on one board, for showing step by step.

use crate::board::{Cell, Direction, Marbles, Moves, Puzzle};
use crate::clock::Deadline;
use crate::rules::marble;
use crate::search::breadth_first::Observer;
use crate::search::depth_first::{CLASSIC_LIMIT, DepthFirst};
use crate::search::{Limits, Method, Search, Solution};
use serde::Serialize;
use std::{cell::RefCell, rc::Rc};

pub use crate::search::breadth_first::Fate;

/// Breadth-first search is cut off soon after it has found this many states.
pub const MAX_STATES: usize = 100_000;
const MAX_BYTES: usize = 64 << 20;

/// States are numbered in the order found, which is also the order tried. The start is 0.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tree {
    pub parents: Vec<u32>,
    pub depths: Vec<u32>,
    /// For each state, the letter of the tilt that led to it. The start's means nothing.
    pub arrivals: Moves,
    /// Four for each state tried, in the order L, U, R, D. A win ends the list at once.
    pub fates: Vec<Fate>,
}

impl Observer for Rc<RefCell<Tree>> {
    const WANTS_EVERY_TILT: bool = true;

    fn observe(&mut self, fate: Fate) {
        let tree = &mut *self.borrow_mut();
        let (state, direction) = (tree.fates.len() / 4, Direction::ALL[tree.fates.len() % 4]);
        tree.fates.push(fate);
        if fate == Fate::New {
            tree.parents.push(state as u32);
            tree.depths.push(tree.depths[state] + 1);
            tree.arrivals.0.push(direction);
        }
    }
}

/// What an exhausted marble search shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Exhaustion {
    RedNeverFalls,
    BlueFallsToo,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Trace {
    pub tree: Tree,
    /// "Gave up" where the tree was cut off.
    pub breadth_first: Solution,
    pub depth_first: Solution,
    /// How many states depth-first search visited at each depth.
    pub depth_first_visits: Vec<u64>,
    /// For red and for blue: each cell that it rests on, and the first state in which it does.
    pub first_visits: [Vec<(Cell, u32)>; 2],
    pub exhaustion: Option<Exhaustion>,
}

pub struct Tracer {
    puzzle: Puzzle,
    tree: Rc<RefCell<Tree>>,
    breadth_first: Search,
    depth_first: DepthFirst,
}

impl Tracer {
    pub fn new(puzzle: Puzzle) -> Self {
        let start = Tree {
            parents: vec![0],
            depths: vec![0],
            arrivals: Moves(vec![Direction::Left]),
            fates: Vec::new(),
        };
        let tree = Rc::new(RefCell::new(start));
        let limits = Limits { tilts: u32::MAX, bytes: MAX_BYTES };
        Self {
            breadth_first: Search::observed(&puzzle, limits, tree.clone()),
            depth_first: DepthFirst::start(&puzzle, CLASSIC_LIMIT),
            puzzle,
            tree,
        }
    }

    /// Returns whether the trace is complete.
    pub fn run_for(&mut self, milliseconds: f64) -> bool {
        let deadline = Deadline::after_ms(milliseconds);
        loop {
            let is_full = self.tree.borrow().parents.len() >= MAX_STATES;
            if (is_full || self.breadth_first.step()) && !self.depth_first.advance() {
                return true;
            }
            if deadline.has_passed() {
                return false;
            }
        }
    }

    pub fn trace(&self) -> Trace {
        let tree = self.tree.borrow().clone();
        let (grid, states) = (self.puzzle.grid(), self.marble_states(&tree));
        let first_visits = [|at: &Marbles| at.red, |at: &Marbles| at.blue].map(|cell_of| {
            let mut seen = vec![false; grid.tiles().len()];
            let visits = states.iter().map(cell_of).zip(0..);
            visits.filter(|&(cell, _)| !std::mem::replace(&mut seen[grid.index(cell)], true)).collect()
        });
        let breadth_first = self.breadth_first.solution();
        let exhaustion = (breadth_first == Solution::Impossible { traps: None }).then(|| {
            let drops_red =
                |&at: &Marbles| Direction::ALL.iter().any(|&to| marble::tilt(grid, at, to).red.fell);
            if states.iter().any(drops_red) { Exhaustion::BlueFallsToo } else { Exhaustion::RedNeverFalls }
        });
        let (depth_first, depth_first_visits) =
            (self.depth_first.solution(), self.depth_first.visits.clone());
        Trace { tree, breadth_first, depth_first, depth_first_visits, first_visits, exhaustion }
    }

    /// None for a maze.
    fn marble_states(&self, tree: &Tree) -> Vec<Marbles> {
        let Some(start) = self.puzzle.marbles() else { return Vec::new() };
        let mut states = vec![start];
        for (&parent, &arrival) in tree.parents.iter().zip(tree.arrivals.iter()).skip(1) {
            let tilt = marble::tilt(self.puzzle.grid(), states[parent as usize], arrival);
            states.push(Marbles { red: tilt.red.to, blue: tilt.blue.to });
        }
        states
    }
}
