//! Finds where a program keeps the current state: a line and a reading that give each one as it is taken up.
//!
//! When that line first runs, the reading holds the start, on every sample. It goes on to hold many states
//! that the rules reach, and few others. It also changes seldom, unlike slots that a marble rolls through,
//! or that mix two states. Values decide, so it does not matter what the axes are called.

use super::judged_run::JudgedRun;
use super::matching::{self, KnownState};
use super::reading::{Reading, Watchpoint};
use super::score::{Hits, Score};
use super::shape::Shape;
use super::visits::Visits;
use crate::judge::check::Finding;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const MOST_READINGS_A_LINE: usize = 6;
/// Fewer states than this, over all samples, could be chance.
const ENOUGH_STATES: usize = 4;
/// A record of no more steps has no room for a search.
const STEPS_WITHOUT_SEARCH: usize = 1500;
/// The percentage of the best coverage that a candidate needs at each of three stages. The bar starts low,
/// as the best may still be a false candidate that sees every cell of a roll.
const COVERAGE_BARS: [usize; 3] = [15, 30, 50];

struct Candidate {
    point: Watchpoint,
    score: Score,
}

/// With `picked`, only readings of those slots are tried, and the student's word is taken for them.
pub fn find(samples: &[JudgedRun], picked: Option<&[String]>) -> Option<Watchpoint> {
    let all = candidates(samples, picked);
    let never_searches = never_searches(samples);
    let moving = best_moving(&all, picked.is_some());
    // With no search to bear them out, names that are not built alike are too likely to be chance.
    let found = match moving.filter(|best| !(never_searches && best.point.reading.has_unlike_names())) {
        Some(best) => at_earliest_line(best, &all, samples),
        None if picked.is_some() || never_searches => best_still(&all)?,
        None => return None,
    };
    Some(found.point.clone())
}

/// Each line that runs on most samples, with each reading that holds the start when it first does.
fn candidates(samples: &[JudgedRun], picked: Option<&[String]>) -> Vec<Candidate> {
    let by_line: Vec<_> = samples.iter().map(|run| run.record.steps_by_line()).collect();
    let lines: BTreeSet<u32> = by_line.iter().flat_map(|lines| lines.keys().copied()).collect();
    let mut candidates = Vec::new();
    for line in lines {
        let steps = samples.iter().zip(&by_line);
        let hits: Hits = steps.filter_map(|(run, lines)| Some((run, &lines.get(&line)?[..]))).collect();
        if 2 * hits.len() <= samples.len() {
            continue;
        }
        for reading in readings_at_start(&hits, picked) {
            let score = Score::of(&reading, &hits);
            candidates.push(Candidate { point: Watchpoint { line, reading }, score });
        }
    }
    candidates
}

fn readings_at_start(hits: &Hits, picked: Option<&[String]>) -> Vec<Reading> {
    let starts: Vec<KnownState> =
        hits.iter().map(|(run, steps)| KnownState { run, step: steps[0], state: &run.start }).collect();
    let shapes = Shape::all(starts[0].run.grid().kind()).into_iter();
    let mut readings: Vec<Reading> =
        shapes.flat_map(|shape| matching::readings(shape, &starts, picked)).collect();
    let mut moving: BTreeSet<String> = readings.iter().flat_map(|reading| reading.slots.clone()).collect();
    moving.retain(|slot| ever_moves(slot, hits));
    let moving_slots = |reading: &Reading| reading.slots.iter().filter(|slot| moving.contains(*slot)).count();
    if picked.is_none() {
        // If the names are unlike and only some of the slots ever move, the others are a copy of the start.
        let partly_moves = |reading: &Reading| (1..reading.slots.len()).contains(&moving_slots(reading));
        readings.retain(|reading| !(reading.has_unlike_names() && partly_moves(reading)));
    }
    readings.sort_by_cached_key(|reading| (moving_slots(reading) == 0, reading.has_unlike_names()));
    readings.truncate(MOST_READINGS_A_LINE);
    readings
}

fn ever_moves(slot: &str, hits: &Hits) -> bool {
    hits.iter().any(|(run, steps)| run.slots.differs(slot, steps[0], steps.iter().copied()))
}

fn best_moving(all: &[Candidate], is_picked: bool) -> Option<&Candidate> {
    let [low_bar, middle_bar, high_bar] = COVERAGE_BARS;
    let mut left: Vec<&Candidate> = all.iter().filter(|one| one.score.states() >= ENOUGH_STATES).collect();
    keep_covering(&mut left, low_bar);
    if left.iter().any(|one| !one.point.reading.has_unlike_names()) {
        left.retain(|one| !one.point.reading.has_unlike_names());
    }
    if !is_picked {
        drop_rolls(&mut left, all);
    }
    keep_covering(&mut left, middle_bar);
    keep_seldom_changing(&mut left);
    keep_covering(&mut left, high_bar);
    left.into_iter().min_by_key(|Candidate { point, score }| {
        let signs = (
            score.strays_in_fifths(),
            score.is_late(),
            score.depth,
            score.changes_in_halves(),
            score.rewrites,
        );
        let tie_breaks = (Reverse(score.true_states), point.reading.unlikeness(), score.first_step);
        (signs, tie_breaks)
    })
}

/// Keeps those with at least this percentage of the best coverage.
fn keep_covering(left: &mut Vec<&Candidate>, percent: usize) {
    let best = left.iter().map(|one| one.score.coverage()).max().unwrap_or_default();
    left.retain(|one| 100 * one.score.coverage() >= percent * best);
}

/// Keeps those that change, for their coverage, at most about four times as often as the steadiest does.
fn keep_seldom_changing(left: &mut Vec<&Candidate>) {
    let rate_in_tenths = |one: &&Candidate| 10 * one.score.changes / one.score.coverage();
    let lowest = left.iter().map(rate_in_tenths).min().unwrap_or_default();
    left.retain(|one| rate_in_tenths(one) <= 4 * lowest + 10);
}

fn drop_rolls<'a>(left: &mut Vec<&'a Candidate>, all: &'a [Candidate]) {
    // A short search has fewer states than its own rolls, and so may have been dropped for its low coverage.
    if !left.is_empty() && left.iter().all(|one| is_in_roll(one, all)) {
        *left = all.iter().filter(|one| one.score.true_states > 0 && one.score.strays == 0).collect();
    }
    left.retain(|one| !is_in_roll(one, all));
}

/// Whether any of its slots are seen to roll at its line.
fn is_in_roll(one: &Candidate, all: &[Candidate]) -> bool {
    let is_own = |slot: &String| one.point.reading.slots.contains(slot);
    all.iter().any(|other| {
        other.point.line == one.point.line
            && other.score.is_rolling()
            && other.score.changes >= one.score.changes
            && other.point.reading.slots.iter().any(is_own)
    })
}

/// The same slots as soon as they are set, so that the tests which turn a state down count as its steps.
fn at_earliest_line<'a>(best: &'a Candidate, all: &'a [Candidate], samples: &[JudgedRun]) -> &'a Candidate {
    let is_earlier = |one: &&Candidate| {
        one.point.reading == best.point.reading
            && !one.score.is_late()
            && one.score.first_step < best.score.first_step
            && one.score.changes >= best.score.changes
    };
    let mut earlier: Vec<&Candidate> = all.iter().filter(is_earlier).collect();
    earlier.sort_by_key(|one| one.score.first_step);
    let has_strays =
        |one: &Candidate| samples.iter().any(|run| Visits::of(run, &one.point).strays(&run.start) > 0);
    // In a program that is right, states that only the earlier line sees must be ones that it turns down.
    let may_stray = !samples.iter().all(JudgedRun::is_right) || has_strays(best);
    let will_do = |one: &&Candidate| {
        samples.iter().all(|run| agree(run, one.point.line, &best.point)) && (may_stray || !has_strays(one))
    };
    earlier.into_iter().find(will_do).unwrap_or(best)
}

/// Whether each state at the later line is the one that was last at the earlier line, in the same call.
fn agree(run: &JudgedRun, earlier_line: u32, later: &Watchpoint) -> bool {
    let state = |step: usize| later.reading.state(run, step);
    let mut last_at_depth = BTreeMap::new();
    for (index, step) in run.record.steps.iter().enumerate() {
        if step.line == earlier_line {
            last_at_depth.insert(step.depth, index);
        }
        if step.line == later.line
            && last_at_depth.get(&step.depth).is_none_or(|&last| state(last) != state(index))
        {
            return false;
        }
    }
    true
}

/// Whether the program soon gives up on every sample, so that its state may never leave the start.
fn never_searches(samples: &[JudgedRun]) -> bool {
    let is_short = |run: &JudgedRun| run.record.steps.len() < STEPS_WITHOUT_SEARCH;
    let is_missed = |run: &JudgedRun| matches!(run.verdict.finding, Finding::MissedAnswer { .. });
    // One of the samples has no answer to miss.
    samples.iter().all(is_short) && samples.iter().filter(|run| !is_missed(run)).count() <= 1
}

/// Of those that only ever hold the start, the earliest inside a function with the most alike names.
fn best_still(all: &[Candidate]) -> Option<&Candidate> {
    let still = all.iter().filter(|one| one.score.changes == 0);
    still.min_by_key(|one| (one.score.depth == 0, one.point.reading.unlikeness(), one.score.first_step))
}
