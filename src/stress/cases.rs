//! The inputs to try: the test pack first, and then boards near the edges of the problem, which
//! uniform random boards hardly ever are.

use crate::board::{Grid, Kind, Moves, Puzzle};
use crate::edit;
use crate::generate::{Generator, Request, random};
use crate::judge::{Problem, SIDES};
use crate::mistakes::{self, Mistake};
use crate::work::Resumable;
use fastrand::Rng;

pub struct Cases {
    problem: Problem,
    rng: Rng,
    /// How many boards a generator may try for one case. Short of its goal, its nearest will do.
    effort: u32,
    /// The test pack, and then its turned and flipped copies. Each is taken from the end.
    pack: Vec<Puzzle>,
    mirrored: Vec<Puzzle>,
    /// For the problem with no limit, a board that grows harder from case to case.
    hardest: Option<Generator>,
}

impl Cases {
    pub fn new(problem: Problem, seed: u64) -> Self {
        let kind = problem.kind();
        let mut rng = Rng::with_seed(seed);
        let mut pack = mistakes::test_pack(problem);
        pack.reverse();
        let mut mirrored: Vec<Puzzle> = (1..8)
            .flat_map(|symmetry| pack.iter().flat_map(move |puzzle| mirror(puzzle.grid(), symmetry)))
            .collect();
        rng.shuffle(&mut mirrored);
        let hardest =
            Generator::new(Request { kind, rows: 10, cols: 10, tilts: None, seed: seed.into() }).ok();
        // A maze takes far longer to solve.
        let effort = if kind == Kind::Maze { 60 } else { 400 };
        Self { problem, rng, effort, pack, mirrored, hardest: hardest.filter(|_| problem.limit().is_none()) }
    }

    /// The next board of the test pack, while it lasts.
    pub fn next_of_pack(&mut self) -> Option<Vec<Puzzle>> {
        Some(vec![self.pack.pop()?])
    }

    pub fn next_case(&mut self) -> Vec<Puzzle> {
        // Several mazes in one input catch what is not reset between them.
        let count = if self.problem == Problem::Maze && self.rng.bool() { self.rng.u8(2..=5) } else { 1 };
        self.next_of_pack().unwrap_or_else(|| (0..count).map(|_| self.next_board()).collect())
    }

    fn next_board(&mut self) -> Puzzle {
        loop {
            let rows = self.side();
            let cols = self.side();
            let board = match (self.rng.u8(..32), &mut self.hardest) {
                (0..2, Some(hardest)) => {
                    best_of(hardest, 8 * self.effort).and_then(|grid| mirror(&grid, self.rng.u8(..8)))
                }
                (2..12, _) => self.mirrored.pop(),
                _ => self.sized(rows, cols),
            };
            if let Some(puzzle) = board {
                return puzzle;
            }
        }
    }

    fn side(&mut self) -> usize {
        let least = *SIDES.start();
        let most = *SIDES.end();
        match self.rng.u8(..8) {
            0 => least,
            1..3 => most,
            _ => self.rng.u8(least as u8..=most as u8).into(),
        }
    }

    /// `None` if no board of the size came up.
    pub fn sized(&mut self, rows: usize, cols: usize) -> Option<Puzzle> {
        let kind = self.problem.kind();
        if !random::has_room(kind, rows, cols) {
            return None;
        }
        match self.rng.u8(..16) {
            0..5 => self.random(kind, rows, cols),
            5..8 => self.exposing(rows, cols),
            _ => {
                let tilts = self.rng.choice([1, 2, 4, 6, 8, 9, 10, 10, 10, 11, 11, 12, 20]);
                let mut generator =
                    Generator::new(Request { kind, rows, cols, tilts, seed: self.rng.u64(..).into() })
                        .ok()?;
                Puzzle::new(best_of(&mut generator, self.effort)?).ok()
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
        (0..self.effort / 10)
            .filter_map(|_| self.random(problem.kind(), rows, cols))
            .find(|puzzle| length(suspect.answer(problem, puzzle)) != length(problem.answer(puzzle)))
    }
}

fn best_of(generator: &mut Generator, effort: u32) -> Option<Grid> {
    generator.run_steps(effort);
    generator.best().map(|found| found.board.clone())
}

/// One of the eight ways to turn and flip a board. The first leaves it as it is.
fn mirror(grid: &Grid, symmetry: u8) -> Option<Puzzle> {
    let mut mirrored = if symmetry < 4 { grid.clone() } else { edit::flip(grid) };
    for _ in 0..symmetry % 4 {
        mirrored = edit::rotate(&mirrored);
    }
    Puzzle::new(mirrored).ok()
}
