//! An attempt is the part of a visit that works out one tilt. Attempts only choose which lines to mark.
//!
//! They are the rounds of the program's loop over the directions. Which round is which direction is learnt
//! from where the next state's slots go in it. A line that seldom runs in an attempt that comes out right
//! is a likelier fault than one that always does.

use super::judged_run::JudgedRun;
use super::misplaced::likeliest_tilt;
use super::reading::Watchpoint;
use super::source::Source;
use super::spot::Offset;
use super::visits::{Visit, Visits};
use crate::board::Direction;
use rustc_hash::{FxHashMap, FxHashSet};

const VISITS_TO_LEARN_FROM: usize = 40;
/// A faulty loop may leave one direction out.
const FEWEST_ROUNDS: usize = 3;
/// Four rounds, and the test that ends the loop.
const MOST_ROUNDS: usize = 5;

/// How often a round of the loop was seen to tilt in each direction.
#[derive(Default)]
struct Votes([usize; 4]);

impl Votes {
    fn add(&mut self, tilt: Direction) {
        self.0[tilt as usize] += 1;
    }

    fn winner(&self) -> Option<Direction> {
        Direction::ALL.into_iter().max_by_key(|&tilt| self.0[tilt as usize])
    }
}

#[derive(Default)]
pub struct Attempts {
    /// The head of the loop over the directions.
    pub loop_line: Option<u32>,
    /// Whether blue was seen to go a cell at a time in the next state's slots, which then show how far
    /// it got.
    pub rolls_by_cells: bool,
    /// For each value of the loop's variable.
    votes_by_value: FxHashMap<String, Votes>,
    /// For each place in the order of the rounds.
    votes_by_place: FxHashMap<usize, Votes>,
    right_attempts: usize,
    /// For each line, how many of the right attempts ran it.
    right_attempts_by_line: FxHashMap<u32, usize>,
}

impl Attempts {
    pub fn learn(samples: &[(&JudgedRun, &Visits)], next: Option<&Watchpoint>, source: &Source) -> Self {
        let mut searched: Vec<(&JudgedRun, &Visit)> = Vec::new();
        for (run, visits) in samples {
            let first_few = visits.all.iter().filter(|visit| visit.is_searched()).take(VISITS_TO_LEARN_FROM);
            searched.extend(first_few.map(|visit| (*run, visit)));
        }
        let mut attempts = Self { loop_line: loop_line(&searched, source), ..Self::default() };
        if let Some(next) = next {
            for (run, visit) in searched {
                attempts.learn_from(run, visit, next, source);
            }
        }
        attempts
    }

    fn learn_from(&mut self, run: &JudgedRun, visit: &Visit, next: &Watchpoint, source: &Source) {
        for (place, steps) in self.in_visit(run, visit, source).into_iter().enumerate() {
            let Some(step) = result_step(run, steps, next) else { continue };
            let Some(got) = next.reading.state(run, step) else { continue };
            let tilt = likeliest_tilt(run.grid(), &visit.state, &got);
            if got != visit.state
                && let Some(value) = self.loop_value(run, steps, source)
            {
                self.votes_by_value.entry(value).or_default().add(tilt);
                self.votes_by_place.entry(place).or_default().add(tilt);
            }
            if got.is_playing() && visit.state.tilted(run.grid(), tilt) == got {
                self.note_right(run, steps);
                self.rolls_by_cells |= rolls_by_cells(run, steps, next);
            }
        }
    }

    fn note_right(&mut self, run: &JudgedRun, steps: &[usize]) {
        self.right_attempts += 1;
        let lines: FxHashSet<u32> = steps.iter().map(|&step| run.record.line(step)).collect();
        for line in lines {
            *self.right_attempts_by_line.entry(line).or_default() += 1;
        }
    }

    /// The steps of each attempt. Without a loop, one ends where a state is queued or a call with it returns.
    pub fn in_visit<'a>(&self, run: &JudgedRun, visit: &'a Visit, source: &Source) -> Vec<&'a [usize]> {
        let goes_on = |last: &usize, step: &usize| match self.loop_line {
            Some(line) => run.record.line(*step) != line,
            None => last + 1 == *step && !source.is_queueing(run.record.line(*last)),
        };
        visit.steps.chunk_by(goes_on).collect()
    }

    /// The value of the loop's variable in an attempt.
    fn loop_value(&self, run: &JudgedRun, steps: &[usize], source: &Source) -> Option<String> {
        let record = &run.record;
        let (&head, rest) = steps.split_first()?;
        let line = self.loop_line.filter(|&line| record.line(head) == line)?;
        let in_body = rest.iter().copied().find(|&step| record.depth(step) == record.depth(head))?;
        let mut values = Vec::new();
        for word in source.words(line).take_while(|word| !["in", "of"].contains(word)) {
            let variable = record.variables.iter().find(|(name, _)| name == word);
            values.extend(variable.and_then(|(_, history)| history.at(in_body)).cloned());
        }
        Some(values.join(" "))
    }

    /// The attempt at a tilt, or none if the loop is known to leave it out. If it cannot be told, all of them.
    pub fn at_tilt<'a>(
        &self,
        run: &JudgedRun,
        visit: &'a Visit,
        tilt: Direction,
        source: &Source,
    ) -> Option<&'a [usize]> {
        let attempts = self.in_visit(run, visit, source);
        for (place, &steps) in attempts.iter().enumerate() {
            let Some(value) = self.loop_value(run, steps, source) else { continue };
            // A value such as the board's width may be new, and then the round's place tells its tilt.
            let votes = self.votes_by_value.get(&value).or(self.votes_by_place.get(&place));
            if votes.and_then(Votes::winner) == Some(tilt) {
                return Some(steps);
            }
        }
        let known: FxHashSet<_> = self.votes_by_value.values().filter_map(Votes::winner).collect();
        let has_three_rounds =
            known.len() == 3 && self.votes_by_value.len() == 3 && attempts.len() <= MOST_ROUNDS;
        let is_left_out = known.contains(&tilt) || has_three_rounds;
        if is_left_out { None } else { Some(&visit.steps) }
    }

    /// From 0 for a line that runs in every right attempt, to 1 for one that runs in none.
    pub fn rarity(&self, line: u32) -> f32 {
        let with_line = self.right_attempts_by_line.get(&line).copied().unwrap_or_default();
        1.0 - (with_line + 1) as f32 / (self.right_attempts + 1) as f32
    }
}

/// The step at which the next state's slots hold the result of an attempt: at their own line, or else the
/// last one at which they hold what the attempt put there.
pub fn result_step(run: &JudgedRun, steps: &[usize], next: &Watchpoint) -> Option<usize> {
    let at_line = steps.iter().copied().find(|&step| run.record.line(step) == next.line);
    let is_set = |&step: &usize| {
        run.record.depth(step) <= run.record.depth(steps[0])
            && next.reading.changed(run, step) > steps[0]
            && next.reading.spots(run, step).is_some()
    };
    at_line.or_else(|| steps.iter().copied().rfind(is_set))
}

fn rolls_by_cells(run: &JudgedRun, steps: &[usize], next: &Watchpoint) -> bool {
    let mut spots: Vec<_> = steps.iter().filter_map(|&step| next.reading.spots(run, step)?.blue).collect();
    spots.dedup();
    Offset::between(&spots).windows(2).any(|pair| pair[0] == pair[1] && pair[0].is_one_cell())
}

/// The first `for` that runs about four times for a state, and never more.
fn loop_line(visits: &[(&JudgedRun, &Visit)], source: &Source) -> Option<u32> {
    // In the order in which the lines first ran.
    let mut most_rounds: Vec<(u32, usize)> = Vec::new();
    for (run, visit) in visits {
        let mut rounds: FxHashMap<u32, usize> = FxHashMap::default();
        for line in visit.steps.iter().map(|&step| run.record.line(step)) {
            let count = rounds.entry(line).or_default();
            *count += 1;
            match most_rounds.iter_mut().find(|(known, _)| *known == line) {
                Some((_, most)) => *most = (*most).max(*count),
                None => most_rounds.push((line, 1)),
            }
        }
    }
    let is_loop = |(line, most): &(u32, usize)| {
        (FEWEST_ROUNDS..=MOST_ROUNDS).contains(most) && source.has_any(*line, &["for"])
    };
    most_rounds.into_iter().find(is_loop).map(|(line, _)| line)
}
