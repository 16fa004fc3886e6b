//! A program's runs, each judged board by board.

use super::{Facts, printing};
use crate::board::{Puzzle, Tile};
use crate::debug::mistakes::Mistake;
use crate::judge::Problem;
use crate::judge::check::{self, Claim, Verdict};
use rustc_hash::FxHashSet;
use serde::Serialize;
use std::cell::RefCell;
use std::mem::discriminant;

/// A right run keeps only this much of the end of its output, which is enough to show its answer.
const MOST_KEPT_BYTES: usize = 512;

/// How one run of a program ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Ending {
    Exited,
    /// The program failed, or printed far too much. `cause` says what is known.
    Crashed {
        cause: String,
    },
    TimedOut,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Run {
    pub output: String,
    /// What the program wrote to standard error.
    pub errors: String,
    pub ending: Ending,
    /// False only if the program is known never to have read its input.
    pub read_input: bool,
}

impl Run {
    /// A run that ended normally with this output. Use it when nothing else is known.
    pub fn printing(output: &str) -> Self {
        Self { output: output.into(), errors: String::new(), ending: Ending::Exited, read_input: true }
    }
}

/// What a program has been seen to do with files of its own, which a judge does not have.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileUse {
    /// It read a file, which was given the input.
    pub read: bool,
    pub wrote: bool,
}

/// One input, the program's run on it, and the verdicts.
#[derive(Clone)]
pub struct Trial {
    /// The boards in the input. Only an input of mazes can hold several.
    pub boards: Vec<Puzzle>,
    pub run: Run,
    /// A verdict for each board, ignoring any extra output. It is empty after a crash or a hang.
    pub verdicts: Vec<Verdict>,
    pub has_extra_output: bool,
}

impl Trial {
    /// Whether the run crashed, hung or gave a wrong answer. Extra output around a right answer is no failure.
    pub fn has_failed(&self) -> bool {
        self.run.ending != Ending::Exited || !self.verdicts.iter().all(Verdict::is_right)
    }

    /// The index of the first board that is wrong, or 0 if none is.
    pub fn failing_index(&self) -> usize {
        self.verdicts.iter().position(|verdict| !verdict.is_right()).unwrap_or(0)
    }
}

/// Orders inputs. One with fewer cells is smaller, and a tie goes to the one with fewer walls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct InputSize {
    pub cells: usize,
    walls: usize,
}

pub(crate) fn input_size(boards: &[Puzzle]) -> InputSize {
    let tiles = boards.iter().flat_map(|puzzle| puzzle.grid().tiles());
    InputSize { cells: tiles.clone().count(), walls: tiles.filter(|&&tile| tile == Tile::Wall).count() }
}

/// How the program did on one board.
pub(crate) struct Observation {
    pub puzzle: Puzzle,
    pub facts: Facts,
    pub has_failed: bool,
    /// What it answered, or `None` if no answer could be read.
    pub claim: Option<Claim>,
}

/// Everything that is known of one program's runs. [`Evidence::report`] draws the conclusions.
pub struct Evidence {
    pub(crate) problem: Problem,
    pub(crate) trials: Vec<Trial>,
    /// One for each different board. A board that came after another in its input is counted separately.
    pub(crate) observations: Vec<Observation>,
    /// The index at which shrinking began. Later observations are near copies of one failing board.
    pub(crate) near_copies_from: Option<usize>,
    observed: FxHashSet<(String, bool)>,
    /// Set if the program turned out to be right on the other puzzle's boards.
    pub(crate) solves_instead: Option<Problem>,
    pub(crate) files: FileUse,
    /// Whether any output had something extra that is not just another answer.
    pub(super) has_debugging_prints: bool,
    /// Sets of mistakes that some output contradicts. More outputs cannot undo that, so they are never rechecked.
    pub(super) ruled_out: RefCell<Vec<Vec<Mistake>>>,
}

impl Evidence {
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            trials: Vec::new(),
            observations: Vec::new(),
            near_copies_from: None,
            observed: FxHashSet::default(),
            solves_instead: None,
            files: FileUse::default(),
            has_debugging_prints: false,
            ruled_out: RefCell::default(),
        }
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// Judges one run and records it. The boards must be of the problem's kind.
    pub fn add(&mut self, boards: Vec<Puzzle>, run: Run) {
        let (verdicts, has_extra_output) = match run.ending {
            Ending::Exited => grade_among_prints(self.problem, &boards, &run.output),
            Ending::Crashed { .. } | Ending::TimedOut => (Vec::new(), false),
        };
        // A crash on several mazes has no verdicts. Any of them may be to blame, so none is recorded.
        let judged = if boards.len() == 1 { 1 } else { verdicts.len() };
        for (index, puzzle) in boards.iter().enumerate().take(judged) {
            let is_new = self.observed.insert((puzzle.grid().to_string(), index > 0));
            // A run that was stopped shows neither a right answer nor a wrong one.
            if is_new && run.ending != Ending::TimedOut {
                let verdict = verdicts.get(index);
                self.observations.push(Observation {
                    puzzle: puzzle.clone(),
                    facts: Facts::of(puzzle, index > 0),
                    has_failed: !verdict.is_some_and(Verdict::is_right),
                    claim: verdict.and_then(|verdict| verdict.claim.clone()),
                });
            }
        }
        if has_extra_output && let [puzzle] = &boards[..] {
            self.has_debugging_prints |= !printing::is_several_answers(self.problem, puzzle, &run.output);
        }
        let is_first_with_prints = has_extra_output && !self.has_extra_output();
        let mut trial = Trial { boards, run, verdicts, has_extra_output };
        if !trial.has_failed() && !is_first_with_prints {
            keep_end(&mut trial.run.output);
            keep_end(&mut trial.run.errors);
        }
        self.trials.push(trial);
    }

    pub(crate) fn has_extra_output(&self) -> bool {
        self.trials.iter().any(|trial| trial.has_extra_output)
    }

    pub(crate) fn has_observed(&self, puzzle: &Puzzle) -> bool {
        self.observed.contains(&(puzzle.grid().to_string(), false))
    }

    /// Whether any run crashed or gave a wrong answer.
    pub(crate) fn has_finished_failure(&self) -> bool {
        self.trials.iter().any(|trial| trial.has_failed() && trial.run.ending != Ending::TimedOut)
    }

    /// The smallest failure that ended as the first failure did: with a crash, say. A time-out counts only if
    /// nothing else failed. With `needs_answer`, it is the smallest failure that has a readable wrong answer.
    pub(crate) fn smallest_failure(&self, needs_answer: bool) -> Option<&Trial> {
        let failures = self.trials.iter().filter(|trial| trial.has_failed());
        let first = failures.clone().min_by_key(|trial| trial.run.ending == Ending::TimedOut)?;
        let is_wanted = |trial: &&Trial| {
            if needs_answer {
                trial.verdicts.get(trial.failing_index()).is_some_and(|verdict| verdict.claim.is_some())
            } else {
                discriminant(&trial.run.ending) == discriminant(&first.run.ending)
            }
        };
        failures.filter(is_wanted).min_by_key(|trial| input_size(&trial.boards))
    }
}

fn keep_end(text: &mut String) {
    let mut start = text.len().saturating_sub(MOST_KEPT_BYTES);
    while !text.is_char_boundary(start) {
        start += 1;
    }
    *text = text[start..].into();
}

/// Grades an output that may hold debugging prints, and says whether it does. Prints mostly come before
/// the answer, so the answer is looked for at the end of the output first, and then at its start.
pub(super) fn grade_among_prints(problem: Problem, boards: &[Puzzle], output: &str) -> (Vec<Verdict>, bool) {
    let strict = check::grade(problem, boards, output);
    let words: Vec<&str> = output.split_whitespace().collect();
    let is_readable = |verdicts: &[Verdict]| verdicts.iter().all(|verdict| verdict.claim.is_some());
    let is_right = |verdicts: &[Verdict]| verdicts.iter().all(Verdict::is_right);
    let most_words = if problem == Problem::Sequence { 2 } else { boards.len() };
    if words.len() <= boards.len() || (words.len() <= most_words && is_readable(&strict)) {
        return (strict, false);
    }
    let mut excerpts = Vec::new();
    for count in (boards.len()..=most_words).rev() {
        excerpts.push(words[words.len() - count..].join(" "));
        excerpts.push(words[..count].join(" "));
    }
    let graded: Vec<_> = excerpts.iter().map(|excerpt| check::grade(problem, boards, excerpt)).collect();
    let found = graded.iter().find(|it| is_right(it)).or(graded.iter().find(|it| is_readable(it)));
    match found {
        Some(verdicts) => (verdicts.clone(), true),
        None => (strict, words.len() > most_words),
    }
}
