//! How well a line and a reading follow a search, over all samples.

use super::judged_run::JudgedRun;
use super::placement::Placement;
use super::reading::Reading;
use super::record::steps_until;
use rustc_hash::FxHashSet;

/// A search shows its nature early, and a record may be long.
const STEPS_TO_SCORE: usize = 4000;
/// Enough to take a state from a queue, one coordinate at a time.
const STEPS_TO_TAKE_UP: usize = 7;
const MOST_COUNTED_STRAYS: usize = 20;

/// A hit is a step at which a line runs. These are all the hits of one line, in each sample that has any.
pub type Hits<'a> = Vec<(&'a JudgedRun, &'a [usize])>;

#[derive(Debug, Default)]
pub struct Score {
    /// Distinct states that true tilts lead to from the start, by way of earlier ones.
    pub true_states: usize,
    /// Distinct states that no tilt of an earlier one gives.
    pub strays: usize,
    /// How often the state differs from the one at the last hit.
    pub changes: usize,
    /// How many of those changes came just after the hit before, and so long before the line saw them.
    late_changes: usize,
    /// How many of the changes only moved the marbles on by a cell, within one call.
    one_cell_changes: usize,
    /// How often the slots are given new values in the call that the line first runs in.
    pub rewrites: usize,
    /// The depth of the line's first hit, in the sample where that is deepest.
    pub depth: u32,
    /// The step of its first hit, in the sample where that is latest.
    pub first_step: usize,
}

impl Score {
    pub fn of(reading: &Reading, hits: &Hits) -> Self {
        let mut score = Self::default();
        for &(run, steps) in hits {
            let first = steps[0];
            score.depth = score.depth.max(run.record.depth(first));
            score.first_step = score.first_step.max(first);
            score.rewrites += reading.slots.iter().map(|slot| rewrites(run, slot, first)).sum::<usize>();
            let early_steps = steps_until(steps, first + STEPS_TO_SCORE - 1);
            let states = score.count_changes(reading, run, early_steps);
            score.count_states(run, &states);
        }
        score
    }

    /// Returns the states that were read at these steps.
    fn count_changes(&mut self, reading: &Reading, run: &JudgedRun, steps: &[usize]) -> Vec<Placement> {
        let mut states: Vec<Placement> = Vec::new();
        for (hit, &step) in steps.iter().enumerate() {
            let Some(state) = reading.state(run, step) else { continue };
            let last = states.last().unwrap_or(&run.start);
            if state != *last {
                self.changes += 1;
                if let Some(&last_hit) = steps[..hit].last() {
                    let is_in_roll = is_same_call(run, last_hit, step) && is_one_cell_on(last, &state);
                    self.one_cell_changes += usize::from(is_in_roll);
                    self.late_changes += usize::from(was_set_long_before(reading, run, last_hit, step));
                }
            }
            states.push(state);
        }
        states
    }

    fn count_states(&mut self, run: &JudgedRun, states: &[Placement]) {
        let mut met = FxHashSet::default();
        let mut after_any = FxHashSet::default();
        let mut after_true = FxHashSet::default();
        for state in states {
            if !state.is_playing() || !met.insert(state) {
                continue;
            }
            let is_start = *state == run.start;
            let is_true = after_true.contains(state);
            self.true_states += usize::from(is_true && !is_start);
            self.strays += usize::from(!is_start && !after_any.contains(state));
            let successors = state.successors(run.grid()).map(|(_, after)| after);
            if is_start || is_true {
                after_true.extend(successors.clone());
            }
            after_any.extend(successors);
        }
    }

    pub fn states(&self) -> usize {
        self.true_states + self.strays
    }

    /// How much of a search the line sees. Strays count a little, since a program whose tilts are all wrong
    /// has no other states.
    pub fn coverage(&self) -> usize {
        2 * self.true_states + self.strays.min(MOST_COUNTED_STRAYS)
    }

    /// The share of strays. It is rounded up to fifths, so that a small difference decides nothing.
    pub fn strays_in_fifths(&self) -> usize {
        (5 * self.strays).div_ceil(self.states().max(1))
    }

    /// The changes for each state, rounded down to halves for the same reason.
    pub fn changes_in_halves(&self) -> usize {
        2 * self.changes / self.states()
    }

    /// Whether the line is inside a roll, where it sees each cell on the way and not just the stops.
    pub fn is_rolling(&self) -> bool {
        2 * self.one_cell_changes > self.changes
    }

    /// Whether the slots hold the state before, as they do at the head of a loop that then takes the next.
    pub fn is_late(&self) -> bool {
        2 * self.late_changes > self.changes
    }
}

/// Whether the state at `step` was already there just after `last_hit`, which is long before.
fn was_set_long_before(reading: &Reading, run: &JudgedRun, last_hit: usize, step: usize) -> bool {
    let state = reading.state(run, step);
    let mut just_after = (last_hit + 1..).take(STEPS_TO_TAKE_UP);
    step > last_hit + 2 * STEPS_TO_TAKE_UP && just_after.any(|early| reading.state(run, early) == state)
}

fn is_same_call(run: &JudgedRun, earlier: usize, later: usize) -> bool {
    let depth = run.record.depth(later);
    run.record.depth(earlier) == depth && (earlier..later).all(|step| run.record.depth(step) >= depth)
}

/// Whether each marble stayed or went one cell, and both the same way.
fn is_one_cell_on(before: &Placement, after: &Placement) -> bool {
    let marbles = [before.red.zip(after.red), before.blue.zip(after.blue)].into_iter().flatten();
    let moved = marbles.filter(|(from, to)| from != to);
    let mut offsets: Vec<_> = moved.map(|(from, to)| from.offset_to(to)).collect();
    offsets.dedup();
    matches!(offsets[..], [offset] if offset.is_one_cell())
}

fn rewrites(run: &JudgedRun, slot: &str, first: usize) -> usize {
    let depth = run.record.depth(first);
    let changes = run.slots.histories[slot].until(first + STEPS_TO_SCORE).iter();
    let in_call = changes.filter(|(step, _)| *step > first && run.record.depth(*step) == depth);
    let mut values: Vec<_> = in_call.filter_map(|(_, value)| value.as_ref()).collect();
    values.dedup();
    values.len()
}
