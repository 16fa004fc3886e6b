//! A wrong count: the program finds a true win and prints the wrong thing for it, or stops short of it.
//!
//! The win is past the limit if the program prints exactly the number of tilts that the board takes with
//! no limit, or a sequence that wins and is too long. It is miscounted if the program is seen to take a
//! shortest win, or its search ends at one, and it prints another number. The program gives up early if it
//! is right on the samples, and misses an answer although it follows it to within a tilt or two of the
//! limit. If its record was cut, a missed answer of exactly ten tilts is enough: a search that long keeps no
//! table of seen states that could have dropped one.

use super::{WatchedRun, lines};
use crate::debug::watch::false_step::{FalseStep, Reason};
use crate::debug::watch::record::steps_until;
use crate::debug::watch::shortest::Shortest;
use crate::debug::watch::visits::Visit;
use crate::judge::check::Finding;
use crate::judge::{Problem, TILT_LIMIT};

/// A limit that is written wrongly is short by no more than this.
const MOST_TILTS_SHORT: u32 = 2;

/// The visit at which the program takes a shortest win, and the step at which it does.
fn shortest_win<'a>(watched: &'a WatchedRun) -> Option<(&'a Visit, usize)> {
    let shortest = watched.shortest.as_ref()?;
    let is_shortest =
        |visit: &&Visit| shortest.has(&visit.state, visit.tilts) && visit.can_win(watched.grid());
    let mut winning = watched.visits.all.iter().filter(is_shortest);
    if let Some(taken) = winning.find_map(|visit| Some((visit, watched.win_taken(visit)?))) {
        return Some(taken);
    }
    let (index, step) = watched.answer_given()?;
    let visit = watched.visit(index);
    is_shortest(&visit).then_some((visit, step))
}

/// Whether the program's answer comes from the true shortest one, on a board that needs too many tilts.
fn has_found(watched: &WatchedRun, shortest: &Shortest) -> bool {
    if watched.problem != Problem::Possible {
        return watched.printed_count() == Some(shortest.tilts);
    }
    // With no count printed, the win must be seen, or be just past the limit of a search too long to follow.
    let is_just_past = shortest.tilts == TILT_LIMIT + 1 && watched.run.record.is_cut;
    watched.baseline.is_never_wrong && (is_just_past || shortest_win(watched).is_some())
}

pub fn past_limit(watched: &WatchedRun) -> Option<FalseStep> {
    let moves = match (&watched.run.verdict.finding, &watched.shortest) {
        (Finding::TooLong { .. }, _) => watched.run.verdict.moves.clone()?,
        (Finding::NoAnswerExists { .. }, Some(shortest))
            if shortest.tilts > TILT_LIMIT && has_found(watched, shortest) =>
        {
            shortest.moves(watched.grid(), &watched.run.start)
        }
        _ => return None,
    };
    let mut found = watched.false_step_in(Reason::PastLimit, &moves)?;
    let mut at_win = Vec::new();
    if let Some((visit, step)) = shortest_win(watched) {
        found.step = step;
        at_win = lines::latest(watched, steps_until(&visit.steps, step));
    }
    let win_test = at_win.iter().copied().find(|&line| watched.source.is_test(line));
    let limit = lines::first(3, lines::of_limit(watched));
    let others = [win_test, lines::first_count(watched), at_win.first().copied()];
    found.lines = watched.marked(limit.into_iter().chain(others.into_iter().flatten()));
    Some(found)
}

pub fn miscounted(watched: &WatchedRun) -> Option<FalseStep> {
    let (visit, step) = shortest_win(watched)?;
    let shortest = watched.shortest.as_ref()?;
    let counted = watched.printed_count();
    let moves = shortest.moves(watched.grid(), &watched.run.start);
    let at_win = lines::first(2, lines::latest(watched, steps_until(&visit.steps, step)));
    let after = lines::first(2, lines::since(watched, step));
    let counting = lines::first_count(watched).into_iter().chain(lines::counting(watched)).collect();
    let (reason, marked) = match counted {
        Some(_) => (Reason::Miscounted, [at_win, counting, after]),
        None if shortest.tilts == TILT_LIMIT => {
            (Reason::GivesUpEarly, [lines::of_limit(watched), counting, at_win])
        }
        None => return None,
    };
    Some(FalseStep {
        lines: watched.marked(marked.concat()),
        step,
        counted,
        ..watched.false_step_in(reason, &moves)?
    })
}

pub fn gives_up_early(watched: &WatchedRun) -> Option<FalseStep> {
    let has_missed = matches!(watched.run.verdict.finding, Finding::MissedAnswer { .. });
    if !has_missed || !watched.baseline.is_never_wrong || watched.problem.limit().is_none() {
        return None;
    }
    let shortest = watched.shortest.as_ref().filter(|shortest| is_stopped_by_limit(watched, shortest))?;
    let limit = lines::of_limit(watched);
    let step = (0..=watched.last_step()).rfind(|&step| limit.contains(&watched.line(step)))?;
    let marked = lines::first(4, limit).into_iter().chain(lines::first_count(watched));
    let moves = shortest.moves(watched.grid(), &watched.run.start);
    Some(FalseStep {
        lines: watched.marked(marked),
        step,
        ..watched.false_step_in(Reason::GivesUpEarly, &moves)?
    })
}

fn is_stopped_by_limit(watched: &WatchedRun, shortest: &Shortest) -> bool {
    // The number of the last tilt that is tried from any state, and from one on a shortest answer.
    let searched = || watched.visits.all.iter().filter(|visit| visit.is_searched());
    let on_way = searched().filter(|visit| shortest.has(&visit.state, visit.tilts));
    let Some(last_tilt) = searched().map(|visit| visit.tilts + 1).max() else { return false };
    let Some(last_on_way) = on_way.map(|visit| visit.tilts + 1).max() else { return false };

    let stops_near_limit = last_tilt < shortest.tilts && last_tilt + MOST_TILTS_SHORT >= TILT_LIMIT;
    if !watched.run.record.is_cut {
        // If the search lost the way before it came near the limit, the limit is not to blame.
        let keeps_to_way = last_tilt <= last_on_way + 1;
        return stops_near_limit && keeps_to_way || last_on_way == TILT_LIMIT;
    }
    // A search of a maze that is seen to try a tenth tilt has missed the answer in some other way.
    if watched.problem == Problem::Maze && last_tilt >= TILT_LIMIT {
        return false;
    }
    shortest.tilts == TILT_LIMIT || watched.visits.is_recursive && stops_near_limit
}
