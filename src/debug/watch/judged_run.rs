//! One recorded run on one board, with the judge's verdict on it.

use super::placement::Placement;
use super::record::Record;
use super::slots::Slots;
use crate::board::error::Result;
use crate::board::{Grid, Puzzle};
use crate::debug::diagnosis::{Ending, Run};
use crate::judge::Problem;
use crate::judge::check::{Verdict, grade};

#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Recorded {
    /// One board, as the judge gives it.
    pub input: String,
    pub record: String,
    /// How the unchanged program ran on the input. The recorded copy's run will do for a sample, and
    /// wherever the record was not cut.
    pub run: Run,
}

pub struct JudgedRun {
    puzzle: Puzzle,
    pub start: Placement,
    pub record: Record,
    pub slots: Slots,
    pub ending: Ending,
    pub verdict: Verdict,
}

impl JudgedRun {
    pub fn new(problem: Problem, recorded: &Recorded) -> Result<Self> {
        let puzzle = problem.puzzle(recorded.input.parse()?)?;
        let record = Record::read(&recorded.record);
        Ok(Self {
            start: puzzle.start().into(),
            slots: Slots::of(&record, problem.kind()),
            record,
            ending: recorded.run.ending.clone(),
            verdict: grade(problem, std::slice::from_ref(&puzzle), &recorded.run.output).remove(0),
            puzzle,
        })
    }

    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    /// Whether a slot gets a new value in the call that these steps begin in. Coming back into scope does
    /// not count.
    pub fn sets_any(&self, slots: &[String], steps: &[usize]) -> bool {
        let Some(&first) = steps.first() else { return false };
        let is_in_call = |&step: &usize| self.record.depth(step) == self.record.depth(first);
        slots.iter().any(|slot| self.slots.differs(slot, first, steps.iter().copied().filter(is_in_call)))
    }

    pub fn claims_answer(&self) -> bool {
        self.verdict.claim.as_ref().is_some_and(|claim| claim.has_answer)
    }

    pub fn is_right(&self) -> bool {
        matches!(self.ending, Ending::Exited) && self.verdict.is_right()
    }
}
