//! Finds the first false step. The file for each kind begins with the argument that makes it sure.
//!
//! A program that is right on a board has no false step there, whatever its variables held. For one that
//! is wrong, the judge's finding says which kinds are possible. Where none of them is shown by the record,
//! there is no finding.

mod answer;
mod describe;
mod dropped;
mod ending;
mod false_win;
mod lines;
mod origin;
mod plays_on;
mod stuck_marble;
mod watched_run;
mod weights;
mod writers;
mod wrong_count;
mod wrong_tilt;

pub use watched_run::WatchedRun;

use super::false_step::FalseStep;
use crate::debug::diagnosis::Ending;
use crate::judge::check::Finding;

pub fn first_false_step(watched: &WatchedRun) -> Option<FalseStep> {
    if watched.run.is_right() || watched.run.record.steps.is_empty() {
        return None;
    }
    match watched.run.ending {
        Ending::Crashed { .. } => {
            first_of(watched, &[wrong_tilt::find, wrong_tilt::before_crash, ending::crash, ending::stuck])
        }
        Ending::TimedOut if watched.baseline.strays_harmlessly => ending::stuck(watched),
        Ending::TimedOut => first_of(watched, &[wrong_tilt::find, ending::stuck]),
        Ending::Exited if watched.run.record.is_cut && watched.run.verdict.finding == Finding::NoOutput => {
            ending::stuck(watched)
        }
        Ending::Exited if !watched.is_answer_wrong() => None,
        // Its stray states may do no harm here either, so a wrong limit is the surer finding.
        Ending::Exited if watched.baseline.strays_harmlessly => first_of(
            watched,
            &[wrong_count::past_limit, wrong_count::gives_up_early, wrong_tilt::find, in_true_states],
        ),
        Ending::Exited => first_of(watched, &[wrong_tilt::find, in_true_states]),
    }
}

/// Looks for one kind of false step.
type Finder = fn(&WatchedRun) -> Option<FalseStep>;

fn first_of(watched: &WatchedRun, finders: &[Finder]) -> Option<FalseStep> {
    finders.iter().find_map(|find| find(watched))
}

/// For a program that was not seen to leave the states that the rules give.
fn in_true_states(watched: &WatchedRun) -> Option<FalseStep> {
    let finders: &[Finder] = match watched.run.verdict.finding {
        Finding::MissedAnswer { .. } => &[
            wrong_count::miscounted,
            wrong_count::gives_up_early,
            wrong_tilt::from_wrong_state,
            dropped::find,
        ],
        Finding::WrongCount { fewest, tilts } if tilts > fewest => {
            &[wrong_count::miscounted, wrong_tilt::from_wrong_state, dropped::find]
        }
        Finding::WrongCount { .. } | Finding::NoAnswerExists { .. } | Finding::TooLong { .. } => &[
            wrong_tilt::from_wrong_state,
            wrong_tilt::into_win,
            false_win::seen,
            wrong_count::past_limit,
            wrong_count::miscounted,
            false_win::inferred,
        ],
        Finding::Loses { .. } | Finding::RedStays | Finding::BallsLeft { .. } => {
            &[wrong_tilt::from_wrong_state, false_win::seen, false_win::in_letters]
        }
        _ => &[],
    };
    first_of(watched, finders)
}
