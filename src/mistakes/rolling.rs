//! How things roll in programs that get it wrong.

use super::{Mistake, Suspect};
use crate::board::{Cell, Direction, Grid, Marbles, Position};
use crate::rules::marble::{self, MarbleTilt, red_is_ahead};
use crate::rules::{Game, Motion, Piece, Tilt, maze, roll};

pub fn tilt(suspect: Suspect, grid: &Grid, position: &Position, direction: Direction) -> Tilt {
    let marbles = match position {
        Position::Marbles(at) => tilt_marbles(suspect, grid, *at, direction),
        Position::Balls(balls) => return maze::tilt(grid, balls, direction),
    };
    let mut tilt = Tilt::from(marbles);
    if suspect.mistake == Mistake::RedCheckedFirst && marbles.red.fell {
        tilt.after = Game::Won;
    }
    tilt
}

fn tilt_marbles(suspect: Suspect, grid: &Grid, at: Marbles, direction: Direction) -> MarbleTilt {
    let red_leads = red_is_ahead(at, direction);
    match suspect.mistake {
        Mistake::FixedMarbleFirst => in_turn(grid, at, direction, !suspect.is_second_form, Motion::rest),
        Mistake::RearMarbleFirst => in_turn(grid, at, direction, !red_leads, Motion::rest),
        Mistake::FallenRedBlocks => {
            let blocks =
                |first: &Motion| if first.piece == Piece::Red { Some(first.to) } else { first.rest() };
            in_turn(grid, at, direction, red_leads, blocks)
        }
        Mistake::MarblesOverlap => each_alone(grid, at, direction),
        Mistake::WrongMarbleStepsBack => {
            let mut tilt = each_alone(grid, at, direction);
            if tilt.red.to == tilt.blue.to && !tilt.red.fell {
                let leader = if red_leads { &mut tilt.red } else { &mut tilt.blue };
                leader.to = leader.to.step(direction.opposite());
            }
            tilt
        }
        _ => marble::tilt(grid, at, direction),
    }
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
) -> MarbleTilt {
    if red_first {
        let red = roll(grid, Piece::Red, at.red, direction, Some(at.blue));
        MarbleTilt { red, blue: roll(grid, Piece::Blue, at.blue, direction, blocks(&red)) }
    } else {
        let blue = roll(grid, Piece::Blue, at.blue, direction, Some(at.red));
        MarbleTilt { blue, red: roll(grid, Piece::Red, at.red, direction, blocks(&blue)) }
    }
}
