//! Compares where a program has the pieces after a tilt with where the rules put them.

use super::false_step::Reason;
use super::misplaced_ball;
use super::placement::Placement;
use super::spot::Spot;
use crate::board::{Direction, Grid, Tile};
use crate::rules::Piece;

/// One marble in one tilt. It has no spot where it has fallen.
struct Roll {
    piece: Piece,
    from: Spot,
    due: Option<Spot>,
    got: Option<Spot>,
}

fn rolls(grid: &Grid, before: &Placement, tilt: Direction, got: &Placement) -> Vec<Roll> {
    let due = before.tilted(grid, tilt);
    let red = before.red.map(|from| Roll { piece: Piece::Red, from, due: due.red, got: got.red });
    let blue = before.blue.map(|from| Roll { piece: Piece::Blue, from, due: due.blue, got: got.blue });
    red.into_iter().chain(blue).collect()
}

/// Why no piece can be at this spot, if none can.
pub fn why_impossible(grid: &Grid, spot: Spot) -> Option<Reason> {
    match spot.tile(grid) {
        None => Some(Reason::OffBoard),
        Some(Tile::Wall) => Some(Reason::InWall),
        Some(_) => None,
    }
}

/// The tilt that best explains where the program has the pieces.
pub fn likeliest_tilt(grid: &Grid, before: &Placement, got: &Placement) -> Direction {
    let total_misfit = |tilt: Direction| {
        let of_balls = misplaced_ball::misfit(grid, before, tilt, got) as i32;
        of_balls + rolls(grid, before, tilt, got).iter().map(|roll| misfit(grid, roll, tilt)).sum::<i32>()
    };
    Direction::ALL.into_iter().min_by_key(|&tilt| total_misfit(tilt)).unwrap_or(Direction::Left)
}

/// How badly a tilt explains one marble. Going sideways is the least likely slip, then going backwards,
/// then stopping in the wrong place. Running on into a wall is a common one.
fn misfit(grid: &Grid, roll: &Roll, tilt: Direction) -> i32 {
    const PER_CELL_ASIDE: i32 = 8;
    const PER_CELL_BACK: i32 = 3;
    const FOR_FALSE_FALL: i32 = 4;
    const FOR_WALL_AHEAD: i32 = -3;
    /// A slip of more cells than this is no less likely.
    const MOST_CELLS: i32 = 2;

    let Some(got) = roll.got else { return if roll.due.is_some() { FOR_FALSE_FALL } else { 0 } };
    let moved = roll.from.offset_to(got);
    let cells_aside = moved.aside(tilt).min(MOST_CELLS);
    let cells_back = (-moved.along(tilt)).clamp(0, MOST_CELLS);
    let cells_off = roll.due.map_or(MOST_CELLS, |due| due.offset_to(got).along(tilt).abs().min(MOST_CELLS));
    let is_in_wall_ahead = moved.along(tilt) > 0 && why_impossible(grid, got).is_some();
    PER_CELL_ASIDE * cells_aside
        + PER_CELL_BACK * cells_back
        + cells_off
        + i32::from(roll.due != roll.got)
        + FOR_WALL_AHEAD * i32::from(is_in_wall_ahead)
}

/// The piece whose place is most plainly wrong, and why it is.
pub fn misplaced(grid: &Grid, before: &Placement, tilt: Direction, got: &Placement) -> (Piece, Reason) {
    const PLAINEST_FIRST: [Reason; 5] =
        [Reason::OffBoard, Reason::InWall, Reason::GoesTooFar, Reason::Elsewhere, Reason::StopsShort];
    let rolls = rolls(grid, before, tilt, got);
    let wrong = rolls.iter().filter_map(|roll| Some((roll.piece, fault_in(grid, roll, tilt)?)));
    let plainest = wrong.min_by_key(|(_, reason)| PLAINEST_FIRST.iter().position(|plain| plain == reason));
    match plainest {
        Some((piece, _)) if got.red == got.blue => (piece, Reason::SameCell),
        Some(found) => found,
        None => {
            let (_, reason) = misplaced_ball::misplaced(grid, before, tilt, got);
            (Piece::Ball, reason)
        }
    }
}

fn fault_in(grid: &Grid, roll: &Roll, tilt: Direction) -> Option<Reason> {
    if roll.got == roll.due {
        return None;
    }
    let hole = grid.find(Tile::Hole).next()?.into();
    let got = roll.got.unwrap_or(hole);
    let moved = roll.from.offset_to(got);
    let due = roll.from.offset_to(roll.due.unwrap_or(hole));
    Some(match why_impossible(grid, got) {
        Some(reason) => reason,
        None if moved.aside(tilt) > 0 || moved.along(tilt) < 0 => Reason::Elsewhere,
        None if moved.along(tilt) < due.along(tilt) => Reason::StopsShort,
        None => Reason::GoesTooFar,
    })
}
