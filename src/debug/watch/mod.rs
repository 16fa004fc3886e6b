//! Follows a student's own program through a record of its steps, and finds its first false step.
//!
//! The words used throughout:
//!
//! - A *step* is one line of the source about to run, and is known by its index in the record.
//! - A *slot* is a part of a variable, and a *reading* is some slots that together give the pieces.
//! - A *watchpoint* is a line and a reading. One gives the current state, and another the next.
//! - A *visit* is the program's work on one state, and an *attempt* is the part of it for one tilt.
//! - A *stray* state is one that no tilt of the program's earlier states gives.

mod attempts;
mod baseline;
mod current;
mod false_step;
mod faults;
mod judged_run;
mod matching;
mod misplaced;
mod misplaced_ball;
mod moment;
mod names;
mod next;
mod placement;
mod reading;
mod record;
mod samples;
mod score;
mod shape;
mod shortest;
mod slots;
mod source;
mod spot;
mod visits;

pub use false_step::FalseStep;
#[cfg(test)]
pub use false_step::Reason;
pub use judged_run::Recorded;
pub use moment::{Moment, WatchedState};
pub use samples::inputs;

use crate::board::error::Result;
use crate::judge::Problem;
use attempts::Attempts;
use baseline::Baseline;
use false_step::FalseStepKind;
use faults::WatchedRun;
use judged_run::JudgedRun;
use moment::View;
use reading::Watchpoint;
use shortest::Shortest;
use source::Source;
use visits::Visits;

pub struct Watch {
    run: JudgedRun,
    current: Option<Watchpoint>,
    next: Option<Watchpoint>,
    visits: Visits,
    false_step: Option<FalseStep>,
}

impl Watch {
    pub fn new(
        problem: Problem,
        samples: &[Recorded],
        watched: &Recorded,
        picked: Option<&[String]>,
        source: &str,
    ) -> Result<Self> {
        let samples =
            samples.iter().map(|sample| JudgedRun::new(problem, sample)).collect::<Result<Vec<_>>>()?;
        let run = JudgedRun::new(problem, watched)?;
        let current = current::find(&samples, picked);
        let visits_in = |run| current.as_ref().map(|current| Visits::of(run, current)).unwrap_or_default();
        let visits = visits_in(&run);
        let sample_visits: Vec<Visits> = samples.iter().map(visits_in).collect();
        let samples: Vec<(&JudgedRun, &Visits)> = samples.iter().zip(&sample_visits).collect();
        let next = current.as_ref().and_then(|current| next::find(&samples, current));
        let source = Source::new(source);
        let false_step = faults::first_false_step(&WatchedRun {
            attempts: Attempts::learn(&samples, next.as_ref(), &source),
            problem,
            run: &run,
            visits: &visits,
            current: current.as_ref(),
            next: next.as_ref(),
            baseline: Baseline::learn(&samples),
            source,
            shortest: Shortest::find(run.grid(), &run.start),
        });
        Ok(Self { run, current, next, visits, false_step })
    }

    /// The slots that hold the pieces.
    pub fn pieces_found(&self) -> Option<&[String]> {
        Some(&self.current.as_ref()?.reading.slots)
    }

    /// The slots that could be picked: those that take more than one value.
    pub fn slot_names(&self) -> Vec<String> {
        let changing = self.run.slots.histories.iter().filter(|(_, history)| history.changes.len() > 1);
        changing.map(|(name, _)| name.clone()).collect()
    }

    pub fn false_step(&self) -> Option<&FalseStep> {
        self.false_step.as_ref()
    }

    pub fn last_step(&self) -> usize {
        self.run.record.last_step()
    }

    pub fn is_cut(&self) -> bool {
        self.run.record.is_cut
    }

    pub fn is_recursive(&self) -> bool {
        self.visits.is_recursive
    }

    pub fn moment(&self, step: usize) -> Option<Moment> {
        let view = View {
            run: &self.run,
            visits: &self.visits,
            current: self.current.as_ref(),
            next: self.next.as_ref(),
        };
        let moment = view.moment(step)?;
        // A stuck marble may be in a function's own variables, which no watchpoint reads.
        let stuck =
            self.false_step().filter(|found| found.kind == FalseStepKind::Stuck && found.step == step);
        let pieces = stuck.and_then(|found| found.got.clone()).or(moment.pieces);
        Some(Moment { pieces, ..moment })
    }

    pub fn states(&self) -> Vec<WatchedState> {
        moment::states(&self.visits)
    }
}
