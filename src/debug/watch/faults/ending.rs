//! A program that crashes, or never ends.
//!
//! A crash is at the last step of a record that was not cut. A program is stuck if its record was cut and
//! ends in a few lines that repeat with no change, or in far more steps on one state than a tilt can take.
//! A search from a queue is also stuck if it has a table of seen states, and yet goes on from one state more
//! often than any such table would let it. A search that is only slow has no false step.

use super::{WatchedRun, lines, stuck_marble, writers};
use crate::board::Moves;
use crate::debug::diagnosis::Ending;
use crate::debug::watch::false_step::{FalseStep, Reason};
use crate::debug::watch::misplaced::why_impossible;
use crate::debug::watch::moment::View;
use crate::debug::watch::placement::Placement;
use crate::rules::Piece;
use rustc_hash::FxHashMap;

const STEPS_WITH_NO_CHANGE: usize = 100;
const STEPS_ON_ONE_STATE: usize = 5000;
/// A table that also tells apart each count and each last direction lets a state through 44 times.
const MOST_REPEATS: u32 = 50;

pub fn crash(watched: &WatchedRun) -> Option<FalseStep> {
    if watched.run.record.is_cut {
        return None;
    }
    let writers = lines::first(2, writers::of_line(watched, watched.last_step()));
    let lines = [vec![watched.line(watched.last_step())], writers, lines::since(watched, 0)].concat();
    Some(FalseStep { lines: watched.marked(lines), ..at_end(watched, Reason::Crashed) })
}

pub fn stuck(watched: &WatchedRun) -> Option<FalseStep> {
    let record = &watched.run.record;
    if !record.is_cut {
        return None;
    }
    let tail_start = record.steps.len().checked_sub(STEPS_WITH_NO_CHANGE)?;
    let is_unchanged = record.steps[tail_start..].iter().all(|step| !step.has_changes);
    if is_unchanged {
        let repeating = repeating_lines(watched, tail_start);
        let found = in_loop(watched, Reason::NothingChanges, &repeating);
        Some(with_stuck_marble(watched, found, &repeating))
    } else if !matches!(watched.run.ending, Ending::TimedOut) {
        None
    } else if record.ends_skipping || stays_on_one_state(watched) {
        Some(in_loop(watched, Reason::NeverEnds, &repeating_lines(watched, tail_start)))
    } else {
        repeats_state(watched)
    }
}

fn stays_on_one_state(watched: &WatchedRun) -> bool {
    let Some(last) = watched.visits.owner(watched.last_step()) else { return false };
    let on_last = watched.visits.owners.iter().rev().take_while(|&&owner| owner == Some(last));
    on_last.count() > STEPS_ON_ONE_STATE
}

/// The lines at the end of the record, the tests first.
fn repeating_lines(watched: &WatchedRun, tail_start: usize) -> Vec<u32> {
    let mut repeating = lines::since(watched, tail_start);
    repeating.sort_by_key(|&line| (!watched.source.is_test(line), line));
    repeating.push(watched.line(watched.last_step()));
    repeating
}

fn in_loop(watched: &WatchedRun, reason: Reason, repeating: &[u32]) -> FalseStep {
    let mut lines = watched.marked(repeating.iter().copied());
    // A loop may have nothing but bare lines, and the sentence has to name one.
    if lines.is_empty() {
        lines.push(watched.line(watched.last_step()));
    }
    FalseStep { lines, ..at_end(watched, reason) }
}

/// Adds the marble that the repeating lines work on, if that can be told.
fn with_stuck_marble(watched: &WatchedRun, mut found: FalseStep, repeating: &[u32]) -> FalseStep {
    let last = watched.visits.owner(watched.last_step()).map(|owner| watched.visit(owner));
    if let Some(visit) = last.filter(|visit| visit.state == found.before)
        && let Some((piece, spot)) = stuck_marble::find(watched, visit, repeating)
    {
        let got = found.got.get_or_insert_with(|| found.before.clone());
        if piece == Piece::Red {
            got.red = Some(spot);
        } else {
            got.blue = Some(spot);
        }
        found.piece = Some(piece);
        found.is_on_hole = spot.is_hole(watched.grid());
    }
    found
}

fn repeats_state(watched: &WatchedRun) -> Option<FalseStep> {
    let searching = lines::of_search(watched);
    let uses_table = |line: &u32| watched.source.uses_seen_table(*line);
    let table: Vec<u32> = searching.iter().copied().filter(uses_table).collect();
    let queueing: Vec<u32> = searching.into_iter().filter(|&line| watched.source.is_queueing(line)).collect();
    if watched.visits.is_recursive
        || !watched.visits.is_by_levels()
        || table.is_empty()
        || queueing.is_empty()
    {
        return None;
    }
    let mut repeats: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (index, visit) in watched.visits.all.iter().enumerate() {
        if visit.is_searched() {
            repeats.entry(&visit.state).or_default().push(index);
        }
    }
    let too_many = repeats.into_values().filter(|visits| visits.len() as u32 > MOST_REPEATS);
    // Of those states, it is the one that was repeated first, and it is shown at its second visit.
    let visits = too_many.min_by_key(|visits| visits[1])?;
    let elsewhere = watched.source.lines().filter(uses_table);
    Some(FalseStep {
        lines: watched.marked(table.into_iter().chain(lines::first(1, queueing)).chain(elsewhere)),
        counted: Some(visits.len() as u32),
        ..watched.false_step_at(Reason::RepeatsState, visits[1], None)
    })
}

/// Whether the game is still on, with no piece in a wall.
fn is_possible(watched: &WatchedRun, state: &Placement) -> bool {
    let mut pieces = state.red.iter().chain(&state.blue).chain(&state.balls);
    state.is_playing() && pieces.all(|&spot| why_impossible(watched.grid(), spot).is_none())
}

/// A false step at the last step of the record, shown from the last state on the way to it that is possible.
fn at_end(watched: &WatchedRun, reason: Reason) -> FalseStep {
    let step = watched.last_step();
    let owner = watched.visits.owner(step);
    let found =
        match watched.visits.ancestry(owner).find(|&visit| is_possible(watched, &watched.visit(visit).state))
        {
            Some(visit) => watched.false_step_at(reason, visit, None),
            None => watched.false_step(reason, &watched.run.start, Moves::default(), None),
        };
    let half_way = match owner {
        Some(visit) if reason != Reason::Crashed => stuck_marble::placement(watched, visit, step),
        _ => None,
    };
    let view =
        View { run: watched.run, visits: watched.visits, current: watched.current, next: watched.next };
    FalseStep { step, got: half_way.or_else(|| view.pieces(step)), ..found }
}
