//! What is asked of a board, and the board that has come nearest to it.

use super::{Found, Seed};
use crate::board::{Grid, Kind, Puzzle};
use crate::search::answers::{AnswerSearch, Answers, shortest_for_red_alone};
use serde::Serialize;

/// What a board must have besides its number of tilts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Demands {
    /// It has only one shortest answer.
    pub unique: bool,
    /// Red alone would have other shortest answers. A maze has no blue, and ignores this.
    pub blue_matters: bool,
}

/// A demand that a board does not meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Shortfall {
    SeveralAnswers,
    Uncounted,
    BlueMakesNoDifference,
}

impl Shortfall {
    pub fn describe(self) -> &'static str {
        match self {
            Self::SeveralAnswers => "it has more than one shortest answer",
            Self::Uncounted => "its answers would take too long to count",
            Self::BlueMakesNoDifference => "blue makes no difference",
        }
    }
}

impl Demands {
    fn shortfalls_of(self, puzzle: &Puzzle) -> Vec<Shortfall> {
        let mut shortfalls = Vec::new();
        let needs_blue = self.blue_matters && puzzle.kind() == Kind::Marble;
        if !self.unique && !needs_blue {
            return shortfalls;
        }
        let answers = AnswerSearch::new(puzzle).finish();
        if self.unique {
            match answers.as_ref().and_then(Answers::count) {
                Some(1) => {}
                Some(_) => shortfalls.push(Shortfall::SeveralAnswers),
                None => shortfalls.push(Shortfall::Uncounted),
            }
        }
        let differ_without_blue = |answers: Answers| {
            shortest_for_red_alone(puzzle).is_some_and(|alone| !answers.are_same_as(&alone))
        };
        if needs_blue && !answers.is_some_and(differ_without_blue) {
            shortfalls.push(Shortfall::BlueMakesNoDifference);
        }
        shortfalls
    }
}

/// How far a board is from the goal. The less the better, and the fields count in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Miss {
    tilts_off_target: u32,
    shortfalls: usize,
    /// Only for the hardest board, where meeting the demands comes before needing more tilts.
    ease: u32,
    is_unchanged: bool,
}

pub struct Goal {
    /// `None` for the hardest board.
    pub tilts: Option<u32>,
    pub demands: Demands,
    /// The board that the person has already. Any other that is as good is preferred.
    given: Option<Grid>,
    nearest: Option<Nearest>,
}

pub struct Nearest {
    pub found: Found,
    pub shortfalls: Vec<Shortfall>,
    miss: Miss,
}

impl Goal {
    pub fn new(tilts: Option<u32>, demands: Demands, given: Option<Grid>) -> Self {
        Self { tilts, demands, given, nearest: None }
    }

    pub fn nearest(&self) -> Option<&Nearest> {
        self.nearest.as_ref()
    }

    /// Whether no other board could be better.
    pub fn is_reached(&self) -> bool {
        !self.is_improved_by(Miss::default())
    }

    pub fn miss(&self, tilts: u32, shortfalls: usize) -> Miss {
        let miss = Miss { shortfalls, ..Miss::default() };
        match self.tilts {
            Some(target) => Miss { tilts_off_target: tilts.abs_diff(target), ..miss },
            None => Miss { ease: u32::MAX - tilts, ..miss },
        }
    }

    pub fn is_improved_by(&self, miss: Miss) -> bool {
        self.nearest.as_ref().is_none_or(|nearest| miss < nearest.miss)
    }

    /// A board that needs more tilts than this cannot be the nearest.
    pub fn most_useful_tilts(&self) -> Option<u32> {
        Some(self.tilts?.saturating_add(self.nearest.as_ref()?.miss.tilts_off_target))
    }

    /// Keeps the board if it is the nearest so far.
    pub fn offer(&mut self, puzzle: Puzzle, tilts: u32, seed: Seed) {
        // Checking the demands takes a search, so it is left until it could matter.
        if !self.is_improved_by(self.miss(tilts, 0)) {
            return;
        }
        let shortfalls = self.demands.shortfalls_of(&puzzle);
        let is_unchanged = self.given.as_ref() == Some(puzzle.grid());
        let miss = Miss { is_unchanged, ..self.miss(tilts, shortfalls.len()) };
        if self.is_improved_by(miss) {
            // A search that reaches its goal stops by itself. Any other needs the count to stop here again.
            let seed = if miss == Miss::default() { seed.number.into() } else { seed };
            let found = Found { board: puzzle.into_grid(), tilts, seed };
            self.nearest = Some(Nearest { found, shortfalls, miss });
        }
    }
}
