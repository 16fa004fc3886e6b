//! A maze, reduced to what matters about a ball.
//!
//! A *segment* is an unbroken stretch of floor in one row or column. Where a ball ends after a tilt
//! along an axis depends only on the segment of that axis that it is in. So a sequence is a series
//! of *turns*, on alternating axes, and each turn maps the segments of one axis to those of the other.
//!
//! A turn is one tilt, or a tilt and its opposite. No longer run on one axis can help: two such tilts
//! already drop every ball that the axis can drop, and the last tilt alone places the rest.

use crate::board::bits::ones;
use crate::board::{Cell, Direction, Grid, Moves, Tile};
use crate::rules::{Piece, maze, roll};
use std::cmp::Reverse;

/// Segments count from 1 on each axis.
pub type Segment = u16;
/// Stands for a ball that has fallen.
pub const OUT: Segment = 0;
/// A checkered 64×64 board has the most.
pub const MAX_SEGMENTS: usize = 2048;

/// Along rows (0) or along columns (1).
pub type Axis = usize;

/// Along rows, the four turns are L, R, LR and RL. Along columns they are U, D, UD and DU.
#[derive(Clone, Copy)]
pub struct Turn(u8);

impl Turn {
    pub const SINGLE: [Self; 2] = [Self(0), Self(1)];
    pub const DOUBLE: [Self; 2] = [Self(2), Self(3)];
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn tilts(self) -> u32 {
        1 + u32::from(self.0 / 2)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn directions(self, axis: Axis) -> impl Iterator<Item = Direction> {
        let first = Direction::ALL[axis + 2 * (self.index() % 2)];
        [first, first.opposite()].into_iter().take(self.tilts() as usize)
    }
}

pub fn turns_to_moves(first_axis: Axis, turns: impl Iterator<Item = Turn>) -> Moves {
    turns.enumerate().flat_map(|(index, turn)| turn.directions((first_axis + index) % 2)).collect()
}

#[derive(Clone)]
pub struct Segments {
    /// By axis and segment: the segment of the other axis that each turn leads to.
    targets: [Vec<[Segment; 4]>; 2],
    /// By axis: the segments that hold a ball at first, sorted.
    occupied: [Vec<Segment>; 2],
}

impl Segments {
    /// The caller must have checked that no ball can reach a trap.
    pub fn new(grid: &Grid, balls: &[Cell]) -> Self {
        let distances = maze::exit_distances(grid);
        // Segments far from the exit get low numbers, so that a sorted set starts with its hardest balls.
        let starts: [Vec<Cell>; 2] = [0, 1].map(|axis| {
            let is_start = |cell: &Cell| grid.get(cell.step(Direction::ALL[axis])) != Tile::Floor;
            let mut starts: Vec<Cell> = grid.find(Tile::Floor).filter(is_start).collect();
            starts.sort_by_key(|&cell| Reverse(distances[grid.index(cell)]));
            starts
        });
        let mut segment_at = vec![[OUT; 2]; grid.tiles().len()];
        for axis in 0..2 {
            for (segment, &(mut cell)) in (1..).zip(&starts[axis]) {
                while grid.get(cell) == Tile::Floor {
                    segment_at[grid.index(cell)][axis] = segment;
                    cell = cell.step(Direction::ALL[axis + 2]);
                }
            }
        }
        let targets: [Vec<[Segment; 4]>; 2] = [0, 1].map(|axis| {
            let target = |start: Cell, turn: Turn| {
                let rest = turn
                    .directions(axis)
                    .try_fold(start, |at, to| roll(grid, Piece::Ball, at, to, None).rest());
                rest.map_or(OUT, |cell| segment_at[grid.index(cell)][1 - axis])
            };
            let floor = starts[axis].iter().map(|&start| Turn::ALL.map(|turn| target(start, turn)));
            std::iter::once([OUT; 4]).chain(floor).collect()
        });
        let occupied = [0, 1].map(|axis| {
            let mut has_ball = vec![false; targets[axis].len()];
            for &ball in balls {
                has_ball[usize::from(segment_at[grid.index(ball)][axis])] = true;
            }
            (0..has_ball.len() as Segment).filter(|&segment| has_ball[usize::from(segment)]).collect()
        });
        Self { targets, occupied }
    }

    /// How many segments the axis has, counting [`OUT`].
    pub fn count(&self, axis: Axis) -> usize {
        self.targets[axis].len()
    }

    pub fn start(&self, axis: Axis) -> Vec<Segment> {
        self.occupied[axis].clone()
    }

    pub fn target(&self, axis: Axis, segment: Segment, turn: Turn) -> Segment {
        self.targets[axis][usize::from(segment)][turn.index()]
    }

    /// Whether a turn is worth making. A turn of two tilts is useless unless its first tilt drops a ball.
    pub fn is_useful(&self, axis: Axis, balls: &[Segment], turn: Turn) -> bool {
        turn.tilts() == 1 || balls.iter().any(|&ball| self.target(axis, ball, Turn(turn.0 - 2)) == OUT)
    }

    /// Puts in `after` where the balls are after the turn: sorted, each once, without the fallen.
    pub fn apply(&self, axis: Axis, balls: &[Segment], turn: Turn, after: &mut Vec<Segment>) {
        let mut taken = [0u64; MAX_SEGMENTS / 64 + 1];
        let mut words = 0;
        for &ball in balls {
            let target = usize::from(self.target(axis, ball, turn));
            taken[target / 64] |= 1 << (target % 64);
            words |= 1 << (target / 64);
        }
        taken[0] &= !(1 << OUT);
        after.clear();
        for word in ones(words) {
            for bit in ones(taken[word]) {
                after.push((word * 64 + bit) as Segment);
            }
        }
    }
}
