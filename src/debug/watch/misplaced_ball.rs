//! Compares the balls that a program has after a tilt with those that the rules give.
//!
//! Balls have no names, so a ball is taken to have come from the nearest one behind it.

use super::false_step::{BallMove, Reason};
use super::misplaced::why_impossible;
use super::placement::Placement;
use super::spot::Spot;
use crate::board::{Direction, Grid, Tile};

/// A ball that comes from nowhere, or vanishes, is a less likely slip than one that stops in the wrong place.
const PER_UNEXPLAINED_BALL: usize = 4;

/// How many cells `to` is ahead of `from`, if a tilt could take a ball there.
fn cells_ahead(from: Spot, to: Spot, tilt: Direction) -> Option<i32> {
    let moved = from.offset_to(to);
    (moved.along(tilt) >= 0 && moved.aside(tilt) == 0).then_some(moved.along(tilt))
}

fn came_from(before: &Placement, ball: Spot, tilt: Direction) -> Option<Spot> {
    let behind = before.balls.iter().filter_map(|&from| Some((cells_ahead(from, ball, tilt)?, from)));
    behind.min().map(|(_, from)| from)
}

fn rest(grid: &Grid, ball: Spot, tilt: Direction) -> Option<Spot> {
    Placement::of_balls(vec![ball]).tilted(grid, tilt).balls.pop()
}

/// How badly a tilt explains the balls.
pub fn misfit(grid: &Grid, before: &Placement, tilt: Direction, got: &Placement) -> usize {
    let due = before.tilted(grid, tilt).balls;
    let shared = due.iter().filter(|ball| got.balls.contains(ball)).count();
    let from_nowhere = got.balls.iter().filter(|&&ball| came_from(before, ball, tilt).is_none());
    let vanishes = |&&from: &&Spot| {
        rest(grid, from, tilt).is_some() && got.balls.iter().all(|&to| cells_ahead(from, to, tilt).is_none())
    };
    let unexplained = from_nowhere.count() + before.balls.iter().filter(vanishes).count();
    let differing = due.len() + got.balls.len() - 2 * shared;
    differing + PER_UNEXPLAINED_BALL * unexplained
}

/// The ball whose place is most plainly wrong, and why it is.
pub fn misplaced(grid: &Grid, before: &Placement, tilt: Direction, got: &Placement) -> (BallMove, Reason) {
    let due = before.tilted(grid, tilt).balls;
    let undue = got.balls.iter().copied().filter(|ball| !due.contains(ball));
    let Some(wrong) = undue.min_by_key(|&ball| why_impossible(grid, ball).is_none()) else {
        let lost = due.into_iter().find(|ball| !got.balls.contains(ball));
        return (BallMove { got: None, due: lost }, Reason::Elsewhere);
    };
    let from = came_from(before, wrong, tilt);
    let due = from.and_then(|from| rest(grid, from, tilt));
    let reason = match (from, why_impossible(grid, wrong)) {
        (None, _) => Reason::Elsewhere,
        (Some(_), Some(reason)) => reason,
        (Some(from), None) if is_on_way(grid, from, wrong, tilt) => Reason::StopsShort,
        (Some(_), None) => Reason::GoesTooFar,
    };
    (BallMove { got: Some(wrong), due }, reason)
}

/// Whether there is only floor from one spot to the other.
fn is_on_way(grid: &Grid, from: Spot, to: Spot, tilt: Direction) -> bool {
    let is_floor = |spot: Spot| !matches!(spot.tile(grid), None | Some(Tile::Wall | Tile::Hole));
    let length = from.offset_to(to).along(tilt);
    (0..=length).all(|cells| is_floor(from.ahead(tilt, cells)))
}
