//! Hunts for a small judge-legal input on which a program fails, and for the evidence to say why.
//!
//! A [`Hunt`] runs nothing itself. It hands out inputs and takes the runs, so that the command and
//! the page share it.

mod shrink;
mod slow;

pub use crate::debug::cases::test_pack;

use crate::board::{Kind, Puzzle};
use crate::debug::cases::{Cases, other_symmetries};
use crate::debug::diagnosis::{self, Advice, Ending, Evidence, Facts, FileUse, InputSize, Run, Trial};
use crate::judge::Problem;
use crate::judge::check::{self, Verdict};
use crate::work::Deadline;
use serde::Serialize;
use slow::TimeOuts;
use std::collections::VecDeque;

/// After a failure, the hunt goes on until it has this many boards in which to look for patterns.
const SURVEYED_BOARDS: usize = 240;
const ROUNDS_OF_PROBING: u8 = 3;
/// How many boards are made in each round of probing. Only those that tell explanations apart are run.
const POOL: usize = 3000;
/// How many boards in each round serve to tell the failures' shared traits apart.
const TRAIT_PROBES: usize = 16;
/// How many of those traits are told apart.
const MOST_TRAITS: usize = 3;
/// One board in this many of a pool is an edge case. The others are random, which are far quicker to make.
const EDGE_CASE_EVERY: usize = 8;
/// How many of the other puzzle's inputs are tried.
const OTHER_PUZZLE_INPUTS: usize = 4;
/// Surveying and probing each take this share of the time that is left.
const PHASE_SHARE: f64 = 0.55;

pub struct Plan {
    pub seed: u64,
    pub time_limit_ms: f64,
    /// The hunt stops once this many boards are right. With `None`, it uses all its time.
    pub enough_boards: Option<usize>,
    /// Inputs to try before any other, such as earlier failures.
    pub first: Vec<Vec<Puzzle>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Nothing has failed yet, but for running out of time.
    Hunting,
    /// Every input fails alike, so those of the other puzzle are tried.
    TryingOtherPuzzle,
    /// Something has failed. More boards are tried, to see which kinds fail and which do not.
    Surveying,
    /// Boards are tried on which the explanations so far disagree.
    Probing,
    /// Smaller versions of the smallest failure are tried.
    Shrinking,
    Done,
}

pub struct Hunt {
    evidence: Evidence,
    cases: Cases,
    enough_boards: Option<usize>,
    deadline: Deadline,
    phase: Phase,
    /// Each phase leaves some of the time for those after it.
    phase_deadline: Deadline,
    probing_rounds: u8,
    /// The size of the failure that is being shrunk.
    shrinking: Option<InputSize>,
    /// Whether a mistake has been named. It is shown on a wrong answer, so a crash is then not worth shrinking.
    has_cause: bool,
    time_outs: TimeOuts,
    waiting: VecDeque<Vec<Puzzle>>,
    handed_out: Vec<Vec<Puzzle>>,
}

impl Hunt {
    pub fn new(problem: Problem, plan: Plan) -> Self {
        let deadline = Deadline::after_ms(plan.time_limit_ms);
        Self {
            evidence: Evidence::new(problem),
            cases: Cases::new(problem, plan.seed),
            enough_boards: plan.enough_boards,
            deadline,
            phase: Phase::Hunting,
            phase_deadline: deadline,
            probing_rounds: 0,
            shrinking: None,
            has_cause: false,
            time_outs: TimeOuts::new(problem),
            waiting: plan.first.into(),
            handed_out: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// How many different boards have been judged.
    pub fn boards(&self) -> usize {
        self.evidence.observations.len()
    }

    /// The next inputs, up to `most` of them, which may be run in any order or in parallel. An empty list
    /// means that the hunt is done.
    pub fn next_inputs(&mut self, most: usize) -> Vec<String> {
        while let Some(next) = self.next_phase() {
            self.enter(next);
        }
        let most = match self.phase {
            Phase::Hunting => self.boards_to_pass().map_or(most, |left| left.min(most)),
            Phase::TryingOtherPuzzle => self.waiting.len(),
            Phase::Surveying | Phase::Probing | Phase::Shrinking | Phase::Done => most,
        };
        while self.is_trying_new_boards() && !self.time_outs.has_any() && self.waiting.len() < most {
            // Among debugging prints, the answers to several mazes could not be told apart.
            self.waiting.push_back(self.cases.next_input(!self.evidence.has_extra_output()));
        }
        self.handed_out = self.waiting.drain(..most.min(self.waiting.len())).collect();
        let problem =
            if self.phase == Phase::TryingOtherPuzzle { self.other_problem() } else { self.evidence.problem };
        self.handed_out.iter().map(|boards| problem.input(boards)).collect()
    }

    /// Takes the runs of the inputs last handed out, in the same order. If there are fewer runs than
    /// inputs, the inputs left over are handed out again.
    pub fn take(&mut self, runs: Vec<Run>) {
        let mut inputs = std::mem::take(&mut self.handed_out);
        let unrun = inputs.split_off(runs.len().min(inputs.len()));
        if self.phase == Phase::TryingOtherPuzzle {
            let other = self.other_problem();
            let is_right = |(boards, run): (&Vec<Puzzle>, &Run)| {
                check::grade(other, boards, &run.output).iter().all(Verdict::is_right)
            };
            let solves_it = unrun.is_empty() && inputs.iter().zip(&runs).all(is_right);
            self.evidence.solves_instead = solves_it.then_some(other);
            return;
        }
        for boards in unrun.into_iter().rev() {
            self.waiting.push_front(boards);
        }
        let had_time_out = self.time_outs.has_any();
        self.time_outs.note(&inputs, &runs);
        let has_new_time_out = runs.iter().any(|run| run.ending == Ending::TimedOut);
        for (boards, run) in inputs.into_iter().zip(runs) {
            if boards.len() == 1 || !self.evidence.has_extra_output() {
                self.evidence.add(boards, run);
            }
        }
        if !has_new_time_out || self.has_waited_enough() {
            return;
        }
        if self.is_trying_new_boards() && !had_time_out {
            self.waiting = self.time_outs.easy_inputs(&mut self.cases, &self.evidence).into();
        } else {
            self.waiting.retain(|boards| self.time_outs.allows(boards));
        }
    }

    /// Adds to what the program is known to do with files.
    pub fn note_files(&mut self, seen: FileUse) {
        self.evidence.files.read |= seen.read;
        self.evidence.files.wrote |= seen.wrote;
    }

    fn is_trying_new_boards(&self) -> bool {
        matches!(self.phase, Phase::Hunting | Phase::Surveying)
    }

    fn has_waited_enough(&self) -> bool {
        self.time_outs.has_too_many() || self.evidence.hangs_on_tiny_board()
    }

    /// How many more right boards would end the hunt, or `None` if only time ends it.
    fn boards_to_pass(&self) -> Option<usize> {
        self.enough_boards.map(|enough| enough.saturating_sub(self.boards()))
    }

    /// A problem of the other puzzle, which the student may have solved instead.
    fn other_problem(&self) -> Problem {
        if self.evidence.problem.kind() == Kind::Maze { Problem::Fewest } else { Problem::Maze }
    }

    /// The phase to enter now, or `None` to carry on. Entering the same phase again starts a new round of it.
    fn next_phase(&self) -> Option<Phase> {
        let trials = &self.evidence.trials;
        let is_out_of_time = self.phase_deadline.has_passed();
        let is_round_over = self.waiting.is_empty() || is_out_of_time;
        let is_out_of_boards = self.time_outs.has_any() && self.waiting.is_empty();
        match self.phase {
            Phase::Done => None,
            _ if self.has_waited_enough() || (self.deadline.has_passed() && !trials.is_empty()) => {
                Some(Phase::Done)
            }
            Phase::Hunting if self.evidence.has_finished_failure() => Some(Phase::Surveying),
            Phase::Hunting => (is_out_of_boards || self.boards_to_pass() == Some(0)).then_some(Phase::Done),
            Phase::Surveying if self.fails_everywhere() => Some(Phase::TryingOtherPuzzle),
            Phase::Surveying => (is_out_of_time || is_out_of_boards || self.boards() >= SURVEYED_BOARDS)
                .then_some(Phase::Probing),
            Phase::TryingOtherPuzzle => is_round_over.then_some(Phase::Done),
            Phase::Probing if !is_round_over => None,
            Phase::Probing if is_out_of_time || self.probing_rounds == ROUNDS_OF_PROBING => {
                Some(Phase::Shrinking)
            }
            Phase::Probing => Some(Phase::Probing),
            Phase::Shrinking if self.smallest_size() != self.shrinking => Some(Phase::Shrinking),
            Phase::Shrinking => is_round_over.then_some(Phase::Done),
        }
    }

    fn fails_everywhere(&self) -> bool {
        let is_unreadable = |trial: &Trial| trial.verdicts.iter().all(|verdict| verdict.claim.is_none());
        let trials = &self.evidence.trials;
        match diagnosis::on_every_run(&self.evidence) {
            Some(Advice::CannotStart | Advice::InputIgnored | Advice::NoOutput) => true,
            _ => trials.len() >= 3 * diagnosis::ENOUGH_RUNS && trials.iter().all(is_unreadable),
        }
    }

    fn smallest_size(&self) -> Option<InputSize> {
        self.evidence.smallest_failure(self.has_cause).map(|failure| diagnosis::input_size(&failure.boards))
    }

    fn enter(&mut self, phase: Phase) {
        if phase != self.phase {
            let share = if matches!(phase, Phase::Surveying | Phase::Probing) { PHASE_SHARE } else { 1.0 };
            self.phase_deadline = Deadline::after_ms(share * self.deadline.left_ms());
        }
        if phase == Phase::Shrinking && self.phase != phase {
            self.has_cause = self.evidence.has_cause();
            self.evidence.near_copies_from = Some(self.boards());
        }
        self.phase = phase;
        self.waiting = match phase {
            Phase::Hunting | Phase::Surveying => return,
            Phase::TryingOtherPuzzle => {
                test_pack(self.other_problem()).into_iter().take(OTHER_PUZZLE_INPUTS).collect()
            }
            Phase::Probing => self.probes().into_iter().map(|puzzle| vec![puzzle]).collect(),
            Phase::Shrinking => {
                self.shrinking = self.smallest_size();
                let failure = self.evidence.smallest_failure(self.has_cause);
                let smaller = failure.map(|trial| shrink::smaller_inputs(&trial.boards, &mut self.cases));
                smaller.unwrap_or_default().into()
            }
            Phase::Done => VecDeque::new(),
        };
        self.waiting.retain(|boards| self.time_outs.allows(boards));
    }

    /// The boards for one round of probing.
    fn probes(&mut self) -> Vec<Puzzle> {
        self.probing_rounds += 1;
        let Self { evidence, cases, time_outs, .. } = self;
        // A maze takes far longer to solve.
        let size = if evidence.problem == Problem::Maze { POOL / 10 } else { POOL };
        let pool = (0..size).filter_map(|index| match index % EDGE_CASE_EVERY {
            0 if time_outs.has_any() => cases.small(|it| time_outs.allows(std::slice::from_ref(it))),
            _ if time_outs.has_any() => None,
            0 => Some(cases.next_board()),
            _ => cases.random(4),
        });
        let mut probes = diagnosis::distinguishing_boards(evidence, pool);
        // Two traits that every failure has are told apart by boards that have only one.
        let mut traits = evidence.shared_traits();
        traits.truncate(MOST_TRAITS);
        let splits_traits = |puzzle: &Puzzle| {
            let facts = Facts::of(puzzle, false);
            let count = traits.iter().filter(|&&it| facts.has(it)).count();
            count > 0 && count < traits.len().max(2)
        };
        if !traits.is_empty() {
            let candidates = (0..size / 10).map(|_| cases.next_board());
            probes.extend(candidates.filter(splits_traits).take(TRAIT_PROBES));
        }
        // A failing board, turned and flipped, shows whether its shape or its directions matter.
        let mut failures = evidence.observations.iter().filter(|seen| seen.has_failed);
        if let Some(failure) = failures.nth(usize::from(self.probing_rounds) - 1) {
            probes.extend(other_symmetries(&failure.puzzle));
        }
        probes.retain(|puzzle| !evidence.has_observed(puzzle));
        probes
    }
}

/// The first inputs of a hunt, always the same. They serve a program that is run elsewhere, all in one go.
pub fn fixed_inputs(problem: Problem, count: usize) -> Vec<Vec<Puzzle>> {
    let mut cases = Cases::new(problem, 1);
    (0..count).map(|_| cases.next_input(true)).collect()
}
