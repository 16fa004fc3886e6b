//! A slot is a part of a variable that could say where pieces are, such as `rx`, `cur[2]` or `now.red.x`.

use super::record::{History, Record};
use crate::board::Kind;
use rustc_hash::FxHashMap;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// A longer list is a queue or a table, and not one state.
const MOST_ITEMS: usize = 8;
const MOST_NESTING: usize = 3;
/// No board has fewer rows or columns.
pub const SHORTEST_SIDE: usize = 3;
/// The numbers by which programs mark a marble in a grid of numbers.
const NUMBER_MARKS: RangeInclusive<i64> = -3..=9;
/// The row and column of a marble whose letter is not in its grid.
const ABSENT: i64 = -1;

/// With marbles a slot holds a number. In a maze it may also hold a whole list or grid.
pub struct Slots {
    pub histories: BTreeMap<String, History<Value>>,
}

type Parts = Vec<(String, Value)>;

impl Slots {
    pub fn of(record: &Record, kind: Kind) -> Self {
        let mut slots = BTreeMap::new();
        for (name, history) in &record.variables {
            slots.extend(slots_of_variable(name, history, kind));
        }
        Self { histories: slots }
    }

    pub fn value(&self, name: &str, step: usize) -> Option<&Value> {
        self.histories.get(name)?.at(step)
    }

    pub fn at(&self, step: usize) -> impl Iterator<Item = (&str, &Value)> {
        self.histories.iter().filter_map(move |(name, history)| Some((name.as_str(), history.at(step)?)))
    }

    /// The last step, up to this one, at which the slot changed.
    pub fn changed(&self, name: &str, step: usize) -> Option<usize> {
        let (changed, _) = self.histories.get(name)?.until(step).last()?;
        Some(*changed)
    }

    /// Whether any of the steps finds the slot with another value than the step `first` does.
    pub fn differs(&self, name: &str, first: usize, mut steps: impl Iterator<Item = usize>) -> bool {
        let at_first = self.value(name, first);
        steps.any(|step| self.value(name, step) != at_first)
    }
}

/// The variable that a slot is part of.
pub fn variable_of(slot: &str) -> &str {
    slot.split(['[', '.', ' ']).next().unwrap_or(slot)
}

fn slots_of_variable(name: &str, history: &History<String>, kind: Kind) -> Vec<(String, History<Value>)> {
    let mut slots: Vec<(String, History<Value>)> = Vec::new();
    // The lengths that the variable has had as a list of lists or of objects.
    let mut lengths = BTreeSet::new();
    // A variable takes the same values again and again, so each text is taken apart once.
    let mut known: FxHashMap<&str, Vec<Option<Value>>> = FxHashMap::default();
    for (step, text) in &history.changes {
        let text = text.as_deref().unwrap_or_default();
        let values = known.entry(text).or_insert_with(|| {
            let mut parts = Parts::new();
            let value: Value = serde_json::from_str(text).unwrap_or_default();
            if let Some(items) = value.as_array().filter(|items| items.first().is_some_and(is_compound)) {
                lengths.insert(items.len());
            }
            // Once it is plainly a queue, its items are not worth taking apart.
            let nesting = if lengths.len() > 2 { MOST_NESTING } else { 0 };
            take_apart(name, &value, kind, nesting, &mut parts);
            values_by_slot(&mut slots, parts)
        });
        for (place, (_, slot)) in slots.iter_mut().enumerate() {
            let value = values.get(place).and_then(Option::as_ref);
            if slot.changes.last().and_then(|(_, last)| last.as_ref()) != value {
                slot.changes.push((*step, value.cloned()));
            }
        }
    }
    // A list of lists that grows and shrinks is a queue. Its items are not the state in hand.
    slots.retain(|(slot, _)| lengths.len() < 2 || !slot[name.len()..].starts_with('['));
    slots
}

fn is_compound(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// The value that the parts give each of `slots`, in that order. A part with a new name is added to `slots`.
fn values_by_slot(slots: &mut Vec<(String, History<Value>)>, parts: Parts) -> Vec<Option<Value>> {
    let mut values = vec![None; slots.len()];
    for (name, value) in parts {
        if let Some(place) = slots.iter().position(|(slot, _)| *slot == name) {
            values[place] = Some(value);
        } else {
            slots.push((name, History::default()));
            values.push(Some(value));
        }
    }
    values
}

fn take_apart(name: &str, value: &Value, kind: Kind, nesting: usize, parts: &mut Parts) {
    if value.is_number() || kind == Kind::Maze && (value.is_array() || value.is_string()) {
        parts.push((name.into(), value.clone()));
    }
    if kind == Kind::Marble {
        if let Some(rows) = grid_in(value) {
            add_marks(name, &rows, parts);
        } else if let Some(cells) = row_in(value).filter(|cells| cells.len() > MOST_ITEMS) {
            add_letters_of_flat_board(name, &cells, parts);
        }
    }
    match value {
        _ if nesting == MOST_NESTING => {}
        Value::Array(items) if items.len() <= MOST_ITEMS && !is_table(items) => {
            for (index, item) in items.iter().enumerate() {
                take_apart(&format!("{name}[{index}]"), item, kind, nesting + 1, parts);
            }
        }
        Value::Object(fields) => {
            for (field, item) in fields.iter().filter(|(field, _)| *field != "…") {
                take_apart(&format!("{name}.{field}"), item, kind, nesting + 1, parts);
            }
        }
        _ => {}
    }
}

/// Three or more lists of three or more: a board or a queue. A state has at most two such lists.
fn is_table(items: &[Value]) -> bool {
    let is_row = |item: &Value| item.as_array().is_some_and(|row| row.len() >= SHORTEST_SIDE);
    items.len() >= SHORTEST_SIDE && items.iter().all(is_row)
}

/// The cells of a row as numbers, in which a letter is its code.
pub fn row_in(value: &Value) -> Option<Vec<i64>> {
    let code = |cell: &Value| match cell {
        Value::String(text) if text.len() <= 1 => Some(text.bytes().next().unwrap_or_default().into()),
        Value::Bool(is_set) => Some(i64::from(*is_set)),
        Value::Null => Some(0),
        _ => cell.as_i64(),
    };
    match value {
        Value::String(text) => Some(text.chars().map(|letter| u32::from(letter).into()).collect()),
        Value::Array(cells) => cells.iter().map(code).collect(),
        Value::Null => Some(Vec::new()),
        _ => None,
    }
}

pub fn grid_in(value: &Value) -> Option<Vec<Vec<i64>>> {
    let rows: Vec<Vec<i64>> = value.as_array()?.iter().map(row_in).collect::<Option<_>>()?;
    let long_rows = rows.iter().filter(|row| row.len() >= SHORTEST_SIDE).count();
    (long_rows >= SHORTEST_SIDE).then_some(rows)
}

/// A marble in a grid is its letter, or else a small number that only one cell has.
fn add_marks(name: &str, rows: &[Vec<i64>], parts: &mut Parts) {
    let cells_with = |mark: i64| -> Vec<(i64, i64)> {
        let in_row = |(row, cells): (i64, &Vec<i64>)| -> Vec<(i64, i64)> {
            (0..).zip(cells).filter(|(_, cell)| **cell == mark).map(|(col, _)| (row, col)).collect()
        };
        (0..).zip(rows).flat_map(in_row).collect()
    };
    let has_letters = rows.iter().flatten().any(|&cell| cell == i64::from(b'#'));
    let marks: Vec<(String, i64)> = if has_letters {
        vec![("R".into(), b'R'.into()), ("B".into(), b'B'.into())]
    } else {
        NUMBER_MARKS.map(|number| (number.to_string(), number)).collect()
    };
    for (label, mark) in marks {
        let (row, col) = match cells_with(mark)[..] {
            [only] => only,
            [] if has_letters => (ABSENT, ABSENT),
            _ => continue,
        };
        parts.push((format!("{name} ({label} row)"), row.into()));
        parts.push((format!("{name} ({label} col)"), col.into()));
    }
}

fn add_letters_of_flat_board(name: &str, cells: &[i64], parts: &mut Parts) {
    if !cells.contains(&b'#'.into()) {
        return;
    }
    for letter in *b"RB" {
        let index = cells.iter().position(|&cell| cell == i64::from(letter));
        parts.push((format!("{name} ({})", char::from(letter)), index.map_or(ABSENT, |at| at as i64).into()));
    }
}
