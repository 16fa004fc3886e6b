//! A record of what the real searches do on one board, for showing step by step.

use crate::board::{Cell, Direction, Marbles, Moves, Position, Puzzle};
use crate::rules::marble;
use crate::search::breadth_first::Observer;
use crate::search::depth_first::{CLASSIC_LIMIT, DepthFirst};
use crate::search::{Limits, Method, Search, Solution};
use crate::work::{Progress, Resumable};
use rustc_hash::FxHashSet;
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
        let state = tree.fates.len() / 4;
        let direction = Direction::ALL[tree.fates.len() % 4];
        tree.fates.push(fate);
        if fate == Fate::New {
            tree.parents.push(state as u32);
            tree.depths.push(tree.depths[state] + 1);
            tree.arrivals.0.push(direction);
        }
    }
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
    pub red_stops: Vec<Stop>,
    pub blue_stops: Vec<Stop>,
}

/// A cell that a marble rests on, and the first state in which it does.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stop {
    pub cell: Cell,
    pub state: u32,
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

    pub fn trace(&self) -> Trace {
        let tree = self.tree.borrow().clone();
        let states = self.marble_states(&tree);
        Trace {
            tree,
            breadth_first: self.breadth_first.solution(),
            depth_first: self.depth_first.solution(),
            depth_first_visits: self.depth_first.visits.clone(),
            red_stops: first_stops(states.iter().map(|at| at.red)),
            blue_stops: first_stops(states.iter().map(|at| at.blue)),
        }
    }

    fn marble_states(&self, tree: &Tree) -> Vec<Marbles> {
        let mut states = match self.puzzle.start() {
            Position::Marbles(start) => vec![*start],
            Position::Balls(_) => return Vec::new(),
        };
        for (&parent, &arrival) in tree.parents.iter().zip(tree.arrivals.iter()).skip(1) {
            states.push(marble::tilt(self.puzzle.grid(), states[parent as usize], arrival).ends());
        }
        states
    }
}

impl Resumable for Tracer {
    fn step(&mut self) -> Progress {
        let is_full = self.tree.borrow().parents.len() >= MAX_STATES;
        if !is_full && self.breadth_first.step() == Progress::More {
            return Progress::More;
        }
        self.depth_first.step()
    }
}

/// `cells` has one marble's cell in each state.
fn first_stops(cells: impl Iterator<Item = Cell>) -> Vec<Stop> {
    let mut seen = FxHashSet::default();
    let stops = cells.zip(0..).map(|(cell, state)| Stop { cell, state });
    stops.filter(|stop| seen.insert(stop.cell)).collect()
}
