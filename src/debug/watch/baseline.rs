//! What a program does on the samples that it gets right, and so what is no fault in it.

use super::judged_run::JudgedRun;
use super::shortest::Shortest;
use super::visits::{Visit, Visits};
use crate::judge::TILT_LIMIT;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// One win could be chance, so nothing is learnt from fewer samples that are won.
const FEWEST_WINS: usize = 2;

#[derive(Debug)]
pub struct Baseline {
    /// Whether it is right on each sample whose record was not cut.
    pub is_never_wrong: bool,
    /// The line that takes a win: it runs at the win on every sample, and never at another state.
    pub win_line: Option<u32>,
    /// Whether it is never wrong, and yet goes on from some stray states.
    pub strays_harmlessly: bool,
    /// Whether over a third of its states are such strays. Then the slots are not whole states: a marble may
    /// be rolling through them.
    pub strays_often: bool,
    /// Whether it takes up stray states that look like wins, and is still right.
    pub has_harmless_stray_wins: bool,
    /// Whether it goes on from a game that is over, on a sample that it seems to get right.
    pub plays_on_harmlessly: bool,
    /// Whether it meets a tilt that drops both marbles before any true win, and is still right.
    refuses_double_falls: bool,
}

impl Baseline {
    pub fn learn(samples: &[(&JudgedRun, &Visits)]) -> Self {
        let is_never_wrong = samples.iter().all(|(run, _)| run.record.is_cut || run.is_right());
        let right_wins = samples.iter().filter(|(run, _)| run.is_right() && run.claims_answer()).count();
        let (mut strays, mut states) = (0, 0);
        for (run, visits) in samples {
            let distinct: FxHashSet<_> = visits.all.iter().map(|visit| &visit.state).collect();
            strays += visits.strays(&run.start);
            states += distinct.len();
        }
        let plays_on_harmlessly = samples.iter().any(|(run, visits)| {
            let seems_right = run.is_right() || run.record.is_cut && is_never_wrong;
            seems_right && visits.all.iter().any(Visit::is_played_on)
        });
        let has_harmless_stray_wins = samples
            .iter()
            .any(|(run, visits)| run.is_right() && visits.all.iter().any(|visit| visit.is_stray_win(run)));
        Self {
            is_never_wrong,
            win_line: win_line(samples),
            strays_harmlessly: is_never_wrong && strays > 0,
            strays_often: is_never_wrong && right_wins >= FEWEST_WINS && 3 * strays > states,
            has_harmless_stray_wins,
            plays_on_harmlessly,
            refuses_double_falls: samples.iter().any(|(run, visits)| refuses_double_fall(run, visits)),
        }
    }

    pub fn may_win_with_blue_out(&self) -> bool {
        !self.is_never_wrong && !self.refuses_double_falls
    }
}

fn refuses_double_fall(run: &JudgedRun, visits: &Visits) -> bool {
    let fewest = Shortest::find(run.grid(), &run.start).map_or(TILT_LIMIT, |shortest| shortest.tilts);
    let mut sooner = visits.all.iter().filter(|visit| visit.is_expanded && visit.tilts + 1 < fewest);
    run.is_right() && sooner.any(|visit| visit.state.tilt_dropping_both(run.grid()).is_some())
}

fn win_line(samples: &[(&JudgedRun, &Visits)]) -> Option<u32> {
    let mut elsewhere = BTreeSet::new();
    // For each sample that is won, the lines that ran at a state that can win.
    let mut at_wins: Vec<Vec<u32>> = Vec::new();
    for (run, visits) in samples.iter().filter(|(run, _)| run.is_right() || run.record.is_cut) {
        let mut at_win = Vec::new();
        for (step, owner) in visits.owners.iter().enumerate() {
            let line = run.record.line(step);
            if owner.is_some_and(|owner| visits.all[owner].can_win(run.grid())) {
                at_win.push(line);
            } else {
                elsewhere.insert(line);
            }
        }
        // A record that was cut may end before the win is taken, so it must show a line of its own there.
        let has_own_line = at_win.iter().any(|line| !elsewhere.contains(line));
        if has_own_line || run.is_right() && !at_win.is_empty() {
            at_wins.push(at_win);
        }
    }
    if at_wins.len() < FEWEST_WINS {
        return None;
    }
    let mut met = BTreeSet::new();
    let in_order_of_first_run = at_wins[0].iter().filter(|line| met.insert(**line));
    let only_at_wins = in_order_of_first_run.filter(|line| !elsewhere.contains(line));
    let at_every_win = only_at_wins.filter(|line| at_wins.iter().all(|lines| lines.contains(line)));
    at_every_win.last().copied()
}
