//! A dropped state or a missed win: the program leaves every shortest answer unfinished.
//!
//! Take the last state on a shortest answer that the program went on from after the fewest tilts. Then it
//! went on from no next state of that answer in time. If that next state is the win, the win was missed,
//! and otherwise the state was dropped. A record that was cut shows this only if the search has passed the
//! point: the call has returned, or a search by levels has got two levels further.

use super::weights::{FAIR, GOOD, LineWeights, MILD, STRONG, VERY_STRONG, WEAK};
use super::{WatchedRun, lines};
use crate::board::Direction;
use crate::debug::watch::attempts::result_step;
use crate::debug::watch::false_step::{FalseStep, Reason};
use crate::debug::watch::placement::Placement;
use crate::debug::watch::visits::Visit;
use crate::judge::TILT_LIMIT;
use std::cmp::Reverse;

/// A loop over the directions is left in this many steps at the end of a visit.
const STEPS_TO_LEAVE_LOOP: usize = 6;
/// A program tests for a win within this many steps of having it.
const STEPS_TO_TEST_WIN: usize = 8;

pub fn find(watched: &WatchedRun) -> Option<FalseStep> {
    if watched.baseline.strays_often {
        return None;
    }
    let shortest = watched.shortest.as_ref()?;
    let is_on_time = |visit: &Visit| visit.is_searched() && shortest.has(&visit.state, visit.tilts);
    let on_time = watched.visits.all.iter().enumerate().filter(|(_, visit)| is_on_time(visit));
    let (from, visit) = on_time.min_by_key(|(_, visit)| Reverse(visit.tilts))?;
    if watched.run.record.is_cut && !has_passed(watched, visit) {
        return None;
    }
    let (tilt, after) = shortest.onward(watched.grid(), &visit.state, visit.tilts)?;
    let mut found = if after.is_playing() {
        dropped(watched, from, tilt, &after)
    } else {
        missed_win(watched, from, tilt, &after)?
    };
    // Within a tilt of the limit, the limit is the likeliest reason.
    if found.tilts + 1 >= TILT_LIMIT {
        found.lines =
            watched.marked(lines::first(2, lines::of_limit(watched)).into_iter().chain(found.lines));
    }
    Some(found)
}

/// Whether the search is done with a visit, and with the states that come of it.
fn has_passed(watched: &WatchedRun, visit: &Visit) -> bool {
    if watched.visits.is_recursive {
        let mut open = watched.visits.ancestry(watched.visits.owner(watched.last_step()));
        return open.all(|open| watched.visit(open).state != visit.state);
    }
    watched.visits.is_by_levels() && watched.visits.all.iter().any(|later| later.tilts > visit.tilts + 1)
}

/// The lines of the attempt at a tilt whose true result the program does not go on from.
fn weigh_attempt<'a>(
    watched: &'a WatchedRun,
    from: usize,
    tilt: Direction,
    due: &Placement,
) -> LineWeights<'a> {
    let visit = watched.visit(from);
    let Some(steps) = watched.attempt_at(from, tilt) else {
        let last_steps = &visit.steps[visit.steps.len().saturating_sub(STEPS_TO_LEAVE_LOOP)..];
        let mut weights = LineWeights::among(watched, last_steps);
        weights.add_last_tests(STRONG);
        weights.add(VERY_STRONG, watched.attempts.loop_line);
        weights.add(FAIR, lines::direction_tables(watched));
        return weights;
    };
    let mut weights = LineWeights::among(watched, steps);
    let is_one_attempt = steps.len() < visit.steps.len();
    let result = watched.next.and_then(|next| result_step(watched.run, steps, next));
    match watched.next.zip(result) {
        _ if !is_one_attempt => weights.add(WEAK, lines::direction_tables(watched)),
        Some((next, step)) if !next.reading.holds(watched.run, step, due) => {
            weights.add_writers(&next.reading, step, due);
            weights.add_last_tests(MILD);
            weights.add_order_tests(&visit.state, Some(tilt));
            weights.discount_bookkeeping();
        }
        _ => weights.add_last_tests(STRONG),
    }
    weights
}

/// The steps at which the program has a state: as its own visit, or else in the next state's slots.
fn steps_holding(watched: &WatchedRun, from: usize, tilt: Direction, state: &Placement) -> Vec<usize> {
    let visit = watched.visit(from);
    let taken_up =
        watched.visits.all.iter().find(|other| other.state == *state && other.tilts == visit.tilts + 1);
    if let Some(taken_up) = taken_up {
        return taken_up.steps.clone();
    }
    let Some(next) = watched.next else { return Vec::new() };
    let attempt = watched.attempt_at(from, tilt).unwrap_or_default();
    let in_call = attempt.iter().copied().filter(|&step| watched.depth(step) == watched.depth(attempt[0]));
    // The last attempt runs on past the loop, where the slots may be out of scope.
    let in_scope = |step: &usize| next.reading.spots(watched.run, *step).is_some();
    let steps: Vec<usize> = in_call.skip(1).filter(in_scope).collect();
    let holds = |step: &usize| next.reading.holds(watched.run, *step, state);
    let stretches = steps.chunk_by(|a, b| holds(a) == holds(b)).filter(|stretch| holds(&stretch[0]));
    // A marble may roll through the state, so only what the slots are left with counts.
    let is_kept = |stretch: &&[usize]| attempt.len() == visit.steps.len() || stretch.last() == steps.last();
    stretches.filter(is_kept).max_by_key(|stretch| stretch.len()).unwrap_or_default().to_vec()
}

fn dropped(watched: &WatchedRun, from: usize, tilt: Direction, state: &Placement) -> FalseStep {
    let holding = steps_holding(watched, from, tilt, state);
    let Some(&reached) = holding.first() else {
        let lines = weigh_attempt(watched, from, tilt, state).lines();
        return FalseStep { lines, ..watched.false_step_at(Reason::NeverReached, from, Some(tilt)) };
    };
    // A state that was queued and never taken up was lost when the search ended.
    let queues = |line: u32| watched.source.is_queueing(line) && !watched.source.is_test(line);
    let is_queued = !watched.visits.is_recursive && holding.iter().any(|&step| queues(watched.line(step)));
    let is_taken_up = watched.visits.all.iter().any(|visit| visit.state == *state);
    let steps = match watched.visits.all.last() {
        Some(last) if is_queued && !is_taken_up && !last.is_expanded => &last.steps,
        _ => &holding,
    };
    let tests = lines::latest_tests(watched, steps);
    let step =
        steps.iter().copied().rfind(|&step| Some(&watched.line(step)) == tests.first()).unwrap_or(reached);
    let table = lines::sharing_table(watched, watched.line(step));
    let marked = [vec![watched.line(step)], lines::first(3, table), tests, lines::latest(watched, steps)];
    let expanded = watched.visits.all.iter().filter(|visit| visit.state == *state && visit.is_expanded);
    let later = expanded.map(|visit| visit.tilts).min();
    let reason = if later.is_some() { Reason::ReachedLater } else { Reason::TurnedDown };
    FalseStep {
        lines: watched.marked(marked.concat()),
        step,
        reached_line: Some(watched.line(reached)),
        counted: later,
        ..watched.false_step_at(reason, from, Some(tilt))
    }
}

fn missed_win(watched: &WatchedRun, from: usize, tilt: Direction, won: &Placement) -> Option<FalseStep> {
    if watched.win_taken(watched.visit(from)).is_some() {
        return None;
    }
    let held = steps_holding(watched, from, tilt, won);
    let mut weights = weigh_attempt(watched, from, tilt, won);
    weights.add_hole_tests(GOOD);
    weights.add(STRONG, lines::latest_tests(watched, &held[..held.len().min(STEPS_TO_TEST_WIN)]));
    Some(FalseStep {
        lines: weights.lines(),
        step: held.first().copied().unwrap_or(watched.visit(from).step),
        ..watched.false_step_at(Reason::WinNotTaken, from, Some(tilt))
    })
}
