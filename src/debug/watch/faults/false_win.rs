//! A false win: the program claims a win that the rules do not give.
//!
//! It is seen if the line that takes a win runs at a state from which no tilt wins. If that line is not
//! known, it is inferred: the program printed a number below the fewest, and it went on from a state after
//! one tilt less, from which red falls with blue, or its search ended at a state that far from the start.

use super::origin::Origin;
use super::weights::{FAIR, LineWeights, STRONG};
use super::{WatchedRun, lines, plays_on, writers, wrong_tilt};
use crate::board::Direction;
use crate::debug::watch::false_step::{FalseStep, Reason};
use crate::debug::watch::misplaced::likeliest_tilt;
use crate::debug::watch::record::steps_until;
use crate::debug::watch::visits::Visit;
use crate::judge::TILT_LIMIT;

pub fn seen(watched: &WatchedRun) -> Option<FalseStep> {
    let mut cannot_win =
        watched.visits.all.iter().enumerate().filter(|(_, visit)| !visit.can_win(watched.grid()));
    let (index, step) = cannot_win.find_map(|(index, visit)| Some((index, watched.win_taken(visit)?)))?;
    claimed_at(watched, index, step)
}

pub fn inferred(watched: &WatchedRun) -> Option<FalseStep> {
    if let Some((index, step)) = watched.answer_given() {
        let visit = watched.visit(index);
        if visit.can_win(watched.grid()) {
            return None;
        }
        if is_claim(watched, visit) {
            let found = claimed_at(watched, index, step)?;
            // A search that merely ends at a state has claimed nothing there, if it is right on the samples.
            let is_sure = watched.answer_set().is_some() || !watched.baseline.is_never_wrong;
            return (is_sure || found.reason != Reason::BlueFalls).then_some(found);
        }
    }
    // If the line that takes a win is known, a false win would have been seen.
    if watched.baseline.win_line.is_some() {
        return None;
    }
    at_double_fall(watched)
}

/// Whether a visit cannot win, and yet a win there would give the count that was printed.
fn fits_false_count(watched: &WatchedRun, visit: &Visit) -> bool {
    let tilts = visit.tilts + u32::from(visit.is_expanded);
    watched.printed_count().is_none_or(|printed| printed == tilts) && !visit.can_win(watched.grid())
}

/// Whether the answer is a claim about this state. With no fall in sight it may be just a default value.
fn is_claim(watched: &WatchedRun, visit: &Visit) -> bool {
    let has_fall = visit.state.successors(watched.grid()).iter().any(|(_, after)| !after.is_playing());
    let is_within_limit = watched.printed_count().is_some_and(|tilts| tilts <= TILT_LIMIT);
    fits_false_count(watched, visit) && (has_fall || is_within_limit)
}

/// The first tilt that drops both marbles and would give the count that was printed.
fn at_double_fall(watched: &WatchedRun) -> Option<FalseStep> {
    let drops_both =
        |visit: &Visit| visit.is_expanded && visit.state.tilt_dropping_both(watched.grid()).is_some();
    let index =
        watched.visits.all.iter().position(|visit| fits_false_count(watched, visit) && drops_both(visit))?;
    let tilt = watched.visit(index).state.tilt_dropping_both(watched.grid())?;
    let attempt = watched.attempt_at(index, tilt)?;
    let found = claimed_at(watched, index, *attempt.last()?)?;
    // The samples must bear the suspicion out, unless the program is seen to leave blue behind this time.
    (found.got.is_some() || watched.baseline.may_win_with_blue_out()).then_some(found)
}

/// The false step behind a win that is claimed at a step of a visit.
fn claimed_at(watched: &WatchedRun, index: usize, step: usize) -> Option<FalseStep> {
    let visit = watched.visit(index);
    if visit.is_played_on() {
        return plays_on::after_end(watched, index);
    }
    // A program either takes a state up and then finds it won, or finds the win while it tilts the one before.
    let (from, tilt, made) = match visit.parent {
        Some(parent) if !visit.is_expanded => (parent, visit.tilt, Origin::step_of(watched, index)),
        _ => (index, tilt_claimed(watched, visit, step), step),
    };
    let before = &watched.visit(from).state;
    let drops_blue =
        |&tilt: &Direction| before.blue.is_some() && before.tilted(watched.grid(), tilt).blue.is_none();
    let losing_tilt = tilt.filter(drops_blue);
    if let Some(found) = losing_tilt.and_then(|tilt| wrong_tilt::leaves_blue(watched, from, tilt, made)) {
        return Some(found);
    }
    if !before.is_playing() {
        return None;
    }
    let mut weights = LineWeights::among(watched, watched.attempt_until(from, made));
    weights.add(STRONG, lines::first(2, lines::latest_tests(watched, steps_until(&visit.steps, step))));
    weights.add_hole_tests(FAIR);
    weights.add_order_tests(before, tilt);
    weights.add(FAIR, writers::of_flag(watched, step));
    weights.discount_bookkeeping();
    let reason = if losing_tilt.is_some() { Reason::BlueFalls } else { Reason::NotOut };
    Some(FalseStep { lines: weights.lines(), step, ..watched.false_step_at(reason, from, tilt) })
}

/// The tilt that drops both marbles, or else the one that best fits the next state's slots.
fn tilt_claimed(watched: &WatchedRun, visit: &Visit, step: usize) -> Option<Direction> {
    if let Some(tilt) = visit.state.tilt_dropping_both(watched.grid()) {
        return Some(tilt);
    }
    let next = watched.next.filter(|next| next.reading.changed(watched.run, step) > visit.step)?;
    let got = next.reading.spots(watched.run, step).filter(|got| *got != visit.state)?;
    Some(likeliest_tilt(watched.grid(), &visit.state, &got.without_fallen(watched.grid())))
}

/// The printed sequence does not win, though the search was seen to take a true win of that length.
pub fn in_letters(watched: &WatchedRun) -> Option<FalseStep> {
    let printed = watched.run.verdict.moves.as_ref()?;
    let last = watched.visits.all.last().filter(|_| !watched.run.record.is_cut);
    let taken = watched.visits.all.iter().find(|visit| watched.win_taken(visit).is_some()).or(last)?;
    if !taken.can_win(watched.grid()) {
        return inferred(watched);
    }
    let mut state = watched.run.start.clone();
    let ends_game = |tilt: &Direction| {
        state = state.tilted(watched.grid(), *tilt);
        !state.is_playing()
    };
    let played = printed.iter().position(ends_game).map_or(printed.len(), |last| last + 1);
    let letters = watched.source.lines().filter(|&line| watched.source.names_direction(line));
    let marked = letters.take(3).chain(lines::direction_tables(watched)).chain(lines::of_search(watched));
    Some(FalseStep {
        lines: watched.marked(marked),
        ..watched.false_step_in(Reason::WrongLetters, &printed[..played])?
    })
}
