//! A wrong tilt: the program goes on from a state that no tilt of its earlier states gives.
//!
//! Only a state that it goes on from counts, since a right program may work out anything and then turn it
//! down. A state with a fallen marble counts only if the program takes it for a win, since a fallen marble
//! may be parked anywhere. A state that some tilt does give counts only if it is queued from another state,
//! in a program that otherwise queues each state from the right one.

use super::origin::Origin;
use super::plays_on::PlayingOn;
use super::weights::{FAINT, FAIR, LineWeights};
use super::{WatchedRun, plays_on};
use crate::board::Direction;
use crate::debug::watch::false_step::{FalseStep, Reason};
use crate::debug::watch::misplaced::{likeliest_tilt, misplaced};
use crate::debug::watch::misplaced_ball;
use crate::debug::watch::placement::Placement;
use crate::debug::watch::spot::Spot;
use crate::debug::watch::visits::Visit;
use crate::rules::Piece;
use rustc_hash::FxHashSet;

/// Finding where a state was made is slow, so it is done for no more than this many.
const STATES_TO_TRACE: usize = 60;

pub fn find(watched: &WatchedRun) -> Option<FalseStep> {
    if watched.baseline.strays_often {
        return None;
    }
    let playing_on = PlayingOn::find(watched);
    let is_stray = |&index: &usize| watched.visit(index).is_stray(&watched.run.start);
    let stray = (0..watched.visits.all.len()).filter(is_stray).find(|&index| !playing_on.excuses(index))?;
    match playing_on.ends[stray] {
        Some(end) => plays_on::after_end(watched, end),
        None => into_state(watched, &Origin::of(watched, stray)?, &watched.visit(stray).state),
    }
}

/// The program crashes on balls that no tilt gives, as when it looks up one that is in a wall.
pub fn before_crash(watched: &WatchedRun) -> Option<FalseStep> {
    if watched.run.record.is_cut || watched.baseline.strays_harmlessly {
        return None;
    }
    let last = watched.visits.owner(watched.last_step())?;
    let Visit { state, tilt, .. } = watched.visit(last);
    if state.balls.is_empty() || tilt.is_some() || *state == watched.run.start {
        return None;
    }
    into_state(watched, &Origin::of(watched, last)?, state)
}

/// The program claims a win, and took up a state in which red is out, though no tilt gives it.
pub fn into_win(watched: &WatchedRun) -> Option<FalseStep> {
    let is_claimed =
        |visit: &Visit| watched.win_taken(visit).is_some() || !watched.baseline.has_harmless_stray_wins;
    let stray =
        watched.visits.all.iter().position(|visit| visit.is_stray_win(watched.run) && is_claimed(visit))?;
    let origin = Origin::of(watched, stray).filter(|origin| origin.before(watched).is_playing())?;
    into_state(watched, &origin, &watched.visit(stray).state)
}

/// The program queues a true state from one that does not lead to it.
pub fn from_wrong_state(watched: &WatchedRun) -> Option<FalseStep> {
    if watched.next.is_none() || watched.baseline.strays_often {
        return None;
    }
    let playing_on = PlayingOn::find(watched);
    let mut met = FxHashSet::from_iter([&watched.run.start]);
    let visits = watched.visits.all.iter().enumerate().filter(|(index, _)| !playing_on.excuses(*index));
    let new = visits.filter(|(_, visit)| visit.is_searched() && met.insert(&visit.state));
    let made = new
        .take(STATES_TO_TRACE)
        .filter_map(|(index, visit)| Some((Origin::of(watched, index)?, &visit.state)));
    let (right, wrong): (Vec<_>, Vec<_>) =
        made.partition(|(origin, state)| origin.before(watched).tilt_to(watched.grid(), state).is_some());
    // If over a third seem wrong, it is likelier that their origins were misread.
    if right.len() < 2 * wrong.len() {
        return None;
    }
    let (origin, state) = wrong.first()?;
    if origin.before(watched).is_playing() {
        into_state(watched, origin, state)
    } else if playing_on.is_to_blame {
        plays_on::after_end(watched, origin.from)
    } else {
        None
    }
}

/// A win is claimed at `step`, in a tilt that drops both marbles, while the slots have blue short of the hole.
pub fn leaves_blue(watched: &WatchedRun, from: usize, tilt: Direction, step: usize) -> Option<FalseStep> {
    let reading = &watched.next?.reading;
    let is_in_scope = |&step: &usize| reading.spots(watched.run, step).is_some();
    let step = watched.attempt_until(from, step).iter().copied().rfind(is_in_scope)?;
    let held = reading.state(watched.run, step)?;
    let blue = held.blue?;
    // Some programs stop a marble beside the hole and set a flag, and some never move one that falls.
    let is_beside_hole = |spot: Spot| spot.ahead(tilt, 1).is_hole(watched.grid());
    let fails_samples = !watched.baseline.is_never_wrong;
    let slots_show_falls =
        held.red.is_none_or(|red| is_beside_hole(red) && watched.attempts.rolls_by_cells && fails_samples);
    let blue_may_be_flagged = is_beside_hole(blue) && (held.red.is_some() || !fails_samples);
    if !slots_show_falls || blue_may_be_flagged {
        return None;
    }
    let got = Placement::of_marbles(None, Some(blue));
    let fault = misplaced(watched.grid(), &watched.visit(from).state, tilt, &got);
    let is_short = fault == (Piece::Blue, Reason::StopsShort);
    is_short.then(|| in_tilt(watched, &Origin { from, step, reading }, tilt, &got))
}

/// The false step that made a state, unless a tilt does give it.
fn into_state(watched: &WatchedRun, origin: &Origin, got: &Placement) -> Option<FalseStep> {
    let before = origin.before(watched);
    if !before.is_playing() || before.tilt_to(watched.grid(), got).is_some() {
        return None;
    }
    Some(in_tilt(watched, origin, likeliest_tilt(watched.grid(), before, got), got))
}

fn in_tilt(watched: &WatchedRun, origin: &Origin, tilt: Direction, got: &Placement) -> FalseStep {
    let before = origin.before(watched);
    let due = before.tilted(watched.grid(), tilt);
    // A marble that should not have fallen is shown where the slots have it, on the hole or off the board.
    let spots = origin.reading.spots(watched.run, origin.step).unwrap_or_default();
    let red = got.red.or(spots.red.filter(|_| due.red.is_some()));
    let blue = got.blue.or(spots.blue.filter(|_| due.blue.is_some()));
    let has_fall = !due.is_playing() || !got.is_playing();
    let got = &Placement { red, blue, balls: got.balls.clone() };
    let (piece, reason) = misplaced(watched.grid(), before, tilt, got);
    let mut weights = LineWeights::among(watched, watched.attempt_until(origin.from, origin.step));
    weights.add_writers(origin.reading, origin.step, &due);
    weights.add_last_tests(if reason == Reason::SameCell { FAIR } else { FAINT });
    if matches!(reason, Reason::StopsShort | Reason::GoesTooFar) {
        weights.add_order_tests(before, Some(tilt));
    }
    if reason == Reason::StopsShort {
        weights.add_roll_ends();
    }
    if has_fall {
        weights.add_hole_tests(FAIR);
    }
    weights.discount_bookkeeping();
    let lines = weights.lines();
    let writer = weights.writer.filter(|(line, _)| lines.first() == Some(line));
    FalseStep {
        step: origin.step,
        variable: writer.map(|(_, slot)| slot),
        lines,
        stops: watched.stops(got),
        got: Some(got.clone()),
        piece: Some(piece),
        ball: (piece == Piece::Ball).then(|| misplaced_ball::misplaced(watched.grid(), before, tilt, got).0),
        ..watched.false_step_at(reason, origin.from, Some(tilt))
    }
}
