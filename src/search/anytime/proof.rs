//! Iterative deepening (IDA*): searches everything within `lower_bound` tilts, and raises the bound
//! by one when that finds nothing.
//!
//! A round skips a set only if a group within it needs more tilts than are left, or if the very same
//! set is or was searched with as many left. Neither can hide an answer. So a round that ends empty
//! proves the next bound, and an answer that a round finds is shortest.

use super::groups::{Pairs, Triples};
use super::segments::{Axis, Segment, Segments, Turn, moves_of};
use super::set_table::SetTable;
use crate::board::Moves;

#[derive(Default)]
struct Frame {
    balls: Vec<Segment>,
    left: u32,
    /// How many turns have been tried.
    tried: usize,
}

pub struct Proof {
    pub lower_bound: u32,
    pub states: u64,
    first_axis: Axis,
    /// The first `depth` are the current path. The rest are kept for their allocations.
    frames: Vec<Frame>,
    depth: usize,
    searched: SetTable,
}

impl Proof {
    pub fn new(segments: &Segments, lower_bound: u32, max_bytes: usize) -> Self {
        let searched = SetTable::new(max_bytes);
        let mut proof =
            Self { lower_bound, states: 0, first_axis: 0, frames: Vec::new(), depth: 0, searched };
        proof.begin(segments, 0);
        proof
    }

    fn begin(&mut self, segments: &Segments, axis: Axis) {
        self.frames.resize_with(self.lower_bound as usize + 2, Frame::default);
        self.frames[0] = Frame { balls: segments.start(axis), left: self.lower_bound, tried: 0 };
        self.first_axis = axis;
        self.depth = 1;
    }

    /// Does a little of the search, and stops early when the bound rises. Returns a shortest answer
    /// if it meets one.
    pub fn step(&mut self, segments: &Segments, pairs: &Pairs, triples: Option<&Triples>) -> Option<Moves> {
        let mut work = 0;
        while work < super::WORK_PER_STEP {
            let (path, spare) = self.frames.split_at_mut(self.depth);
            let Some(frame) = path.last_mut() else {
                self.lower_bound += self.first_axis as u32;
                self.begin(segments, 1 - self.first_axis);
                return None;
            };
            let Some(&turn) = Turn::ALL.get(frame.tried) else {
                self.depth -= 1;
                continue;
            };
            frame.tried += 1;
            let next_axis = (self.first_axis + self.depth) % 2;
            if frame.left < turn.tilts() || !segments.is_useful(1 - next_axis, &frame.balls, turn) {
                continue;
            }
            let next = &mut spare[0];
            segments.apply(1 - next_axis, &frame.balls, turn, &mut next.balls);
            next.left = frame.left - turn.tilts();
            next.tried = 0;
            if next.balls.is_empty() {
                return Some(moves_of(self.first_axis, path.iter().map(|frame| Turn::ALL[frame.tried - 1])));
            }
            work += super::work_for(&next.balls);
            let is_hopeless = pairs.exceed(next_axis, &next.balls, next.left)
                || triples.is_some_and(|triples| triples.exceed(next_axis, &next.balls, next.left));
            if !is_hopeless && self.searched.admit(next_axis, &next.balls, next.left as u16) {
                self.depth += 1;
                self.states += 1;
            }
        }
        None
    }
}
