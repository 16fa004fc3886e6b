//! Large mazes: an answer at once, then shorter answers and a rising lower bound until they meet.
//!
//! [`greedy`] gives the first answer. Ever wider [`beam`]s shorten it, taking turns with the
//! [`learner`], which raises the bound. Both search over [`segments`] and lean on the table of [`pairs`].
//! They alternate by the work done, never by the clock, so a finished search always gives the same answer.

mod beam;
mod cores;
mod greedy;
pub(crate) mod learner;
pub(crate) mod pairs;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod partner;
pub(crate) mod segments;
mod sequences;

use super::{Limits, Solution, Solver};
use crate::board::{Balls, Grid, Moves};
use crate::rules::maze;
use crate::work::{Progress, Resumable};
use beam::Beam;
use greedy::Greedy;
use learner::Learner;
use pairs::Pairs;
use segments::Segments;

/// The table look-ups in one step, which take under a millisecond.
const WORK_PER_STEP: usize = 500_000;

/// Most mazes are done within this many steps, and need no second thread.
#[cfg(not(target_arch = "wasm32"))]
const STEPS_ALONE: u64 = 64;

pub struct Anytime {
    segments: Segments,
    limits: Limits,
    /// The search for a first answer. It is dropped once it is done.
    greedy: Option<Greedy>,
    best: Option<Moves>,
    pairs: Pairs,
    /// Whether the table of pairs is complete. The beam and the learner wait for it.
    has_pairs: bool,
    beam: Option<Beam>,
    learner: Learner,
    #[cfg(not(target_arch = "wasm32"))]
    partner: Option<partner::Partner>,
    earlier_beam_states: u64,
    steps: u64,
}

impl Anytime {
    /// The caller must have checked that no ball can reach a trap.
    pub fn new(grid: &Grid, balls: &Balls, limits: Limits) -> Self {
        let segments = Segments::new(grid, balls);
        Self {
            limits,
            greedy: Some(Greedy::new(grid, balls)),
            best: None,
            pairs: Pairs::new(&segments),
            has_pairs: false,
            beam: Some(Beam::new(&segments, 16)),
            learner: Learner::new(&segments, maze::farthest(grid, balls), limits.bytes / 4 * 3),
            #[cfg(not(target_arch = "wasm32"))]
            partner: None,
            earlier_beam_states: 0,
            steps: 0,
            segments,
        }
    }

    /// The longest answer that would still be an improvement, or `None` once none can exist.
    fn wanted(&self) -> Option<u32> {
        let wanted = match &self.best {
            Some(best) => (best.len() as u32).checked_sub(1)?.min(self.limits.tilts),
            None => self.limits.tilts,
        };
        (wanted >= self.learner.lower_bound()).then_some(wanted)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn work_with_partner(&mut self) {
        if self.steps == STEPS_ALONE {
            self.partner = partner::Partner::start(&mut self.learner, &self.segments, &self.pairs);
        }
        if let Some(partner) = &mut self.partner
            && let Some(shortest) = partner.exchange(&mut self.learner)
        {
            self.best = Some(shortest);
        }
    }

    /// Takes one step of the beam. When a beam ends, the next is three times as wide, if memory allows.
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
        // A beam stores an origin for each set of every layer, and the sets themselves for a few layers.
        let bytes = width * (16 * self.best.as_ref().map_or(wanted as usize, |best| best.len()) + 1024);
        self.beam = (bytes < self.limits.bytes / 3).then(|| Beam::new(&self.segments, width));
    }
}

impl Solver for Anytime {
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
            let gap = u64::from(wanted - self.learner.lower_bound()) + 1;
            let period = (32 / gap).clamp(2, 12);
            if self.beam.is_some() && self.steps.is_multiple_of(period) {
                self.shorten(wanted);
            } else if let Some(shortest) = self.learner.step(&self.segments, &self.pairs, WORK_PER_STEP) {
                self.best = Some(shortest);
            }
            #[cfg(not(target_arch = "wasm32"))]
            self.work_with_partner();
        } else {
            self.has_pairs = self.pairs.fill() == Progress::Done;
        }
        if self.wanted().is_some() { Progress::More } else { Progress::Done }
    }

    fn solution(&self) -> Solution {
        let Some(best) = self.best.as_ref().filter(|best| best.len() as u32 <= self.limits.tilts) else {
            return Solution::unsolved(self.learner.lower_bound(), self.limits.tilts);
        };
        let beam_states = self.earlier_beam_states + self.beam.as_ref().map_or(0, |beam| beam.states);
        Solution::solved(best.clone(), self.learner.lower_bound(), 1 + self.learner.states + beam_states)
    }
}
