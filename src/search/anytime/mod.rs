//! Large mazes: an answer at once, then shorter answers and a rising lower bound until they meet.
//!
//! [`greedy`] gives the first answer. Ever wider [`beam`]s shorten it, taking turns with the
//! [`proof`] that raises the bound. Both search over [`segments`] and lean on the tables of [`groups`].
//! Turns are shared out by work done, never by the clock, so a finished search always gives the same answer.

mod beam;
mod greedy;
mod groups;
mod proof;
mod segments;
mod set_table;

use super::{Limits, Method, Solution};
use crate::board::{Balls, Grid, Moves};
use crate::rules::maze;
use crate::work::{Progress, Resumable};
use beam::Beam;
use greedy::Greedy;
use groups::{Pairs, Triples};
use proof::Proof;
use segments::{Segment, Segments};

/// In table look-ups: about half a millisecond.
const WORK_PER_STEP: usize = 500_000;

/// How many triples can be tabled in the time of one step.
const TRIPLES_PER_STEP: u64 = 10_000;

/// Roughly what it costs to make a set and weigh its pairs.
fn work_for(balls: &[Segment]) -> usize {
    100 + balls.len() * balls.len() / 2
}

enum Table<T> {
    Absent,
    Filling(T),
    Complete(T),
}

pub struct Anytime {
    segments: Segments,
    limits: Limits,
    /// Until it is done.
    greedy: Option<Greedy>,
    best: Option<Moves>,
    pairs: Pairs,
    has_pairs: bool,
    triples: Table<Triples>,
    beam: Option<Beam>,
    proof: Proof,
    earlier_beam_states: u64,
    steps: u64,
}

impl Anytime {
    /// No ball can reach a trap.
    pub fn new(grid: &Grid, balls: &Balls, limits: Limits) -> Self {
        let segments = Segments::new(grid, balls);
        Self {
            limits,
            greedy: Some(Greedy::new(grid, balls)),
            best: None,
            pairs: Pairs::new(&segments, [0, 1].map(|axis| segments.count(axis))),
            has_pairs: false,
            triples: Table::Absent,
            beam: Some(Beam::new(&segments, 16)),
            proof: Proof::new(&segments, maze::farthest(grid, balls), limits.bytes / 2),
            earlier_beam_states: 0,
            steps: 0,
            segments,
        }
    }

    /// The most tilts that an answer may have and still be news.
    fn wanted(&self) -> Option<u32> {
        let shorter = self.best.as_ref().map_or(Some(u32::MAX), |best| (best.len() as u32).checked_sub(1))?;
        let wanted = shorter.min(self.limits.tilts);
        (wanted >= self.proof.lower_bound).then_some(wanted)
    }

    fn shorten(&mut self, wanted: u32) {
        let Some(beam) = &mut self.beam else { return };
        if beam.step(&self.segments, &self.pairs, wanted) == Progress::More {
            return;
        }
        if let Some(moves) = beam.answer.take() {
            self.best = Some(moves);
        }
        self.earlier_beam_states += beam.states;
        let width = beam.width * 3;
        // A link for each set of each layer, and a few layers of whole sets.
        let bytes = width * (16 * self.best.as_ref().map_or(wanted as usize, |best| best.len()) + 1024);
        self.beam = (bytes < self.limits.bytes / 2).then(|| Beam::new(&self.segments, width));
    }

    fn prove(&mut self) {
        if crate::IS_ELEMENT_BUILD {
            self.best = self.proof.step(&self.segments, &self.pairs, None).or(self.best.take());
            return;
        }
        let entries = Triples::entries(self.segments.core);
        // Triples are tabled once the search has cost about as much as the table will.
        let is_due = self.steps * TRIPLES_PER_STEP > entries && entries < self.limits.bytes as u64 / 3;
        self.triples = match std::mem::replace(&mut self.triples, Table::Absent) {
            Table::Absent if is_due => Table::Filling(Triples::new(&self.segments, self.segments.core)),
            Table::Filling(mut triples) => match triples.fill() {
                Progress::More => Table::Filling(triples),
                Progress::Done => Table::Complete(triples),
            },
            table => {
                let triples = if let Table::Complete(triples) = &table { Some(triples) } else { None };
                if let Some(shortest) = self.proof.step(&self.segments, &self.pairs, triples) {
                    self.best = Some(shortest);
                }
                table
            }
        };
    }
}

impl Method for Anytime {
    fn step(&mut self) -> Progress {
        let Some(wanted) = self.wanted() else { return Progress::Done };
        if let Some(greedy) = &mut self.greedy {
            if greedy.step() == Progress::Done {
                self.best = greedy.answer();
                self.greedy = None;
            }
        } else if self.has_pairs {
            self.steps += 1;
            // The nearer the bounds are, the less there is for the beam to find.
            let period = (96 / (u64::from(wanted - self.proof.lower_bound) + 1)).clamp(2, 24);
            if self.beam.is_some() && self.steps.is_multiple_of(period) {
                self.shorten(wanted)
            } else {
                self.prove()
            }
        } else {
            self.has_pairs = self.pairs.fill() == Progress::Done;
        }
        if self.wanted().is_some() { Progress::More } else { Progress::Done }
    }

    fn solution(&self) -> Solution {
        let Some(best) = self.best.as_ref().filter(|best| best.len() as u32 <= self.limits.tilts) else {
            return Solution::unsolved(self.proof.lower_bound, self.limits.tilts);
        };
        let beam_states = self.earlier_beam_states + self.beam.as_ref().map_or(0, |beam| beam.states);
        Solution::solved(best.clone(), self.proof.lower_bound, 1 + self.proof.states + beam_states)
    }
}
