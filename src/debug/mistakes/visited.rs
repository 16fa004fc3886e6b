//! What a program remembers of the states that it has been in.

use super::{Form, Mistake, Suspect};
use crate::board::{Balls, Direction, Grid, Marbles, Position};
use rustc_hash::FxHashSet;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Red(usize),
    Blue(usize),
    Marbles(usize, usize, Option<Direction>),
    Balls(Balls, Option<Direction>),
}

pub struct Visited {
    suspect: Suspect,
    row_width: usize,
    keys: FxHashSet<Key>,
}

/// The keys that one visit added.
pub struct Marks([Option<Key>; 2]);

impl Visited {
    pub fn new(suspect: Suspect, grid: &Grid) -> Self {
        let row_width = if suspect.has(Mistake::WrongRowWidth) { grid.rows() } else { grid.cols() };
        Self { suspect, row_width, keys: FxHashSet::default() }
    }

    /// Marks the start as visited, unless the program forgets to.
    pub fn start(&mut self, position: &Position) {
        if !self.suspect.has_form(Form::StartUnmarked) {
            self.enter(position, None);
        }
    }

    /// Marks the state as visited, or returns `None` if the program believes that it has seen it already.
    /// If `arrival` is given, states that were reached by different tilts count as different.
    pub fn enter(&mut self, position: &Position, arrival: Option<Direction>) -> Option<Marks> {
        let keys = match position {
            Position::Marbles(at) => self.marble_keys(*at, arrival),
            Position::Balls(balls) => [Some(Key::Balls(balls.clone(), arrival)), None],
        };
        let all = keys.iter().flatten().count();
        let fresh = keys.map(|key| key.filter(|key| !self.keys.contains(key)));
        let needed = if self.suspect.has_form(Form::BothCellsNew) { all } else { 1 };
        if fresh.iter().flatten().count() < needed {
            return None;
        }
        self.keys.extend(fresh.iter().flatten().cloned());
        Some(Marks(fresh))
    }

    pub fn forget(&mut self, marks: Marks) {
        for key in marks.0.iter().flatten() {
            self.keys.remove(key);
        }
    }

    pub fn clear(&mut self) {
        self.keys.clear();
    }

    fn marble_keys(&self, at: Marbles, arrival: Option<Direction>) -> [Option<Key>; 2] {
        let [red, blue] =
            [at.red, at.blue].map(|it| usize::from(it.row) * self.row_width + usize::from(it.col));
        if self.suspect.has(Mistake::VisitedRedOnly) {
            [Some(Key::Red(red)), None]
        } else if self.suspect.has(Mistake::SeparateVisited) {
            [Some(Key::Red(red)), Some(Key::Blue(blue))]
        } else {
            [Some(Key::Marbles(red, blue, arrival)), None]
        }
    }
}
