//! Breadth-first search: tilts every state four ways, nearest states first, and skips states seen
//! before.
//!
//! The first win is shortest, because every state that fewer tilts reach was tried earlier. For the
//! same reason, while the states at depth `d` are being tried, no answer is shorter than `d + 1`.

use super::space::{Space, Tilted};
use super::{Limits, Solution, Solver};
use crate::board::bits::ones;
use crate::board::{Direction, Moves};
use crate::work::Progress;
use std::hint::select_unpredictable;

const HORIZONTAL: u8 = 0b0101;
const VERTICAL: u8 = 0b1010;

struct Node<State> {
    state: State,
    parent: u32,
    arrival: Direction,
    /// The directions that can lead somewhere new, as bits in the order of [`Direction::ALL`].
    promising: u8,
}

enum Status {
    Searching,
    /// A maze with no balls needs no tilt.
    WonAtStart,
    /// By this tilt of the state at the head of the queue.
    Won(Direction),
    Exhausted,
}

pub struct BreadthFirst<S: Space> {
    space: S,
    /// Every state found so far. Those from `head` on are the queue.
    nodes: Vec<Node<S::State>>,
    head: usize,
    depth: u32,
    /// The index of the first state that is deeper than `depth`.
    layer_end: usize,
    limits: Limits,
    stops_at_limit: bool,
    /// Whether a state was dropped for needing too many tilts. An empty queue then proves only "over the limit".
    has_cut_short: bool,
    status: Status,
}

impl<S: Space> BreadthFirst<S> {
    pub fn new(mut space: S, limits: Limits) -> Self {
        let mut nodes = Vec::with_capacity(80);
        if let Some(state) = space.start() {
            space.remember(&state);
            nodes.push(Node { state, parent: 0, arrival: Direction::Left, promising: HORIZONTAL | VERTICAL });
        }
        let status = if nodes.is_empty() { Status::WonAtStart } else { Status::Searching };
        Self {
            space,
            nodes,
            head: 0,
            depth: 0,
            layer_end: 1,
            limits,
            stops_at_limit: true,
            has_cut_short: false,
            status,
        }
    }

    /// Searches on beyond the tilt limit, so that it can prove a board impossible.
    pub fn looking_past_limit(self) -> Self {
        Self { stops_at_limit: false, ..self }
    }

    /// Tries one tilt of the state at the head of the queue. Returns whether it wins.
    #[inline(always)]
    fn try_tilt(&mut self, direction: Direction) -> bool {
        let (state, dropped) = match self.space.tilt(&self.nodes[self.head].state, direction) {
            Tilted::Won => return true,
            Tilted::Lost => return false,
            Tilted::Playing { state, dropped } => (state, dropped),
        };
        if !self.space.may_win_within(&state, self.limits.tilts.saturating_sub(self.depth + 1)) {
            self.has_cut_short = true;
            return false;
        }
        let kept = self.nodes.len() + usize::from(self.space.remember(&state));
        // The same tilt again moves nothing. Tilting back gives what the parent gave for that tilt,
        // unless a ball fell in between.
        let sideways = if direction.is_horizontal() { VERTICAL } else { HORIZONTAL };
        let back = u8::from(dropped) << direction.opposite() as u8;
        let promising = sideways | back;
        // A state seen before is added and taken off again, which is quicker than a branch that cannot be predicted.
        self.nodes.push(Node { state, parent: self.head as u32, arrival: direction, promising });
        self.nodes.truncate(kept);
        false
    }

    fn path_ending_with(&self, last: Direction) -> Moves {
        let mut moves = vec![last; self.depth as usize + 1];
        let mut node = &self.nodes[self.head];
        for direction in moves.iter_mut().rev().skip(1) {
            *direction = node.arrival;
            node = &self.nodes[node.parent as usize];
        }
        Moves(moves)
    }
}

impl<S: Space> Solver for BreadthFirst<S> {
    fn step(&mut self) -> Progress {
        if !matches!(self.status, Status::Searching) {
            return Progress::Done;
        }
        for _ in 0..S::STATES_PER_STEP {
            if self.head == self.nodes.len() {
                self.status = Status::Exhausted;
                return Progress::Done;
            }
            let is_new_layer = self.head == self.layer_end;
            self.depth += u32::from(is_new_layer);
            self.layer_end = select_unpredictable(is_new_layer, self.nodes.len(), self.layer_end);
            if self.stops_at_limit && self.depth >= self.limits.tilts {
                return Progress::Done;
            }
            let directions = self.nodes[self.head].promising;
            for direction in ones(directions.into()).map(|bit| Direction::ALL[bit % 4]) {
                if self.try_tilt(direction) {
                    self.status = Status::Won(direction);
                    return Progress::Done;
                }
            }
            self.head += 1;
        }
        let bytes = self.space.bytes() + self.nodes.capacity() * size_of::<Node<S::State>>();
        // Stop at half of the limit, since the tables double when they next grow.
        if bytes < self.limits.bytes / 2 { Progress::More } else { Progress::Done }
    }

    fn solution(&self) -> Solution {
        let states = self.nodes.len() as u64;
        match self.status {
            Status::WonAtStart => Solution::solved(Moves::default(), 0, states),
            Status::Won(last) if self.depth < self.limits.tilts => {
                Solution::solved(self.path_ending_with(last), self.depth + 1, states)
            }
            Status::Exhausted if self.has_cut_short => Solution::OverLimit,
            Status::Exhausted => Solution::Impossible { traps: None },
            _ => Solution::unsolved(self.depth + 1, self.limits.tilts),
        }
    }
}
