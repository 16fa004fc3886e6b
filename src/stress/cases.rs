//! The inputs to try: the test pack first, and then boards near the edges of the problem, which
//! uniform random boards hardly ever are.

use crate::board::{Cell, Grid, Kind, Moves, Puzzle};
use crate::generate::{Generator, Request, random};
use crate::judge::{Problem, SIDES};
use crate::mistakes::{self, Mistake};
use fastrand::Rng;

/// How many boards a generator may try for one case. Short of its goal, its nearest board will do.
const EFFORT: u32 = 400;

pub struct Cases {
    problem: Problem,
    rng: Rng,
    /// Last first.
    planned: Vec<Puzzle>,
    /// A board that grows harder from case to case.
    hardest: Option<Generator>,
}

impl Cases {
    pub fn new(problem: Problem, seed: u64) -> Self {
        let pack = mistakes::test_pack(problem);
        let mirrored =
            (0..8).flat_map(|symmetry| pack.iter().flat_map(move |puzzle| mirror(puzzle.grid(), symmetry)));
        let mut planned: Vec<Puzzle> = mirrored.collect();
        planned.reverse();
        let hardest =
            Generator::new(Request { kind: problem.kind(), rows: 10, cols: 10, tilts: None, seed }).ok();
        Self { problem, rng: Rng::with_seed(seed), planned, hardest }
    }

    pub fn next_case(&mut self) -> Vec<Puzzle> {
        // Several mazes in one input catch what is not reset between them.
        let is_batch = self.problem == Problem::Maze && self.planned.len() < 16 && self.rng.bool();
        (0..if is_batch { self.rng.u8(2..=5) } else { 1 }).map(|_| self.next_board()).collect()
    }

    fn next_board(&mut self) -> Puzzle {
        loop {
            let (rows, cols) = (self.side(), self.side());
            if let Some(puzzle) = self.planned.pop().or_else(|| self.sized(rows, cols)) {
                return puzzle;
            }
        }
    }

    fn side(&mut self) -> usize {
        let (least, most) = (*SIDES.start(), *SIDES.end());
        match self.rng.u8(..8) {
            0 => least,
            1..3 => most,
            _ => self.rng.u8(least as u8..=most as u8).into(),
        }
    }

    /// `None` if no board of the size came up. Now and then it gives the hard board instead.
    pub fn sized(&mut self, rows: usize, cols: usize) -> Option<Puzzle> {
        let kind = self.problem.kind();
        if !random::has_room(kind, rows, cols) {
            return None;
        }
        match self.rng.u8(..16) {
            0..5 => self.random(kind, rows, cols),
            5..8 => self.exposing(rows, cols),
            8 if rows == cols => mirror(&best_of(self.hardest.as_mut()?, 8 * EFFORT)?, self.rng.u8(..8)),
            _ => {
                let tilts = self.rng.choice([1, 2, 4, 6, 8, 9, 10, 10, 10, 11, 11, 12, 20]);
                let mut generator =
                    Generator::new(Request { kind, rows, cols, tilts, seed: self.rng.u64(..) }).ok()?;
                Puzzle::new(best_of(&mut generator, EFFORT)?).ok()
            }
        }
    }

    fn random(&mut self, kind: Kind, rows: usize, cols: usize) -> Option<Puzzle> {
        let wall_percent = self.rng.u8(..45);
        Puzzle::new(random::legal(&random::board(kind, rows, cols, wall_percent, &mut self.rng))).ok()
    }

    /// A board on which a known mistake matters is one on which its unknown cousins do too.
    fn exposing(&mut self, rows: usize, cols: usize) -> Option<Puzzle> {
        let problem = self.problem;
        let mistake = self.rng.choice(Mistake::ALL).filter(|mistake| mistake.applies_to(problem))?;
        let suspect = self.rng.choice(mistake.suspects())?;
        let length = |moves: Option<Moves>| moves.map(|moves| moves.len());
        (0..EFFORT / 10)
            .filter_map(|_| self.random(problem.kind(), rows, cols))
            .find(|puzzle| length(suspect.answer(problem, puzzle)) != length(problem.answer(puzzle)))
    }
}

fn best_of(generator: &mut Generator, effort: u32) -> Option<Grid> {
    (0..effort).find(|_| generator.step());
    generator.best().map(|found| found.board.clone())
}

/// One of the eight ways to turn and flip a board. The first leaves it as it is.
fn mirror(grid: &Grid, symmetry: u8) -> Option<Puzzle> {
    let [transposes, flips_rows, flips_cols] = [1, 2, 4].map(|bit| symmetry & bit != 0);
    let (rows, cols) = if transposes { (grid.cols(), grid.rows()) } else { (grid.rows(), grid.cols()) };
    let tile = |Cell { row, col }| {
        let row = if flips_rows { rows as u8 - 1 - row } else { row };
        let col = if flips_cols { cols as u8 - 1 - col } else { col };
        grid.get(if transposes { Cell { row: col, col: row } } else { Cell { row, col } })
    };
    Puzzle::new(Grid::from_fn(rows, cols, tile)).ok()
}
