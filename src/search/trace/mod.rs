//! Both searches, recorded so that any moment of either can be shown at once.
//!
//! They run as the model solutions in `www/solutions` do, by the plain rules. Tests check their counts
//! and answers against the solver's.

mod breadth;
mod depth;
mod states;

#[cfg(target_arch = "wasm32")]
pub use {
    breadth::{BreadthMoment, Tree, Try},
    depth::DepthMoment,
};

pub use super::method::Method;
pub use super::order::Order;
pub use breadth::BreadthRecord;
pub use depth::DepthRecord;
pub use states::{Fate, State, States};

use super::depth_first::order_for;
use crate::board::{Direction, Puzzle};
use crate::work::{Progress, Resumable};
use serde::Serialize;

/// About how many pieces are rolled in one step of recording.
const WORK_PER_STEP: usize = 20_000;

/// Where the long jumps from a step lead. A jump that has nowhere to go stays on that step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Strides {
    /// Back and forward over a state's four tilts (breadth-first), or over a subtree (depth-first).
    pub back_over: u32,
    pub over: u32,
    /// The nearest win on each side. With no win there, these are the first step and the last.
    pub previous_win: u32,
    pub next_win: u32,
}

pub struct Trace {
    pub states: States,
    pub breadth: BreadthRecord,
    pub depth: DepthRecord,
    /// Depth-first search takes far longer, so a figure that never shows it may turn this off before recording.
    pub records_depth: bool,
}

impl Trace {
    /// The puzzle must have marbles, or at least one ball. With no `order`, each search has its usual one.
    pub fn new(puzzle: &Puzzle, order: Option<&Order>) -> Self {
        let order = order.map(Order::directions);
        Self {
            states: States::new(puzzle),
            breadth: BreadthRecord::new(order.unwrap_or(Direction::ALL)),
            depth: DepthRecord::new(puzzle.kind(), order.unwrap_or(order_for(puzzle.kind()))),
            records_depth: true,
        }
    }

    /// How many states a method visits, as the solver counts them. For a race it is the greater of the two.
    pub fn states_visited(&self, method: Method) -> u32 {
        match method {
            Method::BreadthFirst => self.breadth.states(),
            Method::DepthFirst => self.depth.states(),
            Method::Race => self.breadth.states().max(self.depth.states()),
        }
    }

    pub fn last_step(&self, method: Method) -> u32 {
        match method {
            Method::BreadthFirst => self.breadth.last_step(),
            Method::DepthFirst => self.depth.last_step(),
            Method::Race => self.states_visited(method),
        }
    }

    /// The step of one method at which it has visited that many states, or its last if it has no more.
    pub fn step_after(&self, method: Method, states: u32) -> u32 {
        match method {
            _ if states >= self.states_visited(method) => self.last_step(method),
            Method::BreadthFirst => self.breadth.step_finding(states.saturating_sub(1)),
            Method::DepthFirst => self.depth.step_visiting(states.saturating_sub(1)),
            Method::Race => states,
        }
    }

    pub fn strides(&self, method: Method, step: u32) -> Strides {
        let last = self.last_step(method);
        let step = step.min(last);
        match method {
            Method::BreadthFirst => self.breadth.strides(step),
            Method::DepthFirst => self.depth.strides(step),
            Method::Race => {
                let first_finish = self.breadth.states().min(self.depth.states());
                Strides {
                    back_over: step / 2,
                    over: (2 * step).max(1).min(last),
                    previous_win: if step > first_finish { first_finish } else { 0 },
                    next_win: if step < first_finish { first_finish } else { last },
                }
            }
        }
    }
}

impl Resumable for Trace {
    fn step(&mut self) -> Progress {
        let enough = self.states.work() + WORK_PER_STEP;
        while self.states.work() < enough {
            // Breadth-first search goes first, so that the states are numbered in its order.
            let is_done = self.breadth.advance(&mut self.states) == Progress::Done
                && (!self.records_depth || self.depth.advance(&mut self.states) == Progress::Done);
            if is_done {
                return Progress::Done;
            }
        }
        Progress::More
    }
}
