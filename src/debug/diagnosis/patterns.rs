//! What the failing boards share and the passing ones lack. It needs no model of the program.

use super::evidence::Observation;
use super::{Evidence, Trait};
use crate::judge::Problem;
use serde::Serialize;
use std::fmt;

/// A trait is reported only if chance would link it to the failures less than once in e⁹ (about 8,000)
/// times. The bar is high because a hundred traits are tried, and many boards are near copies.
const LEAST_SURPRISE: f64 = 9.0;
/// A trait is reported in place of a plainer one only if its surprise is this many times greater.
const MARGIN_OVER_PLAINER: f64 = 1.08;
/// It takes this many wrong answers to say that they all err the same way.
const FEWEST_ALIKE: usize = 3;
/// It takes this many missed answers to say that a program never finds one.
const FEWEST_FOR_NEVER: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Pattern {
    /// The program fails on `wrong` of the `boards` that have the traits, and on `others_wrong` of the `others`.
    OnBoards {
        with: Trait,
        and: Option<Trait>,
        wrong: u32,
        boards: u32,
        others_wrong: u32,
        others: u32,
    },
    /// Every wrong count is off by the same amount. Here and below, `wrong` counts all the wrong answers.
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
    /// The program says that there is no answer on every board.
    NeverAnswers {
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
            Self::NeverAnswers { wrong } => write!(
                f,
                "It never finds an answer, though {wrong} boards have one. Check its test for the hole, \
                 which is the letter O and not the digit 0."
            ),
            Self::InventsAnswers { wrong } => {
                write!(f, "All {wrong} wrong answers claim one where the problem counts none.")
            }
        }
    }
}

/// The boards that have some trait and the others, with the number of failures among each.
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

    /// Whether only boards with the trait fail.
    fn has_every_failure(self) -> bool {
        self.others_wrong == 0
    }

    /// Whether every board with the trait fails.
    fn always_fails(self) -> bool {
        self.wrong == self.boards
    }

    /// Whether boards with the trait fail at least twice as often. This shows one fault among several.
    fn fails_far_oftener(self) -> bool {
        let rate = |wrong: u32, boards: u32| f64::from(wrong) / f64::from(boards);
        rate(self.wrong, self.boards) >= 2.0 * rate(self.others_wrong, self.others)
    }

    /// How unlikely the split is: −ln of the chance that, if failures fell at random, at least this many
    /// would be on boards with the trait. This is Fisher's exact test, one-sided.
    fn surprise(self) -> f64 {
        let failures = self.wrong + self.others_wrong;
        let all_ways = log_ways(self.boards + self.others, failures);
        let ways = log_ways(self.boards, self.wrong) + log_ways(self.others, self.others_wrong);
        // Add up the chances of this count and of each greater one, relative to the chance of this count.
        let mut share = 1.0;
        let mut shares = 1.0;
        for wrong in self.wrong..failures.min(self.boards) {
            let others_wrong = failures - wrong;
            share *= f64::from(self.boards - wrong) / f64::from(wrong + 1);
            share *= f64::from(others_wrong) / f64::from(self.others - others_wrong + 1);
            shares += share;
        }
        all_ways - ways - f64::ln(shares)
    }
}

/// The natural logarithm of the binomial coefficient: the ways to pick `chosen` out of `among`.
fn log_ways(among: u32, chosen: u32) -> f64 {
    (0..chosen).map(|taken| (f64::from(among - taken) / f64::from(taken + 1)).ln()).sum()
}

/// The traits whose split passes `is_wanted` and is surprising enough, the most surprising first.
fn ranked(evidence: &Evidence, among: &[&Observation], is_wanted: fn(Split) -> bool) -> Vec<Trait> {
    let score = |it: Trait| {
        let split = Split::of(among.iter().copied(), |seen| seen.facts.has(it));
        is_wanted(split).then(|| (it, split.surprise()))
    };
    let mut left: Vec<(Trait, f64)> =
        Trait::all(evidence.problem.kind()).into_iter().filter_map(score).collect();
    left.retain(|&(_, surprise)| surprise >= LEAST_SURPRISE);
    let mut ranked = Vec::new();
    while !left.is_empty() {
        let most = left.iter().map(|&(_, surprise)| surprise).fold(0.0, f64::max);
        let plainest =
            left.iter().position(|&(_, surprise)| surprise * MARGIN_OVER_PLAINER >= most).unwrap_or(0);
        ranked.push(left.remove(plainest).0);
    }
    ranked
}

impl Evidence {
    /// The traits that every failing board has, the most surprising first.
    pub(crate) fn shared_traits(&self) -> Vec<Trait> {
        ranked(self, &self.observations.iter().collect::<Vec<_>>(), Split::has_every_failure)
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
        // Near copies of one failure share all its traits, and would make any of them seem to matter.
        let varied = all.iter().copied().take(evidence.near_copies_from.unwrap_or(all.len()));
        let having: Vec<&Observation> = varied.filter(|seen| seen.facts.has(shared)).collect();
        patterns.push(pattern(shared, ranked(evidence, &having, Split::has_every_failure).first().copied()));
    }
    // If some boards with those traits pass, look for a trait that explains the failures better.
    let fits_exactly = matches!(patterns[..], [Pattern::OnBoards { wrong, boards, .. }] if wrong == boards);
    if !fits_exactly {
        let best = |is_wanted| ranked(evidence, &all, is_wanted).first().copied();
        let oftener = if patterns.is_empty() { best(Split::fails_far_oftener) } else { None };
        patterns.extend(oftener.or_else(|| best(Split::always_fails)).map(|it| pattern(it, None)));
    }
    patterns.extend(common_error(evidence));
    patterns
}

/// The length of an answer. Having no answer counts as longer than any number of tilts.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Length {
    Tilts(u32),
    NoAnswer,
}

/// What a wrong output claimed, and what is true.
struct WrongAnswer {
    claimed: Length,
    truth: Length,
}

impl WrongAnswer {
    /// `None` if the program gave no answer that could be read.
    fn new(problem: Problem, seen: &Observation) -> Option<Self> {
        let claim = seen.claim.as_ref()?;
        let is_within_limit = |&fewest: &u32| problem.limit().is_none_or(|limit| fewest <= limit);
        let truth = seen.facts.fewest.filter(is_within_limit).map_or(Length::NoAnswer, Length::Tilts);
        let claimed = match claim.tilts {
            _ if !claim.has_answer => Length::NoAnswer,
            Some(tilts) => Length::Tilts(tilts),
            // A bare "yes" has no length. It only has to count as less than no answer.
            None if problem == Problem::Possible => Length::Tilts(0),
            // A wrong sequence for a maze is neither too high nor too low.
            None => truth,
        };
        Some(Self { claimed, truth })
    }

    /// The claimed count minus the true one, if both are numbers and they differ.
    fn excess(&self) -> Option<i32> {
        let (Length::Tilts(claimed), Length::Tilts(truth)) = (self.claimed, self.truth) else { return None };
        i32::try_from(i64::from(claimed) - i64::from(truth)).ok().filter(|&excess| excess != 0)
    }
}

/// Which way the wrong answers err, if they all err the same way.
fn common_error(evidence: &Evidence) -> Option<Pattern> {
    let failures = evidence.observations.iter().filter(|seen| seen.has_failed);
    let errors: Vec<WrongAnswer> =
        failures.map(|seen| WrongAnswer::new(evidence.problem, seen)).collect::<Option<_>>()?;
    if errors.len() < FEWEST_ALIKE {
        return None;
    }
    let wrong = errors.len() as u32;
    let never_answers = evidence.observations.iter().flat_map(|seen| &seen.claim).all(|it| !it.has_answer);
    if never_answers && wrong >= FEWEST_FOR_NEVER {
        Some(Pattern::NeverAnswers { wrong })
    } else if errors.iter().all(|error| error.claimed == Length::NoAnswer) {
        Some(Pattern::MissesAnswers { wrong })
    } else if errors.iter().all(|error| error.truth == Length::NoAnswer && error.claimed < error.truth) {
        Some(Pattern::InventsAnswers { wrong })
    } else if let Some(by) = errors[0].excess()
        && errors.iter().all(|error| error.excess() == Some(by))
    {
        Some(Pattern::OffBy { by, wrong })
    } else if errors.iter().all(|error| error.claimed > error.truth) {
        Some(Pattern::TooHigh { wrong })
    } else if errors.iter().all(|error| error.claimed < error.truth) {
        Some(Pattern::TooLow { wrong })
    } else {
        None
    }
}
