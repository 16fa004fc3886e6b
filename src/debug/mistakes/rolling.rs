//! How things roll in programs that get it wrong.

use super::{Form, Mistake, Suspect};
use crate::board::{Cell, Direction, Grid, Marbles, Position, Tile};
use crate::rules::marble::{MarbleTilt, red_is_ahead};
use crate::rules::{Game, Motion, Piece, Tilt, maze, roll};

pub fn tilt(suspect: Suspect, grid: &Grid, position: &Position, direction: Direction) -> Tilt {
    match position {
        Position::Marbles(at) => {
            let (tilt, after) = Roller { suspect, grid, direction }.tilt(*at);
            Tilt { motions: vec![tilt.red, tilt.blue], after }
        }
        Position::Balls(balls) => maze::tilt(grid, balls, direction),
    }
}

/// The game after a tilt, as the program sees it, or `None` if the program skips that tilt.
pub fn after(
    suspect: Suspect,
    grid: &Grid,
    position: &Position,
    arrival: Option<Direction>,
    direction: Direction,
) -> Option<Game> {
    match position {
        _ if suspect.bans(arrival, direction) => None,
        Position::Marbles(at) => {
            let (tilt, after) = Roller { suspect, grid, direction }.tilt(*at);
            (tilt.red.moved() || !suspect.has(Mistake::SkipsStillRed)).then_some(after)
        }
        Position::Balls(balls) => Some(maze::tilt(grid, balls, direction).after),
    }
}

struct Roller<'a> {
    suspect: Suspect,
    grid: &'a Grid,
    direction: Direction,
}

impl Roller<'_> {
    fn tilt(&self, at: Marbles) -> (MarbleTilt, Game) {
        let suspect = self.suspect;
        let queues_fallen_blue = suspect.has_form(Form::FallenBlueQueued);
        let leaves_blue_down = queues_fallen_blue || suspect.has_form(Form::BlueStaysDown);
        let is_blue_gone = leaves_blue_down && self.grid.get(at.blue) == Tile::Hole;
        let mut tilt = if is_blue_gone {
            let blue = Motion { piece: Piece::Blue, from: at.blue, to: at.blue, fell: false };
            MarbleTilt { red: self.roll(Piece::Red, at.red, None), blue }
        } else {
            self.roll_both(at)
        };
        if tilt.red.fell && tilt.blue.fell && suspect.has(Mistake::BothFallPlaysOn) {
            self.set_back(&mut tilt, red_is_ahead(at, self.direction));
        }
        let after = match (tilt.red.fell, tilt.blue.fell) {
            (true, false) if is_blue_gone && queues_fallen_blue => Game::Lost,
            (true, false) => Game::Won,
            (true, true) if suspect.has(Mistake::RedCheckedFirst) => Game::Won,
            (false, true) if queues_fallen_blue || suspect.has(Mistake::BlueFallIgnored) => {
                Game::Playing(Position::Marbles(tilt.ends()))
            }
            (_, true) => Game::Lost,
            (false, false) => Game::Playing(Position::Marbles(tilt.ends())),
        };
        (tilt, after)
    }

    fn roll_both(&self, at: Marbles) -> MarbleTilt {
        let suspect = self.suspect;
        let red_leads = red_is_ahead(at, self.direction);
        if suspect.has(Mistake::MarblesOverlap) || suspect.has(Mistake::WrongMarbleStepsBack) {
            let mut red = self.roll(Piece::Red, at.red, None);
            let mut blue = self.roll(Piece::Blue, at.blue, None);
            if red.to == blue.to && !red.fell && suspect.has(Mistake::WrongMarbleStepsBack) {
                let leader = if red_leads { &mut red } else { &mut blue };
                leader.to = leader.to.step(self.direction.opposite());
            }
            return MarbleTilt { red, blue };
        }
        let red_moves_first = if suspect.has(Mistake::FixedMarbleFirst) {
            suspect.has_form(Form::RedFirst)
        } else if suspect.has(Mistake::RearMarbleFirst) {
            !red_leads
        } else {
            red_leads
        };
        if red_moves_first {
            let red = self.roll(Piece::Red, at.red, Some(at.blue));
            let obstacle = if suspect.has(Mistake::FallenRedBlocks) { Some(red.to) } else { red.rest() };
            MarbleTilt { red, blue: self.roll(Piece::Blue, at.blue, obstacle) }
        } else {
            let blue = self.roll(Piece::Blue, at.blue, Some(at.red));
            MarbleTilt { blue, red: self.roll(Piece::Red, at.red, blue.rest()) }
        }
    }

    /// Rolls one marble, which stops early at a starting letter if the program takes those for walls.
    fn roll(&self, piece: Piece, from: Cell, obstacle: Option<Cell>) -> Motion {
        let motion = roll(self.grid, piece, from, self.direction, obstacle);
        if !self.suspect.has(Mistake::StartCellsBlock) {
            return motion;
        }
        let own = if piece == Piece::Red { Tile::Red } else { Tile::Blue };
        let mut to = from;
        while to != motion.to {
            let ahead = self.grid.get(to.step(self.direction));
            if ahead.is_marble() && (ahead != own || self.suspect.has_form(Form::BothLettersBlock)) {
                return Motion { piece, from, to, fell: false };
            }
            to = to.step(self.direction);
        }
        motion
    }

    /// Puts two fallen marbles back: the leading one next to the hole, and the other right behind it.
    fn set_back(&self, tilt: &mut MarbleTilt, red_leads: bool) {
        let MarbleTilt { red, blue } = tilt;
        let mut place = red.to;
        for motion in if red_leads { [red, blue] } else { [blue, red] } {
            place = place.step(self.direction.opposite());
            *motion = Motion { to: place, fell: false, ..*motion };
        }
    }
}
