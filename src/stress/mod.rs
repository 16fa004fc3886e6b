//! Hunts for a small judge-legal input on which a program fails.

mod cases;
mod shrink;

use crate::board::Puzzle;
use crate::check::{self, Verdict};
use crate::judge::Problem;
use crate::mistakes::Mistake;
use crate::work::Deadline;
use cases::Cases;

/// How one run of a program ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exited,
    /// With what is known of the cause. A flood of output counts as a crash.
    Crashed(String),
    TimedOut,
}

pub trait Program {
    /// Runs it on one judge input, and returns what it printed. An error ends the hunt.
    fn run(&mut self, input: &str, phase: Phase) -> std::io::Result<(String, Ending)>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Hunting,
    Shrinking,
}

pub struct Failure {
    /// More than one only where a program is wrong on several mazes but right on each alone.
    pub boards: Vec<Puzzle>,
    pub output: String,
    pub ending: Ending,
    /// One for each board. None if the program crashed or hung.
    pub verdicts: Vec<Verdict>,
}

pub struct Report {
    pub runs: u32,
    pub failure: Option<Failure>,
    /// Only those that would give every output that was seen.
    pub likely_mistakes: Vec<Mistake>,
}

/// No run starts after `deadline`, except the first.
pub fn hunt(
    problem: Problem,
    program: &mut dyn Program,
    seed: u64,
    deadline: Deadline,
) -> std::io::Result<Report> {
    let mut trials = Trials { problem, program, deadline, runs: 0, graded: Vec::new() };
    let mut cases = Cases::new(problem, seed);
    let mut failure = None;
    while failure.is_none() && (trials.runs == 0 || !deadline.has_passed()) {
        failure = trials.attempt(cases.next_case(), Phase::Hunting)?;
    }
    let is_wrong_answer = failure.as_ref().is_some_and(|failure| failure.ending == Ending::Exited);
    // The rest of the pack tells apart the mistakes that fail alike on one board.
    while let Some(boards) = cases.next_of_pack().filter(|_| is_wrong_answer && !deadline.has_passed()) {
        trials.attempt(boards, Phase::Shrinking)?;
    }
    let failure = failure.map(|failure| shrink::shrink(failure, &mut trials, &mut cases)).transpose()?;
    let likely_mistakes =
        if is_wrong_answer { check::likely_mistakes(problem, &trials.graded) } else { Vec::new() };
    Ok(Report { runs: trials.runs, failure, likely_mistakes })
}

struct Trials<'a> {
    problem: Problem,
    program: &'a mut dyn Program,
    deadline: Deadline,
    runs: u32,
    graded: Vec<(Puzzle, Verdict)>,
}

impl Trials<'_> {
    fn attempt(&mut self, boards: Vec<Puzzle>, phase: Phase) -> std::io::Result<Option<Failure>> {
        let (output, ending) = self.program.run(&self.problem.input(&boards), phase)?;
        self.runs += 1;
        let verdicts =
            if ending == Ending::Exited { check::grade(self.problem, &boards, &output) } else { Vec::new() };
        self.graded.extend(boards.iter().cloned().zip(verdicts.iter().cloned()));
        let has_failed = ending != Ending::Exited || !verdicts.iter().all(Verdict::is_right);
        Ok(has_failed.then_some(Failure { boards, output, ending, verdicts }))
    }
}
