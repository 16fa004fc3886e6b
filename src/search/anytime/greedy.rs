//! A working sequence at once: lead the ball nearest the exit out, and repeat.
//!
//! It ends because the maze has no traps, so each round drops at least one ball.

use crate::board::{Balls, Direction, Grid, Moves};
use crate::rules::{Piece, maze, roll};

pub fn greedy(grid: &Grid, balls: &Balls) -> Moves {
    let distances = maze::exit_distances(grid);
    let distance = |cell| distances[grid.index(cell)];
    let stop = |ball, direction| roll(grid, Piece::Ball, ball, direction, None).rest();
    let mut moves = Vec::new();
    let mut balls = balls.clone();
    // The nearest ball comes nearer with every tilt, so choosing it afresh each time cannot loop.
    while let Some(&nearest) = balls.iter().min_by_key(|&&ball| distance(ball)) {
        let after = |direction: &Direction| stop(nearest, *direction).map(distance);
        let direction = Direction::ALL.into_iter().min_by_key(after).unwrap_or(Direction::Left);
        balls = Balls::on(balls.iter().filter_map(|&ball| stop(ball, direction)));
        moves.push(direction);
    }
    Moves(moves)
}
