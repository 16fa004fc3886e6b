//! After a run times out, the hunt keeps to inputs that are much less work, so that it can go on.

use crate::board::Puzzle;
use crate::debug::cases::{Cases, tiny_board};
use crate::debug::diagnosis::{Effort, Ending, Evidence, Run};
use crate::debug::mistakes::{Mistake, Suspect};
use crate::judge::Problem;

/// Each batch with a time-out costs the whole wait, so the hunt ends at this many.
const MOST_SLOW_BATCHES: usize = 3;
/// How many easy boards are asked for. Fewer may be found.
const EASY_BOARDS: usize = 200;
/// A search with no visited set still finds an answer of this many tilts quickly.
const SHORT_ANSWER: usize = 6;

pub struct TimeOuts {
    problem: Problem,
    efforts: Vec<Effort>,
    /// Mistakes that hide the short answer of a board that timed out. They make other easy boards slow too.
    hiding_answers: Vec<Suspect>,
    slow_batches: usize,
}

impl TimeOuts {
    pub fn new(problem: Problem) -> Self {
        Self { problem, efforts: Vec::new(), hiding_answers: Vec::new(), slow_batches: 0 }
    }

    pub fn note(&mut self, inputs: &[Vec<Puzzle>], runs: &[Run]) {
        let known = self.efforts.len();
        let timed_out = inputs.iter().zip(runs).filter(|(_, run)| run.ending == Ending::TimedOut);
        for (boards, _) in timed_out {
            self.efforts.push(Effort::of(boards));
            if self.answers_soon(Suspect::with(&[]), boards) {
                let suspects = Mistake::each_for(self.problem).map(Mistake::suspect);
                let hiding: Vec<_> = suspects.filter(|&it| !self.answers_soon(it, boards)).collect();
                self.hiding_answers.extend(hiding);
            }
        }
        self.slow_batches += usize::from(self.efforts.len() > known);
    }

    fn answers_soon(&self, suspect: Suspect, boards: &[Puzzle]) -> bool {
        let mut answers = boards.iter().map(|puzzle| suspect.answer(self.problem, puzzle));
        answers.all(|answer| answer.is_some_and(|moves| moves.len() <= SHORT_ANSWER))
    }

    pub fn has_any(&self) -> bool {
        self.slow_batches > 0
    }

    pub fn has_too_many(&self) -> bool {
        self.slow_batches >= MOST_SLOW_BATCHES
    }

    pub fn allows(&self, boards: &[Puzzle]) -> bool {
        if !self.has_any() {
            return true;
        }
        let effort = Effort::of(boards);
        self.efforts.iter().all(|&slow| effort.is_well_below(slow))
            && self.hiding_answers.iter().all(|&suspect| self.answers_soon(suspect, boards))
    }

    /// Untried boards that the program should finish, the least work first.
    pub fn easy_inputs(&self, cases: &mut Cases, evidence: &Evidence) -> Vec<Vec<Puzzle>> {
        let is_easy = |puzzle: &Puzzle| self.allows(std::slice::from_ref(puzzle));
        let found = (0..EASY_BOARDS).filter_map(|_| cases.small(is_easy));
        let mut inputs = Vec::new();
        for input in [tiny_board(self.problem.kind())].into_iter().chain(found).map(|it| vec![it]) {
            if !evidence.has_observed(&input[0]) && !inputs.contains(&input) {
                inputs.push(input);
            }
        }
        inputs.sort_by_cached_key(|boards| {
            let effort = Effort::of(boards);
            effort.to_limit * effort.cells as u64
        });
        inputs
    }
}
