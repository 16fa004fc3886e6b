//! Where and when a program made a state that it later took up.

use super::WatchedRun;
use crate::debug::watch::placement::Placement;
use crate::debug::watch::reading::{Reading, Watchpoint};
use crate::debug::watch::visits::Visit;

pub struct Origin<'a> {
    /// The visit that the program was working on.
    pub from: usize,
    pub step: usize,
    /// Slots that hold the state at that step.
    pub reading: &'a Reading,
}

impl<'a> Origin<'a> {
    pub fn of(watched: &'a WatchedRun, index: usize) -> Option<Self> {
        let visit = watched.visit(index);
        let caller = if watched.visits.is_recursive { visit.parent } else { None };
        if let Some(next) = watched.next {
            if let Some(step) = passed_on_at(watched, visit, caller, next) {
                return Some(Self { from: watched.visits.owner(step)?, step, reading: &next.reading });
            }
            // A program that plays whole sequences takes each state up as soon as it is made.
            if caller.is_none() && next.reading.holds(watched.run, visit.step, &visit.state) {
                return Some(Self { from: index.checked_sub(1)?, step: visit.step, reading: &next.reading });
            }
        }
        // With no next state to go by, only a call or a lone earlier state tells where it came from.
        let follows_start =
            watched.visits.all[..index].iter().all(|earlier| earlier.state == watched.run.start);
        let from = match caller {
            Some(caller) => caller,
            None if follows_start => index.checked_sub(1)?,
            None => return None,
        };
        Some(Self { from, step: visit.step, reading: &watched.current?.reading })
    }

    /// The step at which a visit's state was made, or else the one at which it was taken up.
    pub fn step_of(watched: &'a WatchedRun, index: usize) -> usize {
        Self::of(watched, index).map_or(watched.visit(index).step, |origin| origin.step)
    }

    pub fn before(&self, watched: &'a WatchedRun) -> &'a Placement {
        &watched.visit(self.from).state
    }
}

/// The step at which the next state's slots hold a visit's state, as it is passed to a call or queued.
fn passed_on_at(
    watched: &WatchedRun,
    visit: &Visit,
    caller: Option<usize>,
    next: &Watchpoint,
) -> Option<usize> {
    let holds_it = |&step: &usize| next.reading.holds(watched.run, step, &visit.state);
    if let Some(caller) = caller {
        let call = watched.visit(caller).steps.iter().copied().rfind(|&step| step < visit.step);
        return call.filter(holds_it);
    }
    let queues =
        |&step: &usize| watched.line(step) == next.line || watched.source.is_queueing(watched.line(step));
    (watched.visit(0).step..visit.step).filter(queues).find(holds_it)
}
