//! A wrong tilt: a marble falls, and the program plays on with it.
//!
//! Many programs do so with a flag that keeps them from winning. It can only add wins, so it is not to blame
//! for an answer that is too large or missing. For one that is too small, a win must be seen to come of it,
//! unless the program's wins cannot be seen and it never plays on where it is right.

use super::origin::Origin;
use super::weights::{FAIR, LineWeights, STRONG};
use super::{WatchedRun, lines};
use crate::debug::diagnosis::Ending;
use crate::debug::watch::false_step::{FalseStep, Reason};
use crate::judge::check::Finding;
use crate::rules::Piece;

/// Finding where a state was made is slow, so it is done for no more than this many.
const STRAYS_TO_TRACE: usize = 60;
/// A program that tests a state for the hole does so in this many steps after it takes it up.
const STEPS_TO_TEST_HOLE: usize = 4;

pub struct PlayingOn {
    /// For each visit, the first one on the way to it at which the game was over.
    pub ends: Vec<Option<usize>>,
    /// Whether playing on can explain how the run went wrong.
    pub is_to_blame: bool,
}

impl PlayingOn {
    pub fn find(watched: &WatchedRun) -> Self {
        let ends = ends_before(watched);
        Self { is_to_blame: is_to_blame(watched, &ends), ends }
    }

    /// Whether a visit comes only of playing on, and that does no harm.
    pub fn excuses(&self, visit: usize) -> bool {
        !self.is_to_blame && self.ends[visit].is_some()
    }
}

fn ends_before(watched: &WatchedRun) -> Vec<Option<usize>> {
    let mut ends: Vec<Option<usize>> = Vec::new();
    let mut traced = 0;
    for (index, visit) in watched.visits.all.iter().enumerate() {
        let mut from = visit.parent;
        if from.is_none() && visit.is_stray(&watched.run.start) && traced < STRAYS_TO_TRACE {
            traced += 1;
            from = Origin::of(watched, index).map(|origin| origin.from);
        }
        let is_over = |from: &usize| !watched.visit(*from).state.is_playing();
        let earlier_end = from.and_then(|from| *ends.get(from)?);
        ends.push(earlier_end.or(from.filter(is_over)));
    }
    ends
}

fn is_to_blame(watched: &WatchedRun, ends: &[Option<usize>]) -> bool {
    let is_harmless = watched.baseline.plays_on_harmlessly;
    if !matches!(watched.run.ending, Ending::Exited) {
        return !is_harmless;
    }
    match watched.run.verdict.finding {
        Finding::MissedAnswer { .. } => return false,
        Finding::WrongCount { fewest, tilts } if tilts > fewest => return false,
        _ => {}
    }
    let answered = watched.answer_given().map(|(index, _)| index);
    let wins = |index: usize| answered == Some(index) || watched.win_taken(watched.visit(index)).is_some();
    let is_seen = (0..ends.len()).any(|index| ends[index].is_some() && wins(index));
    is_seen || !is_harmless && watched.baseline.win_line.is_none()
}

/// The program goes on from a game that is over, and the fallen marble comes back.
pub fn after_end(watched: &WatchedRun, index: usize) -> Option<FalseStep> {
    let is_over = |&earlier: &usize| !watched.visit(earlier).state.is_playing();
    let earlier_ends = watched.visits.ancestry(watched.visit(index).parent).take_while(is_over);
    let end = earlier_ends.last().unwrap_or(index);
    let visit = watched.visit(end);
    let from = visit.parent?;
    let made = Origin::step_of(watched, end);
    let first_steps = &visit.steps[..visit.steps.len().min(STEPS_TO_TEST_HOLE)];
    let mut weights = LineWeights::among(watched, watched.attempt_until(from, made));
    weights.add_hole_tests(STRONG);
    weights.add_last_tests(FAIR);
    weights.add(FAIR, [watched.line(made)]);
    weights.add(FAIR, lines::first(1, lines::of_hole(watched, first_steps)));
    Some(FalseStep {
        lines: weights.lines(),
        step: made,
        piece: Some(if visit.state.blue.is_none() { Piece::Blue } else { Piece::Red }),
        ..watched.false_step_at(Reason::PlaysOn, from, Some(visit.tilt?))
    })
}
