//! The tools beyond solving: traces, the generator, diagnosis and GIFs.

use super::{Result, arguments, ts};
use crate::board::{Grid, Kind, Moves};
use crate::check::{self, Verdict};
use crate::clock::Deadline;
use crate::generate::{self, Found, Request};
use crate::judge::Problem;
use crate::mistakes::{self, Mistake};
use crate::trace::{self, Trace};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Tracer(trace::Tracer);

#[wasm_bindgen]
impl Tracer {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str) -> Result<Self> {
        Ok(Self(trace::Tracer::new(board.parse()?)))
    }

    /// Returns whether the trace is complete.
    pub fn run(&mut self, milliseconds: f64) -> bool {
        self.0.run_for(milliseconds)
    }

    pub fn trace(&self) -> Ts<Trace> {
        ts(&self.0.trace())
    }
}

#[wasm_bindgen]
pub struct Generator(generate::Generator);

#[wasm_bindgen]
impl Generator {
    /// With no `tilts`, it looks for the hardest board.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Ts<Kind>, rows: usize, cols: usize, tilts: Option<u32>, seed: u32) -> Result<Self> {
        let request = Request { kind: arguments::kind(&kind)?, rows, cols, tilts, seed: seed.into() };
        Ok(Self(generate::Generator::new(request)?))
    }

    /// Returns whether the request is met.
    pub fn run(&mut self, milliseconds: f64) -> bool {
        let deadline = Deadline::after_ms(milliseconds);
        loop {
            let is_met = (0..16).any(|_| self.0.step());
            if is_met || deadline.has_passed() {
                return is_met;
            }
        }
    }

    pub fn best(&self) -> Option<Ts<Found>> {
        self.0.best().map(ts)
    }

    pub fn tried(&self) -> f64 {
        self.0.tried() as f64
    }
}

#[derive(Serialize, Tsify)]
pub struct Diagnosis {
    verdict: Verdict,
    /// The finding, in English.
    message: String,
    /// Those that give this very output.
    mistakes: Vec<Mistake>,
}

#[wasm_bindgen]
pub fn check_output(problem: &str, board: &str, output: &str) -> Result<Ts<Diagnosis>> {
    let problem: Problem = problem.parse()?;
    let puzzle = problem.puzzle(board.parse()?)?;
    let verdict = check::grade(problem, std::slice::from_ref(&puzzle), output).remove(0);
    let mistakes = check::likely_mistakes(problem, &[(puzzle, verdict.clone())]);
    Ok(ts(&Diagnosis { message: verdict.finding.to_string(), verdict, mistakes }))
}

/// One mistake, played out beside the right run.
#[derive(Serialize, Tsify)]
pub struct Exhibit {
    mistake: Mistake,
    problem: Problem,
    title: String,
    explanation: String,
    board: Grid,
    right_output: String,
    mistaken_output: String,
    /// The right answer or, if there is none, the mistaken one under the real rules.
    right_moves: Moves,
    mistaken_moves: Moves,
}

#[wasm_bindgen]
pub fn mistake_catalogue() -> Result<Vec<Ts<Exhibit>>> {
    let exhibit = |mistake: Mistake| {
        let (entry, suspect) = (mistake.entry(), mistake.suspect());
        let (problem, puzzle) = (entry.problem, entry.board.parse()?);
        let (right, mistaken_moves) = (problem.answer(&puzzle), suspect.downfall(problem, &puzzle));
        Ok(ts(&Exhibit {
            mistake,
            problem,
            title: entry.title.into(),
            explanation: entry.explanation.into(),
            right_output: problem.output(right.as_ref()),
            mistaken_output: problem.output(suspect.answer(problem, &puzzle).as_ref()),
            right_moves: right.unwrap_or_else(|| mistaken_moves.clone()),
            mistaken_moves,
            board: puzzle.into_grid(),
        }))
    };
    Mistake::ALL.into_iter().map(exhibit).collect()
}

#[derive(Serialize, Tsify)]
pub struct TestCase {
    input: String,
    output: String,
}

/// Inputs that between them expose every mistake in the catalogue.
#[wasm_bindgen]
pub fn test_pack(problem: &str) -> Result<Vec<Ts<TestCase>>> {
    let problem: Problem = problem.parse()?;
    let case = |puzzle| {
        let input = problem.input(&[puzzle]);
        Ok(ts(&TestCase { output: problem.expected(&input)?, input }))
    };
    mistakes::test_pack(problem).into_iter().map(case).collect()
}

#[wasm_bindgen]
pub struct GifWriter(crate::gif::Animation);

#[wasm_bindgen]
impl GifWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> std::result::Result<Self, JsError> {
        Ok(Self(crate::gif::Animation::new(width, height)?))
    }

    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> std::result::Result<(), JsError> {
        Ok(self.0.add(rgba, centiseconds)?)
    }

    pub fn finish(self) -> std::result::Result<Vec<u8>, JsError> {
        Ok(self.0.finish()?)
    }
}
