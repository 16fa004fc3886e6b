//! What is shown of a record: one step, and the states in the order met.

use super::judged_run::JudgedRun;
use super::placement::Placement;
use super::reading::Watchpoint;
use super::record::{Step, steps_until};
use super::slots::variable_of;
use super::visits::Visits;
use crate::board::Moves;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variable {
    pub name: String,
    /// JSON, as in the record.
    pub value: String,
    /// Whether it differs from the step before.
    pub has_changed: bool,
    pub holds_pieces: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Moment {
    /// The line that is about to run.
    pub line: u32,
    pub depth: u32,
    pub variables: Vec<Variable>,
    /// Where the program's own variables put the pieces, even on the hole or in a wall.
    pub pieces: Option<Placement>,
    /// Which of the states the program is working on.
    pub state: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WatchedState {
    /// Without those that have fallen.
    pub pieces: Placement,
    /// An earlier state. None for the start, and for a state whose origin is not known.
    pub parent: Option<usize>,
    /// None if no tilt of the parent gives this state.
    pub tilt: Option<Moves>,
    /// The step at which the program takes it up.
    pub step: usize,
    /// The number of tilts from the start.
    pub depth: u32,
}

pub fn states(visits: &Visits) -> Vec<WatchedState> {
    let states = visits.all.iter().map(|visit| WatchedState {
        pieces: visit.state.clone(),
        parent: visit.parent,
        tilt: visit.tilt.map(|tilt| Moves(vec![tilt])),
        step: visit.step,
        depth: visit.tilts,
    });
    states.collect()
}

/// A run, with as much as was found of where its program keeps the pieces.
pub struct View<'a> {
    pub run: &'a JudgedRun,
    pub visits: &'a Visits,
    pub current: Option<&'a Watchpoint>,
    pub next: Option<&'a Watchpoint>,
}

impl View<'_> {
    pub fn moment(&self, step: usize) -> Option<Moment> {
        let Step { line, depth, .. } = *self.run.record.steps.get(step)?;
        let mut variables = Vec::new();
        for (name, history) in &self.run.record.variables {
            if let Some((changed, Some(value))) = history.until(step).last() {
                variables.push(Variable {
                    name: name.clone(),
                    value: value.clone(),
                    has_changed: *changed == step,
                    holds_pieces: self.holds_pieces(name),
                });
            }
        }
        Some(Moment { line, depth, variables, pieces: self.pieces(step), state: self.visits.owner(step) })
    }

    fn holds_pieces(&self, variable: &str) -> bool {
        let mut slots = self.current.iter().chain(&self.next).flat_map(|point| &point.reading.slots);
        slots.any(|slot| variable_of(slot) == variable)
    }

    /// The next state's slots are shown once the program has begun to set them for this state.
    pub fn pieces(&self, step: usize) -> Option<Placement> {
        let Self { run, visits, .. } = *self;
        let current = &self.current?.reading;
        let Some(owner) = visits.owner(step) else {
            let has_begun = visits.all.first().is_none_or(|first| first.step <= step);
            return if has_begun { current.spots(run, step) } else { None };
        };
        let visit = &visits.all[owner];
        // In a deeper call the same names may mean something else.
        let is_in_own_call = |&own: &usize| run.record.depth(own) == run.record.depth(visit.step);
        let step =
            steps_until(&visit.steps, step).iter().copied().rfind(is_in_own_call).unwrap_or(visit.step);
        let so_far = steps_until(&visit.steps, step);
        let next = self.next.filter(|next| run.sets_any(&next.reading.slots, so_far));
        let in_next = next.and_then(|next| next.reading.spots(run, step));
        let held = in_next.or_else(|| current.spots(run, step));
        Some(held.unwrap_or_else(|| visit.state.clone()))
    }
}
