//! What one learner passes to another. A core or a bound is true whoever proved it.

use super::{Core, Learner};
use crate::search::anytime::segments::Segments;

/// What a learner has proven since it last passed any on.
#[derive(Default)]
pub struct Lessons {
    cores: Vec<Core>,
    bounds: [u32; 2],
}

impl Learner {
    /// A second learner that knows the same cores, and tries the turns in the other order.
    /// From now on both keep their lessons, and they share the memory.
    pub fn split(&mut self, segments: &Segments) -> Self {
        self.new_cores = Some(Vec::new());
        // Both hold the same cores, so with only half each, a long search would forget too much.
        self.cores.max_bytes = self.cores.max_bytes / 8 * 5;
        self.sequences.max_bytes /= 2;
        let [first_single, second_single, first_double, second_double] = self.turns;
        let turns = [second_single, first_single, second_double, first_double];
        let mut other = Self { turns, depth: 0, ..self.clone() };
        other.ask_about_start(segments);
        other
    }

    pub fn take_lessons(&mut self) -> Lessons {
        let cores = self.new_cores.as_mut().map(std::mem::take).unwrap_or_default();
        Lessons { cores, bounds: self.bounds }
    }

    pub fn learn(&mut self, Lessons { cores, bounds }: Lessons) {
        self.states += cores.len() as u64;
        for Core { axis, balls, needs } in cores {
            self.cores.add(axis, &balls, needs);
        }
        self.bounds = [0, 1].map(|axis| self.bounds[axis].max(bounds[axis]));
    }
}
