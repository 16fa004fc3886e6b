//! A working sequence at once: lead the ball nearest the exit out, and repeat.
//!
//! It ends because the maze has no traps, so each round drops at least one ball.

use crate::board::{Direction, Grid, Moves};
use crate::rules::{Piece, Tilt, maze, roll};

pub fn greedy(grid: &Grid) -> Moves {
    let distances = maze::exit_distances(grid);
    let distance = |cell| distances[grid.index(cell)];
    let mut moves = Vec::new();
    let mut last = Tilt::opening(grid);
    // The nearest ball comes nearer with every tilt, so choosing it afresh each time cannot loop.
    while let Some(nearest) = last.resting(Piece::Ball).into_iter().min_by_key(|&ball| distance(ball)) {
        let after =
            |direction: &Direction| roll(grid, Piece::Ball, nearest, *direction, None).rest().map(distance);
        let direction = Direction::ALL.into_iter().min_by_key(after).unwrap_or(Direction::Left);
        last = last.then(grid, direction);
        moves.push(direction);
    }
    Moves(moves)
}
