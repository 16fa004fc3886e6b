//! Some slots and their shape: one way to read the pieces out of a program's variables.

use super::judged_run::JudgedRun;
use super::names::{comparable_length, unlikeness};
use super::placement::Placement;
use super::shape::Shape;
use super::spot::Spot;
use crate::board::Tile;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    pub slots: Vec<String>,
    pub shape: Shape,
}

/// A reading, and the line at which it gives a state.
#[derive(Clone, Debug)]
pub struct Watchpoint {
    pub line: u32,
    pub reading: Reading,
}

impl Reading {
    pub fn new(slots: &[&str], shape: Shape) -> Self {
        Self { slots: slots.iter().map(|slot| slot.to_string()).collect(), shape }
    }

    /// Exactly as the program has them, even on the hole or off the board.
    pub fn spots(&self, run: &JudgedRun, step: usize) -> Option<Placement> {
        let values = self.slots.iter().map(|slot| run.slots.value(slot, step));
        self.shape.read(&values.collect::<Option<Vec<&Value>>>()?, run.grid())
    }

    /// Without the pieces that have fallen.
    pub fn state(&self, run: &JudgedRun, step: usize) -> Option<Placement> {
        Some(self.spots(run, step)?.without_fallen(run.grid()))
    }

    pub fn holds(&self, run: &JudgedRun, step: usize, state: &Placement) -> bool {
        self.state(run, step).as_ref() == Some(state)
    }

    /// The last step, up to this one, at which any of the slots changed.
    pub fn changed(&self, run: &JudgedRun, step: usize) -> usize {
        self.slots.iter().filter_map(|slot| run.slots.changed(slot, step)).max().unwrap_or_default()
    }

    /// The slots that do not hold their part of a state. A marble that should be out belongs on the hole.
    pub fn wrong_slots(&self, run: &JudgedRun, step: usize, due: &Placement) -> Vec<&str> {
        let hole = run.grid().find(Tile::Hole).next().map(Spot::from);
        let on_board = Placement::of_marbles(due.red.or(hole), due.blue.or(hole));
        let numbers = self.shape.numbers(&on_board, run.grid()).unwrap_or_default();
        let is_wrong = |(part, slot): &(usize, &String)| {
            let held = run.slots.value(slot, step).and_then(Value::as_i64);
            numbers.get(*part).is_none_or(|&number| held != Some(number))
        };
        self.slots.iter().enumerate().filter(is_wrong).map(|(_, slot)| slot.as_str()).collect()
    }

    /// Whether the names are not built alike, as in `rx ry nbx nby`.
    pub fn has_unlike_names(&self) -> bool {
        self.slots.iter().any(|slot| comparable_length(slot) != comparable_length(&self.slots[0]))
    }

    pub fn unlikeness(&self) -> usize {
        unlikeness(&self.slots.iter().map(String::as_str).collect::<Vec<_>>())
    }
}
