//! Mistakes that students make, each as a program that can be run. The real solver knows nothing of
//! this module.
//!
//! [`catalogue`] names and explains them, [`rolling`] has the mistaken rules, and [`searching`] the
//! mistaken searches.

mod catalogue;
mod rolling;
mod searching;

pub use catalogue::{Entry, Mistake};

use crate::board::{Direction, Moves, Puzzle};
use crate::judge::{Problem, TILT_LIMIT};
use crate::replay::Replay;
use crate::rules::Game;

/// One way to make a mistake. What it prints can depend on details that are not themselves wrong.
#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    pub mistake: Mistake,
    /// The order in which the program tries directions.
    order: [Direction; 4],
    /// Whether it is the second of the mistake's two common forms.
    is_second_form: bool,
}

impl Mistake {
    /// The form that the catalogue shows.
    pub fn suspect(self) -> Suspect {
        Suspect { mistake: self, order: Direction::ALL, is_second_form: false }
    }

    /// Every form whose output can differ.
    pub fn suspects(self) -> Vec<Suspect> {
        use Mistake::*;
        let depends_on_order = matches!(self, VisitedRedOnly | SeparateVisited | GivesUpOnBlue);
        let has_two_forms = depends_on_order || self == FixedMarbleFirst;
        let nth_order = |mut number: usize| {
            let mut order = Direction::ALL;
            for place in 0..3 {
                order.swap(place, place + number % (4 - place));
                number /= 4 - place;
            }
            order
        };
        let orders = (0..if depends_on_order { 24 } else { 1 }).map(nth_order);
        let forms = |order| {
            (0..=u8::from(has_two_forms)).map(move |form| Suspect {
                mistake: self,
                order,
                is_second_form: form == 1,
            })
        };
        orders.flat_map(forms).collect()
    }
}

impl Suspect {
    /// What this program takes for a shortest answer.
    pub fn answer(self, problem: Problem, puzzle: &Puzzle) -> Option<Moves> {
        searching::search(self, problem, puzzle).answer
    }

    /// The moves under this program's idea of the rules.
    pub fn replay(self, puzzle: &Puzzle, moves: &[Direction]) -> Replay {
        Replay::under(puzzle.grid(), puzzle.start().clone(), moves, &|grid, position, direction| {
            rolling::tilt(self, grid, position, direction)
        })
    }

    /// Whether this program could take the sequence for an answer.
    pub fn would_accept(self, problem: Problem, puzzle: &Puzzle, moves: &[Direction]) -> bool {
        let replay = self.replay(puzzle, moves);
        let limit = searching::limit(self, problem).unwrap_or(u32::MAX) as usize;
        // Tilts after the win are only padding, so long as the judge would take them.
        *replay.end() == Game::Won
            && replay.moves().len() <= limit
            && moves.len() <= limit.max(TILT_LIMIT as usize)
            && searching::first_skipped(self, &replay).is_none()
    }

    /// The moves that show this program going wrong: its answer, or else as far as it gets along the
    /// right one.
    pub fn failing_moves(self, problem: Problem, puzzle: &Puzzle) -> Moves {
        let searched = searching::search(self, problem, puzzle);
        if let Some(moves) = searched.answer.clone().or(searched.gave_up_after.clone()) {
            return moves;
        }
        let mut right = problem.answer(puzzle).unwrap_or_default();
        let replay = self.replay(puzzle, &right);
        let cuts = [searching::first_skipped(self, &replay), searched.first_dropped(self, &replay)];
        let limit = searching::limit(self, problem).map(|limit| limit as usize);
        right.0.truncate(cuts.into_iter().chain([limit]).flatten().min().unwrap_or(usize::MAX));
        right
    }
}

/// Small judge-legal boards that between them expose every mistake that the problem allows.
pub fn test_pack(problem: Problem) -> Vec<Puzzle> {
    let mut pack: Vec<Puzzle> = Vec::new();
    for puzzle in Mistake::ALL.iter().flat_map(|mistake| mistake.entry().board.parse::<Puzzle>()) {
        if puzzle.kind() == problem.kind() && !pack.contains(&puzzle) {
            pack.push(puzzle);
        }
    }
    pack
}
