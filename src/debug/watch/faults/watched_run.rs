//! The run in question, with all that is known of it and of its program.

use crate::board::{Direction, Grid};
use crate::debug::watch::attempts::Attempts;
use crate::debug::watch::baseline::Baseline;
use crate::debug::watch::judged_run::JudgedRun;
use crate::debug::watch::reading::Watchpoint;
use crate::debug::watch::record::steps_until;
use crate::debug::watch::shortest::Shortest;
use crate::debug::watch::source::Source;
use crate::debug::watch::visits::{Visit, Visits};
use crate::judge::Problem;

pub struct WatchedRun<'a> {
    pub problem: Problem,
    pub run: &'a JudgedRun,
    pub visits: &'a Visits,
    pub current: Option<&'a Watchpoint>,
    pub next: Option<&'a Watchpoint>,
    pub baseline: Baseline,
    pub attempts: Attempts,
    pub source: Source,
    pub shortest: Option<Shortest>,
}

impl WatchedRun<'_> {
    pub fn grid(&self) -> &Grid {
        self.run.grid()
    }

    pub fn visit(&self, index: usize) -> &Visit {
        &self.visits.all[index]
    }

    pub fn line(&self, step: usize) -> u32 {
        self.run.record.line(step)
    }

    pub fn depth(&self, step: usize) -> u32 {
        self.run.record.depth(step)
    }

    pub fn last_step(&self) -> usize {
        self.run.record.last_step()
    }

    /// The steps of the attempt that a step is in, up to that step.
    pub fn attempt_until(&self, visit: usize, step: usize) -> &[usize] {
        let visit = self.visit(visit);
        let is_long_over = visit.steps.last().is_none_or(|&last| step > last + 1);
        if is_long_over && !self.visits.is_recursive {
            return &visit.steps;
        }
        let attempts = self.attempts.in_visit(self.run, visit, &self.source);
        let attempt = attempts.into_iter().rfind(|steps| steps[0] <= step);
        steps_until(attempt.unwrap_or(&visit.steps), step)
    }

    /// The steps of a visit's attempt at a tilt. See [`Attempts::at_tilt`].
    pub fn attempt_at(&self, visit: usize, tilt: Direction) -> Option<&[usize]> {
        self.attempts.at_tilt(self.run, self.visit(visit), tilt, &self.source)
    }
}
