//! The marbles and balls, their trails, and the side that the board leans to.

use super::backdrop::HOLE_RADIUS;
use super::{Colour, Frame, Painter, Palette, Point, centre, middle, offset, timing};
use crate::board::{Direction, Grid};
use crate::replay::Replay;
use crate::rules::{Motion, Outcome, Piece};

const MARBLE_RADIUS: f32 = 0.37;
const BALL_RADIUS: f32 = 0.22;

/// A piece at one moment.
struct Placed {
    motion: Motion,
    at: Point,
    sunk: f32,
}

/// `position` counts tilts: 2 is the end of the second, and 2.5 is half way through the third.
pub fn paint(painter: &mut dyn Painter, palette: &Palette, replay: &Replay, position: f32, with_trail: bool) {
    let position = position.clamp(0.0, replay.moves().len() as f32);
    let step = position.ceil() as usize;
    let tilt = &replay.tilts()[step];
    let ms = (position + 1.0 - step as f32) * timing::duration_ms(tilt);
    let direction = step.checked_sub(1).map(|index| replay.moves()[index]);
    let place = |&motion: &Motion| {
        let pose = timing::pose(&motion, ms);
        let at = offset(centre(motion.from), direction.map_or([0.0; 2], heading), pose.travelled);
        Placed { motion, at, sunk: pose.sunk }
    };
    let (balls, marbles): (Vec<_>, Vec<_>) =
        tilt.motions.iter().map(place).partition(|placed| placed.motion.piece == Piece::Ball);
    direction.into_iter().for_each(|direction| lean(painter, palette, replay.grid(), direction));
    if with_trail {
        marbles.iter().for_each(|marble| trail(painter, palette, replay, step, marble));
        streaks(painter, palette, &balls);
    }
    let discs: Vec<_> = balls.iter().map(|ball| (ball.at, BALL_RADIUS * (1.0 - ball.sunk))).collect();
    painter.discs(&discs, palette.ball);
    if tilt.outcome != Outcome::Playing && position == step as f32 {
        let colour = if tilt.outcome == Outcome::Won { palette.accent } else { palette.red };
        for (radius, colour) in [(HOLE_RADIUS + 0.1, colour), (HOLE_RADIUS, palette.hole)] {
            let fallen = tilt.motions.iter().filter(|motion| motion.fell);
            painter.discs(&fallen.map(|motion| (centre(motion.to), radius)).collect::<Vec<_>>(), colour);
        }
    }
    let both_fall = marbles.iter().all(|marble| marble.motion.fell);
    marbles.iter().for_each(|placed| marble(painter, palette, placed, both_fall));
}

pub(super) fn heading(direction: Direction) -> Point {
    let (down, across) = direction.delta();
    [across.into(), down.into()]
}

/// Lights the low edge, and points at it.
fn lean(painter: &mut dyn Painter, palette: &Palette, grid: &Grid, direction: Direction) {
    let (outward, along) = (heading(direction), heading(direction.clockwise()));
    let ([x, y], margin) = (middle(grid), Frame::of(grid).margin);
    let (reach, half_edge) = if outward[0] == 0.0 { (y, x) } else { (x, y) };
    let size = margin - 0.12;
    let anchor = offset([x, y], outward, reach + 0.12 + size * 0.25);
    let at = |sideways: f32, out: f32| offset(offset(anchor, along, sideways), outward, out);
    let edge = (half_edge - 0.2).max(size);
    let arrow =
        vec![at(-edge, 0.0), at(-size * 0.8, 0.0), at(0.0, size * 0.6), at(size * 0.8, 0.0), at(edge, 0.0)];
    painter.rings(&[arrow[1..4].to_vec()], 0.0, palette.accent);
    painter.lines(&[arrow], size * 0.22, palette.accent);
}

/// Each marble's colour, and the side that it keeps to where the two would hide each other.
fn livery(palette: &Palette, piece: Piece) -> (Colour, f32) {
    if piece == Piece::Red { (palette.red, -1.0) } else { (palette.blue, 1.0) }
}

fn trail(painter: &mut dyn Painter, palette: &Palette, replay: &Replay, step: usize, marble: &Placed) {
    let (colour, side) = livery(palette, marble.motion.piece);
    let motions = replay.tilts()[..step].iter().flat_map(|tilt| &tilt.motions);
    let stops = motions.filter(|motion| motion.piece == marble.motion.piece).map(|motion| centre(motion.to));
    let path = stops.chain([marble.at]).map(|point| offset(point, [side, side], 0.07)).collect();
    painter.lines(&[path], 0.09, colour.faded(0.4));
}

/// The way that each ball has come in this tilt. Balls that share a lane share one streak.
fn streaks(painter: &mut dyn Painter, palette: &Palette, balls: &[Placed]) {
    let mut longest: Vec<Option<&Placed>> = vec![None; 1 << 12];
    for ball in balls.iter().filter(|ball| ball.motion.moved()) {
        let Motion { from, to, .. } = ball.motion;
        let lane = &mut longest[usize::from(to.row) << 6 | usize::from(to.col)];
        if lane.is_none_or(|other| other.motion.from.distance(to) < from.distance(to)) {
            *lane = Some(ball);
        }
    }
    let lines: Vec<_> =
        longest.iter().flatten().map(|ball| vec![centre(ball.motion.from), ball.at]).collect();
    painter.lines(&lines, 0.1, palette.ball.faded(0.3));
}

/// A fallen marble stays in sight, small, at the bottom of the hole.
fn marble(painter: &mut dyn Painter, palette: &Palette, placed: &Placed, both_fall: bool) {
    let (colour, side) = livery(palette, placed.motion.piece);
    let radius = MARBLE_RADIUS * (1.0 - 0.55 * placed.sunk);
    let at = offset(placed.at, [side, 0.0], if both_fall { 0.17 * placed.sunk } else { 0.0 });
    painter.discs(&[(offset(at, [0.0, 1.0], 0.06), radius)], palette.shade);
    painter.discs(&[(at, radius)], colour);
    // Blue wears a ring, which tells the two apart even where they are too small for letters.
    if placed.motion.piece == Piece::Blue {
        painter.discs(&[(at, radius * 0.84)], Colour::WHITE);
        painter.discs(&[(at, radius * 0.72)], colour);
    }
    let letter = if placed.motion.piece == Piece::Red { "R" } else { "B" };
    painter.text(letter, at, radius * 1.05, Colour::WHITE);
}
