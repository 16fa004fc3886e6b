//! Verdicts on a program's output, the catalogue of mistakes, and the test pack.

use super::errors::Result;
use super::replay::Played;
use super::values::{read, ts};
use crate::board::{Grid, Puzzle};
use crate::check::{self, Verdict};
use crate::judge::Problem;
use crate::mistakes::{self, Mistake};
use crate::replay::Replay;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Diagnosis {
    verdict: Verdict,
    /// The finding, in English.
    message: String,
    /// Those that give this very output.
    mistakes: Vec<Mistake>,
}

#[wasm_bindgen]
pub fn check_output(problem: Ts<Problem>, board: Ts<Grid>, output: &str) -> Result<Ts<Diagnosis>> {
    let problem = read(&problem)?;
    let puzzle = problem.puzzle(read(&board)?)?;
    let verdict = check::grade(problem, std::slice::from_ref(&puzzle), output).remove(0);
    let mistakes = check::likely_mistakes(problem, &[(puzzle, verdict.clone())]);
    Ok(ts(&Diagnosis { message: verdict.finding.to_string(), verdict, mistakes }))
}

/// One mistake, played out beside the right run.
#[derive(Serialize, Tsify)]
pub struct MistakeExample {
    mistake: Mistake,
    problem: Problem,
    title: String,
    explanation: String,
    board: Grid,
    /// The right answer or, if there is none, the mistaken one under the real rules.
    right: ExampleRun,
    mistaken: ExampleRun,
}

#[derive(Serialize, Tsify)]
pub struct ExampleRun {
    output: String,
    played: Played,
}

fn example(mistake: Mistake) -> Result<MistakeExample> {
    let mistakes::Entry { problem, title, explanation, board } = mistake.entry();
    let puzzle: Puzzle = board.parse()?;
    let suspect = mistake.suspect();
    let answer = problem.answer(&puzzle);
    let failing_moves = suspect.failing_moves(problem, &puzzle);
    let right = ExampleRun {
        output: problem.output(answer.as_ref()),
        played: Played::of(&Replay::new(&puzzle, answer.as_ref().unwrap_or(&failing_moves))),
    };
    let mistaken = ExampleRun {
        output: problem.output(suspect.answer(problem, &puzzle).as_ref()),
        played: Played::of(&suspect.replay(&puzzle, &failing_moves)),
    };
    let board = puzzle.into_grid();
    Ok(MistakeExample {
        mistake,
        problem,
        title: title.into(),
        explanation: explanation.into(),
        board,
        right,
        mistaken,
    })
}

#[wasm_bindgen]
pub fn mistake_catalogue() -> Result<Vec<Ts<MistakeExample>>> {
    Mistake::ALL.into_iter().map(|mistake| Ok(ts(&example(mistake)?))).collect()
}

#[derive(Serialize, Tsify)]
pub struct TestCase {
    input: String,
    output: String,
}

/// Inputs that between them expose every mistake in the catalogue.
#[wasm_bindgen]
pub fn test_pack(problem: Ts<Problem>) -> Result<Vec<Ts<TestCase>>> {
    let problem = read(&problem)?;
    let case = |puzzle: Puzzle| {
        let output = problem.output(problem.answer(&puzzle).as_ref()) + "\n";
        ts(&TestCase { input: problem.input(&[puzzle]), output })
    };
    Ok(mistakes::test_pack(problem).into_iter().map(case).collect())
}
