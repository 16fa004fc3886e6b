//! Finds where a program keeps the next state, just before it queues it or calls itself with it.
//!
//! It is the line and the reading that most often hold a state which is taken up later, and least often
//! hold anything else. The rules play no part, so it is found even in a program whose tilts are all wrong.

use super::judged_run::JudgedRun;
use super::matching::{self, KnownState};
use super::placement::Placement;
use super::reading::{Reading, Watchpoint};
use super::shape::Shape;
use super::visits::{Visit, Visits};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

// These bound the work. The slots are looked for while the first few states of each sample are made.
const FIRST_STATES: usize = 3;
const STEPS_TO_SEARCH: usize = 400;
const MOST_READINGS_A_STEP: usize = 4;
const MOST_READINGS: usize = 24;
const STEPS_TO_TALLY: usize = 1500;

/// Slots could hold one later state by chance.
const ENOUGH_STATES: usize = 2;

/// The distinct states that a reading held at one line.
#[derive(Default)]
struct Tally {
    taken_up_later: usize,
    never_taken_up: usize,
    hits: usize,
    first_step: usize,
    /// Whether the line is in a function that the search calls, such as a constructor.
    is_in_helper: bool,
}

impl Tally {
    /// A state that is taken up outweighs several that are not, and a little less so in a helper.
    fn fit(&self) -> i64 {
        let weight = if self.is_in_helper { 3 } else { 4 };
        weight * self.taken_up_later as i64 - self.never_taken_up as i64
    }
}

pub fn find(samples: &[(&JudgedRun, &Visits)], current: &Watchpoint) -> Option<Watchpoint> {
    let mut candidates = Vec::new();
    for reading in likely_readings(samples, current.reading.shape) {
        let mut by_line = FxHashMap::default();
        for (run, visits) in samples {
            add_tallies(&reading, run, visits, &mut by_line);
        }
        for (line, tally) in by_line {
            if line != current.line && tally.taken_up_later >= ENOUGH_STATES {
                candidates.push((tally, Watchpoint { line, reading: reading.clone() }));
            }
        }
    }
    let rank = |(tally, Watchpoint { line, reading }): &(Tally, Watchpoint)| {
        let fit = Reverse(tally.fit());
        (reading.has_unlike_names(), fit, tally.hits, reading.unlikeness(), tally.first_step, *line)
    };
    candidates.into_iter().min_by_key(rank).map(|(_, next)| next)
}

/// The readings that hold the most of each sample's first few states before the program takes them up.
fn likely_readings(samples: &[(&JudgedRun, &Visits)], shape: Shape) -> Vec<Reading> {
    let mut counts: FxHashMap<Reading, usize> = FxHashMap::default();
    for (run, visits) in samples {
        // A state may be worked out as plain numbers, and packed only to be queued.
        let mut shapes = vec![shape, shape.plainest(run.grid().kind())];
        shapes.dedup();
        let later = visits.all.iter().filter(|visit| visit.state.is_playing() && visit.state != run.start);
        for visit in later.take(FIRST_STATES) {
            let parent = &visits.all[visit.parent.unwrap_or(0)];
            for reading in readings_while_made(run, visit, parent, &shapes) {
                *counts.entry(reading).or_default() += 1;
            }
        }
    }
    let mut readings: Vec<(Reading, usize)> = counts.into_iter().collect();
    readings.sort_by_cached_key(|(reading, count)| {
        (Reverse(*count), reading.unlikeness(), reading.slots.clone())
    });
    readings.into_iter().take(MOST_READINGS).map(|(reading, _)| reading).collect()
}

/// The readings that give a visit's state while the program is still at work on its parent.
fn readings_while_made(
    run: &JudgedRun,
    visit: &Visit,
    parent: &Visit,
    shapes: &[Shape],
) -> FxHashSet<Reading> {
    let mut readings = FxHashSet::default();
    let steps = parent.steps.iter().copied().filter(|&step| step < visit.step).take(STEPS_TO_SEARCH);
    for step in steps.filter(|&step| run.record.steps[step].has_changes) {
        let known = [KnownState { run, step, state: &visit.state }];
        for &shape in shapes {
            readings.extend(matching::readings(shape, &known, None).into_iter().take(MOST_READINGS_A_STEP));
        }
    }
    readings
}

fn add_tallies(reading: &Reading, run: &JudgedRun, visits: &Visits, by_line: &mut FxHashMap<u32, Tally>) {
    let Some(first) = visits.all.first() else { return };
    let record = &run.record;
    // Collected backwards, so that each state keeps its first visit.
    let first_taken_up: FxHashMap<&Placement, usize> =
        visits.all.iter().rev().map(|visit| (&visit.state, visit.step)).collect();
    let mut held: FxHashSet<(u32, Placement)> = FxHashSet::default();
    for step in (first.step..record.steps.len()).take(STEPS_TO_TALLY) {
        let Some(state) = reading.state(run, step) else { continue };
        let line = record.line(step);
        let tally = by_line.entry(line).or_insert_with(|| Tally { first_step: step, ..Tally::default() });
        tally.hits += 1;
        if let Some(owner) = visits.owner(step) {
            tally.is_in_helper |= record.depth(step) > record.depth(visits.all[owner].step);
        }
        let taken_up = first_taken_up.get(&state).copied();
        if held.insert((line, state)) {
            tally.taken_up_later += usize::from(taken_up.is_some_and(|taken_up| taken_up > step));
            tally.never_taken_up += usize::from(taken_up.is_none());
        }
    }
}
