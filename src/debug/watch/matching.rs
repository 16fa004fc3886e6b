//! Finds the readings that give the pieces at moments when it is known where they are.

use super::judged_run::JudgedRun;
use super::names::{comparable_length, unlikeness};
use super::placement::Placement;
use super::reading::Reading;
use super::shape::Shape;
use serde_json::Value;
use std::cmp::Reverse;

/// The most slots that are tried for one number. Any more that hold it are copies of copies.
const MOST_HOLDERS: usize = 10;
/// The most that are tried in a reading whose names are not built alike.
const MOST_UNLIKE_HOLDERS: usize = 2;
const MOST_READINGS: usize = 12;

/// A state that some slots should hold at a step.
pub struct KnownState<'a> {
    pub run: &'a JudgedRun,
    pub step: usize,
    pub state: &'a Placement,
}

/// The readings of one shape that give every known state, with the most alike names first.
pub fn readings(shape: Shape, known: &[KnownState], picked: Option<&[String]>) -> Vec<Reading> {
    let Some(first) = known.first() else { return Vec::new() };
    let is_picked = |slot: &&str| picked.is_none_or(|picked| picked.iter().any(|name| name == slot));
    let slots: Vec<_> = first.run.slots.at(first.step).filter(|(slot, _)| is_picked(slot)).collect();
    let numbers: Option<Vec<_>> = known.iter().map(|at| shape.numbers(at.state, at.run.grid())).collect();
    match numbers {
        Some(numbers) => readings_of_marbles(shape, known, &slots, &numbers),
        None => readings_of_balls(shape, known, &slots),
    }
}

/// One slot holds all the balls, so each slot is simply tried.
fn readings_of_balls(shape: Shape, known: &[KnownState], slots: &[(&str, &Value)]) -> Vec<Reading> {
    let agrees = |reading: &Reading| known.iter().all(|at| reading.holds(at.run, at.step, at.state));
    slots.iter().map(|&(slot, _)| Reading::new(&[slot], shape)).filter(agrees).collect()
}

/// `numbers` has, for each known state, what each slot of a reading should hold.
fn readings_of_marbles(
    shape: Shape,
    known: &[KnownState],
    slots: &[(&str, &Value)],
    numbers: &[Vec<i64>],
) -> Vec<Reading> {
    let first = &known[0];
    let mut holders = Vec::new();
    for part in 0..numbers[0].len() {
        let always_holds = |slot: &&str| {
            let held = |at: &KnownState| at.run.slots.value(slot, at.step)?.as_i64();
            known.iter().zip(numbers).all(|(at, numbers)| held(at) == Some(numbers[part]))
        };
        let holding_first = slots.iter().filter(|(_, value)| **value == numbers[0][part]);
        let mut holding: Vec<&str> = holding_first.map(|(slot, _)| *slot).filter(always_holds).collect();
        if holding.is_empty() {
            return Vec::new();
        }
        // Older slots are likelier to be mere copies of the start.
        holding.sort_by_key(|slot| Reverse(first.run.slots.changed(slot, first.step)));
        holding.truncate(MOST_HOLDERS);
        holders.push(holding);
    }
    likeliest_choices(&holders).iter().map(|slots| Reading::new(slots, shape)).collect()
}

/// One holder for each part: first those whose names are built alike, and then a few others.
fn likeliest_choices<'a>(holders: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    let mut lengths: Vec<usize> = holders[0].iter().map(|slot| comparable_length(slot)).collect();
    lengths.sort_unstable();
    lengths.dedup();
    let mut alike = Vec::new();
    for length in lengths {
        alike.extend(choices(holders, |_, slot| comparable_length(slot) == length));
    }
    alike.sort_by_cached_key(|slots| unlikeness(slots));
    let mut others = choices(holders, |place, _| place < MOST_UNLIKE_HOLDERS);
    others.retain(|slots| !alike.contains(slots));
    others.sort_by_cached_key(|slots| unlikeness(slots));
    alike.into_iter().chain(others).take(MOST_READINGS).collect()
}

/// Every way to take one wanted holder for each part, with no slot twice. `is_wanted` also gets its place.
fn choices<'a>(holders: &[Vec<&'a str>], is_wanted: impl Fn(usize, &str) -> bool) -> Vec<Vec<&'a str>> {
    let mut choices: Vec<Vec<&str>> = vec![Vec::new()];
    for slots in holders {
        let wanted = slots.iter().enumerate().filter(|(place, slot)| is_wanted(*place, slot));
        let mut longer = Vec::new();
        for (_, &slot) in wanted {
            let unused = choices.iter().filter(|chosen| !chosen.contains(&slot));
            longer.extend(unused.map(|chosen| [chosen, &[slot][..]].concat()));
        }
        choices = longer;
    }
    choices
}
