//! Where a program has the marbles when it stops half way through a tilt.
//!
//! A marble is often rolled in variables of its own, such as the `x` and `y` of a function. Those are taken
//! for a marble if the repeating lines name them, and they have come cell by cell from where it stood.

use super::WatchedRun;
use crate::debug::watch::placement::Placement;
use crate::debug::watch::reading::Reading;
use crate::debug::watch::shape::Form;
use crate::debug::watch::spot::{Offset, Spot};
use crate::debug::watch::visits::Visit;
use crate::rules::Piece;

/// The unlikeness of `x y x y`, or of `rx ry rx ry`, whose row and column differ in one letter.
const UNLIKENESS_OF_A_PAIR: usize = 8;

/// The next state's slots may still hold an earlier tilt. They count for a marble once this tilt has set them.
pub fn placement(watched: &WatchedRun, index: usize, step: usize) -> Option<Placement> {
    let visit = watched.visit(index);
    let next = &watched.next.filter(|next| next.reading.slots.len() > 1)?.reading;
    let steps = watched.attempt_until(index, step);
    let last = steps.iter().copied().rfind(|&own| watched.depth(own) == watched.depth(visit.step))?;
    let held = next.spots(watched.run, last).unwrap_or_default();
    let is_set = |slots: &[String]| watched.run.sets_any(slots, steps);
    let (of_red, of_blue) = next.slots.split_at(next.slots.len() / 2);
    let red = held.red.filter(|_| is_set(of_red)).or(visit.state.red);
    let blue = held.blue.filter(|_| is_set(of_blue)).or(visit.state.blue);
    Some(Placement::of_marbles(red, blue))
}

/// The marble that these lines work on, and its place. Of two, it is the one on the hole.
pub fn find(watched: &WatchedRun, visit: &Visit, lines: &[u32]) -> Option<(Piece, Spot)> {
    let mut found = Vec::new();
    for marble in readings(watched, lines).iter().filter_map(|reading| rolled(watched, visit, reading)) {
        if !found.contains(&marble) {
            found.push(marble);
        }
    }
    if found.len() > 1 {
        found.retain(|(_, spot)| spot.is_hole(watched.grid()));
    }
    match found[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Each reads one marble, as both red and blue, from slots that the lines name.
fn readings(watched: &WatchedRun, lines: &[u32]) -> Vec<Reading> {
    let Some(current) = watched.current else { return Vec::new() };
    let shape = current.reading.shape;
    let is_named = |slot: &&str| lines.iter().any(|&line| watched.source.names_slot(line, slot));
    let named: Vec<&str> =
        watched.run.slots.at(watched.last_step()).map(|(slot, _)| slot).filter(is_named).collect();
    let choices: Vec<Vec<&str>> = match shape.form {
        Form::CellNumbers(_) => named.iter().map(|&cell| vec![cell; 2]).collect(),
        Form::Coordinates => {
            let pairs = named.iter().flat_map(|&row| named.iter().map(move |&col| [row, col]));
            pairs.filter(|[row, col]| row != col).map(|pair| pair.repeat(2)).collect()
        }
        _ => Vec::new(),
    };
    let is_alike =
        |reading: &Reading| !reading.has_unlike_names() && reading.unlikeness() <= UNLIKENESS_OF_A_PAIR;
    choices.iter().map(|slots| Reading::new(slots, shape)).filter(is_alike).collect()
}

/// The marble from whose place a reading has come cell by cell, and where it has got to.
fn rolled(watched: &WatchedRun, visit: &Visit, reading: &Reading) -> Option<(Piece, Spot)> {
    let backwards = (visit.step..=watched.last_step()).rev();
    let mut trail: Vec<Spot> = backwards.map_while(|step| reading.spots(watched.run, step)?.red).collect();
    trail.dedup();
    let offsets = Offset::between(&trail);
    let in_roll = offsets.iter().take_while(|&&offset| offset == offsets[0] && offset.is_one_cell());
    trail.truncate(1 + in_roll.count());
    let marble_at = |&spot: &Spot| match Some(spot) {
        spot if spot == visit.state.red => Some(Piece::Red),
        spot if spot == visit.state.blue => Some(Piece::Blue),
        _ => None,
    };
    Some((trail.iter().rev().find_map(marble_at)?, trail[0]))
}
