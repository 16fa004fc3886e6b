//! What the failing boards share and the passing ones lack. It needs no model of the program.

use super::evidence::Observation;
use super::{Evidence, Trait};
use crate::judge::Problem;
use serde::Serialize;
use std::fmt;

/// A pattern is told only if chance would give it less often than one time in e to this power. A
/// hundred traits are tried, and many boards are near copies of each other, so the bar is high.
const LEAST_SURPRISE: f64 = 9.0;
/// Each later trait must do this much better than a plainer one to be told in its place.
const PLAINNESS: f64 = 1.08;
const FEWEST_ALIKE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Pattern {
    /// It fails on `wrong` of the `boards` that have the traits, and on `others_wrong` of the `others`.
    OnBoards {
        with: Trait,
        and: Option<Trait>,
        wrong: u32,
        boards: u32,
        others_wrong: u32,
        others: u32,
    },
    /// These are of all the `wrong` answers.
    OffBy {
        by: i32,
        wrong: u32,
    },
    TooHigh {
        wrong: u32,
    },
    TooLow {
        wrong: u32,
    },
    MissesAnswers {
        wrong: u32,
    },
    InventsAnswers {
        wrong: u32,
    },
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::OnBoards { with, and, wrong, boards, others_wrong, others } => {
                let share = if wrong == boards { "all".into() } else { format!("{wrong} of the") };
                let and = and.map(|second| format!(", and {second}")).unwrap_or_default();
                write!(f, "Wrong on {share} {boards} boards {with}{and}, ")?;
                match others_wrong {
                    0 => write!(f, "and right on the other {others}."),
                    _ => write!(f, "and on {others_wrong} of the other {others}."),
                }
            }
            Self::OffBy { by, wrong } => {
                let way = if by > 0 { "high" } else { "low" };
                write!(f, "All {wrong} wrong counts are too {way} by exactly {}.", by.abs())
            }
            Self::TooHigh { wrong } => {
                write!(f, "All {wrong} wrong answers are too high, or say there is none.")
            }
            Self::TooLow { wrong } => {
                write!(f, "All {wrong} wrong answers claim a win that is sooner than any real one.")
            }
            Self::MissesAnswers { wrong } => {
                write!(f, "All {wrong} wrong answers say there is none, where there is one.")
            }
            Self::InventsAnswers { wrong } => {
                write!(f, "All {wrong} wrong answers claim one where the problem counts none.")
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Split {
    wrong: u32,
    boards: u32,
    others_wrong: u32,
    others: u32,
}

impl Split {
    fn of<'a>(seen: impl Iterator<Item = &'a Observation>, has: impl Fn(&Observation) -> bool) -> Self {
        let mut split = Self { wrong: 0, boards: 0, others_wrong: 0, others: 0 };
        for observation in seen {
            if has(observation) {
                split.boards += 1;
                split.wrong += u32::from(observation.has_failed);
            } else {
                split.others += 1;
                split.others_wrong += u32::from(observation.has_failed);
            }
        }
        split
    }

    /// Minus the log of the chance that failures at random would all fall on these boards.
    fn surprise_of_only(self) -> f64 {
        let all = self.boards + self.others;
        let each = |taken: u32| (f64::from(all - taken) / f64::from(self.boards - taken)).ln();
        if self.others_wrong > 0 { 0.0 } else { (0..self.wrong).map(each).sum() }
    }

    /// The same, that failures at random would take every one of these boards.
    fn surprise_of_always(self) -> f64 {
        let failures = self.wrong + self.others_wrong;
        let all = self.boards + self.others;
        let each = |taken: u32| (f64::from(all - taken) / f64::from(failures - taken)).ln();
        if self.wrong < self.boards { 0.0 } else { (0..self.boards).map(each).sum() }
    }
}

/// The traits that pass the bar, the most telling first.
fn ranked(evidence: &Evidence, among: &[&Observation], surprise: fn(Split) -> f64) -> Vec<Trait> {
    let score = |it: Trait| (it, surprise(Split::of(among.iter().copied(), |seen| seen.facts.has(it))));
    let mut left: Vec<(Trait, f64)> = Trait::all(evidence.problem.kind()).into_iter().map(score).collect();
    left.retain(|&(_, surprise)| surprise >= LEAST_SURPRISE);
    let mut ranked = Vec::new();
    while !left.is_empty() {
        let most = left.iter().map(|&(_, surprise)| surprise).fold(0.0, f64::max);
        let plainest = left.iter().position(|&(_, surprise)| surprise * PLAINNESS >= most).unwrap_or(0);
        ranked.push(left.remove(plainest).0);
    }
    ranked
}

impl Evidence {
    /// The traits that every failing board has, the most telling first.
    pub(crate) fn shared_traits(&self) -> Vec<Trait> {
        ranked(self, &self.observations.iter().collect::<Vec<_>>(), Split::surprise_of_only)
    }
}

pub(super) fn find(evidence: &Evidence) -> Vec<Pattern> {
    let all: Vec<&Observation> = evidence.observations.iter().collect();
    let pattern = |with: Trait, and: Option<Trait>| {
        let has = |seen: &Observation| seen.facts.has(with) && and.is_none_or(|and| seen.facts.has(and));
        let Split { wrong, boards, others_wrong, others } = Split::of(all.iter().copied(), has);
        Pattern::OnBoards { with, and, wrong, boards, others_wrong, others }
    };
    let mut patterns = Vec::new();
    if let Some(&shared) = evidence.shared_traits().first() {
        let having: Vec<&Observation> = all.iter().copied().filter(|seen| seen.facts.has(shared)).collect();
        patterns.push(pattern(shared, ranked(evidence, &having, Split::surprise_of_only).first().copied()));
    }
    let is_whole = matches!(patterns[..], [Pattern::OnBoards { wrong, boards, .. }] if wrong == boards);
    if !is_whole {
        patterns
            .extend(ranked(evidence, &all, Split::surprise_of_always).first().map(|&it| pattern(it, None)));
    }
    patterns.extend(bias(evidence));
    patterns
}

/// Which way the wrong answers err, if all err one way.
fn bias(evidence: &Evidence) -> Option<Pattern> {
    let limit = evidence.problem.limit().unwrap_or(u32::MAX);
    // Each is what was claimed and what is true. No answer counts as the highest of all.
    let mut errors: Vec<(u32, u32)> = Vec::new();
    for seen in evidence.observations.iter().filter(|seen| seen.has_failed) {
        let claim = seen.claim.as_ref()?;
        let truth = seen.facts.fewest.filter(|&fewest| fewest <= limit).unwrap_or(u32::MAX);
        // A wrong sequence errs in no direction.
        let uncounted = if evidence.problem == Problem::Possible { 0 } else { truth };
        errors.push((if claim.has_answer { claim.tilts.unwrap_or(uncounted) } else { u32::MAX }, truth));
    }
    let wrong = errors.len() as u32;
    let all = |test: &dyn Fn(u32, u32) -> bool| errors.iter().all(|&(claimed, truth)| test(claimed, truth));
    let gap = |claimed: u32, truth: u32| i64::from(claimed) - i64::from(truth);
    let first = errors.first().map(|&(claimed, truth)| gap(claimed, truth))?;
    let found = [
        (all(&|claimed, _| claimed == u32::MAX), Pattern::MissesAnswers { wrong }),
        (all(&|claimed, truth| truth == u32::MAX && claimed < truth), Pattern::InventsAnswers { wrong }),
        (first != 0 && all(&|it, truth| gap(it, truth) == first), Pattern::OffBy { by: first as i32, wrong }),
        (all(&|claimed, truth| claimed > truth), Pattern::TooHigh { wrong }),
        (all(&|claimed, truth| claimed < truth), Pattern::TooLow { wrong }),
    ];
    found.into_iter().find(|&(holds, _)| holds && errors.len() >= FEWEST_ALIKE).map(|(_, pattern)| pattern)
}
