//! A working sequence at once: lead the ball nearest the exit out, and repeat.
//!
//! It ends because the maze has no traps, so each round drops at least one ball.

use crate::board::{Direction, Moves, Puzzle};
use crate::rules::{Piece, maze, roll};

pub fn greedy(puzzle: &Puzzle) -> Moves {
    let grid = puzzle.grid();
    let distances = maze::exit_distances(grid);
    let distance = |cell| distances[grid.index(cell)];
    let mut moves = Vec::new();
    let mut balls = puzzle.balls();
    // The nearest ball comes nearer with every tilt, so choosing it afresh each time cannot loop.
    while let Some(&nearest) = balls.iter().min_by_key(|&&ball| distance(ball)) {
        let after =
            |direction: &Direction| roll(grid, Piece::Ball, nearest, *direction, None).rest().map(distance);
        let direction = Direction::ALL.into_iter().min_by_key(after).unwrap_or(Direction::Left);
        balls = maze::tilt(grid, &balls, direction).resting(Piece::Ball);
        moves.push(direction);
    }
    Moves(moves)
}
