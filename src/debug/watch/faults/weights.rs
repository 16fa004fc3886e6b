//! Weighs the lines of one attempt at a tilt. Each sign that a line is at fault adds to its weight.
//!
//! Only the order of the sums matters, so a weight means nothing by itself.

use super::{WatchedRun, lines, writers};
use crate::board::Direction;
use crate::debug::watch::placement::Placement;
use crate::debug::watch::reading::Reading;
use crate::debug::watch::record::steps_until;
use std::cmp::Reverse;

// How much a sign says.
pub const FAINT: f32 = 0.5;
pub const WEAK: f32 = 1.0;
pub const MILD: f32 = 1.5;
pub const FAIR: f32 = 2.0;
pub const GOOD: f32 = 2.5;
pub const STRONG: f32 = 3.0;
pub const VERY_STRONG: f32 = 4.0;
const DECISIVE: f32 = 6.0;

/// In a list of lines, each gets this share of the weight of the one before.
const FADING: f32 = 0.7;
/// The share of its weight that a line keeps if it moves no piece.
const BOOKKEEPING_SHARE: f32 = 0.3;

pub struct LineWeights<'a> {
    watched: &'a WatchedRun<'a>,
    steps: &'a [usize],
    by_line: Vec<(u32, f32)>,
    /// The line that last set a wrong slot, and that slot.
    pub writer: Option<(u32, String)>,
}

impl<'a> LineWeights<'a> {
    /// At first a line weighs more if it is a test, ran late, or seldom runs in a right attempt.
    pub fn among(watched: &'a WatchedRun, steps: &'a [usize]) -> Self {
        let mut weights = Self { watched, steps, by_line: Vec::new(), writer: None };
        let mut ran = lines::latest(watched, steps);
        ran.retain(|&line| !watched.source.is_printing(line));
        for &line in &ran {
            let of_kind = if watched.source.is_test(line) {
                WEAK
            } else if watched.source.has_arithmetic(line) {
                FAINT
            } else {
                0.0
            };
            weights.add(FAIR * watched.attempts.rarity(line) + of_kind, [line]);
        }
        weights.add(WEAK, ran);
        weights
    }

    pub fn add(&mut self, mut weight: f32, lines: impl IntoIterator<Item = u32>) {
        for line in lines {
            match self.by_line.iter_mut().find(|(known, _)| *known == line) {
                Some((_, sum)) => *sum += weight,
                None => self.by_line.push((line, weight)),
            }
            weight *= FADING;
        }
    }

    pub fn add_last_tests(&mut self, weight: f32) {
        self.add(weight, lines::latest_tests(self.watched, self.steps));
    }

    pub fn add_hole_tests(&mut self, weight: f32) {
        let ran = lines::latest(self.watched, self.steps);
        for line in lines::of_hole(self.watched, self.steps) {
            self.add(if ran.contains(&line) { weight } else { weight * FADING }, [line]);
        }
    }

    /// Where the marbles share the line of the tilt, the test of which is ahead decides where they stop.
    pub fn add_order_tests(&mut self, before: &Placement, tilt: Option<Direction>) {
        let Some(((red, blue), tilt)) = before.red.zip(before.blue).zip(tilt) else { return };
        let is_in_line = if tilt.delta().0 == 0 { red.row == blue.row } else { red.col == blue.col };
        if !is_in_line {
            return;
        }
        let mut tests = lines::latest_tests(self.watched, self.steps);
        tests.retain(|&line| self.watched.source.compares_order(line));
        self.add(GOOD, tests);
    }

    /// For a marble that stops short: the tests that ended a roll, and the lines that put something in its way.
    pub fn add_roll_ends(&mut self) {
        self.add(FAIR, lines::leaving_loops(self.watched, self.steps));
        let mut blocking = lines::latest(self.watched, self.steps);
        blocking.retain(|&line| self.watched.source.writes_obstacle(line));
        self.add(STRONG, blocking);
    }

    /// Queueing a state and asking whether it was seen come late in every attempt, but move no piece.
    pub fn discount_bookkeeping(&mut self) {
        for (line, weight) in &mut self.by_line {
            if self.watched.source.is_queueing(*line) || self.watched.source.uses_seen_table(*line) {
                *weight *= BOOKKEEPING_SHARE;
            }
        }
    }

    /// The lines that set the slots which differ from `due` at this step, and those just before and after.
    pub fn add_writers(&mut self, reading: &Reading, step: usize, due: &Placement) {
        let watched = self.watched;
        let mut found: Vec<writers::Writer> = Vec::new();
        for slot in reading.wrong_slots(watched.run, step, due) {
            found.extend(writers::of_slot(watched, slot, step, self.steps[0]));
        }
        found.sort_by_key(|writer| Reverse(writer.step));
        for writer in found.iter().take(2) {
            let line = watched.line(writer.step);
            let before = steps_until(self.steps, writer.step);
            let after = &self.steps[before.len()..];
            let is_copy = !watched.source.has_arithmetic(line);
            self.add(if is_copy { MILD } else { VERY_STRONG }, [line]);
            self.add(
                if is_copy { WEAK } else { FAIR },
                lines::first(2, lines::latest_tests(watched, before)),
            );
            self.add(FAIR, lines::ending_roll(watched, after));
        }
        self.add(DECISIVE, lines::rolling_balls(watched));
        self.writer = found.into_iter().next().map(|writer| (watched.line(writer.step), writer.slot));
    }

    /// The lines to mark, the heaviest first.
    pub fn lines(&self) -> Vec<u32> {
        let mut by_line = self.by_line.clone();
        by_line.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        self.watched.marked(by_line.into_iter().map(|(line, _)| line))
    }
}
