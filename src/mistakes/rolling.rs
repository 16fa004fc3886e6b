//! How things roll in programs that get it wrong.

use super::{Mistake, Suspect};
use crate::board::{Cell, Direction, Grid, Marbles};
use crate::rules::marble::{MarbleTilt, red_is_ahead};
use crate::rules::{Motion, Outcome, Piece, Tilt, roll};

pub fn tilt(suspect: Suspect, last: &Tilt, grid: &Grid, direction: Direction) -> Tilt {
    let Some(at) = last.marbles() else { return last.then(grid, direction) };
    let red_leads = red_is_ahead(at, direction);
    let mut tilt = match suspect.mistake {
        Mistake::FixedMarbleFirst => in_turn(grid, at, direction, !suspect.is_twin, Motion::rest),
        Mistake::RearMarbleFirst => in_turn(grid, at, direction, !red_leads, Motion::rest),
        Mistake::FallenRedBlocks => {
            let blocks =
                |first: &Motion| if first.piece == Piece::Red { Some(first.to) } else { first.rest() };
            in_turn(grid, at, direction, red_leads, blocks)
        }
        Mistake::MarblesOverlap => each_alone(grid, at, direction).into(),
        Mistake::WrongMarbleStepsBack => {
            let mut tilt = each_alone(grid, at, direction);
            if tilt.red.to == tilt.blue.to && !tilt.red.fell {
                let leader = if red_leads { &mut tilt.red } else { &mut tilt.blue };
                leader.to = leader.to.step(direction.opposite());
            }
            tilt.into()
        }
        _ => last.then(grid, direction),
    };
    if suspect.mistake == Mistake::RedCheckedFirst && tilt.motions[0].fell {
        tilt.outcome = Outcome::Won;
    }
    tilt
}

fn each_alone(grid: &Grid, at: Marbles, direction: Direction) -> MarbleTilt {
    let red = roll(grid, Piece::Red, at.red, direction, None);
    MarbleTilt { red, blue: roll(grid, Piece::Blue, at.blue, direction, None) }
}

/// One marble rolls while the other stands still, and then the other rolls up to what `blocks` gives.
fn in_turn(
    grid: &Grid,
    at: Marbles,
    direction: Direction,
    red_first: bool,
    blocks: impl Fn(&Motion) -> Option<Cell>,
) -> Tilt {
    let mut marbles = [(Piece::Red, at.red), (Piece::Blue, at.blue)];
    marbles.rotate_left(usize::from(!red_first));
    let [(piece, from), (other, other_from)] = marbles;
    let first = roll(grid, piece, from, direction, Some(other_from));
    let second = roll(grid, other, other_from, direction, blocks(&first));
    let (red, blue) = if red_first { (first, second) } else { (second, first) };
    MarbleTilt { red, blue }.into()
}
