//! The lines where floor meets wall, as closed rings of corners.

use super::{Point, centre, offset, pieces::heading};
use crate::board::{Direction, Grid, Tile};

/// Walks round each stretch of wall with the wall on the left hand. Floor cells that touch only at a
/// corner get rings of their own, as nothing can roll between them.
pub fn rings(grid: &Grid) -> Vec<Vec<Point>> {
    let is_wall = |cell| grid.get(cell) == Tile::Wall;
    let mut walked = vec![[false; 4]; grid.tiles().len()];
    let mut rings = Vec::new();
    for start in grid.cells().filter(|&cell| !is_wall(cell)) {
        for side in Direction::ALL.into_iter().filter(|&side| is_wall(start.step(side))) {
            let (mut cell, mut side, mut ring) = (start, side, Vec::new());
            while !std::mem::replace(&mut walked[grid.index(cell)][side as usize], true) {
                let (ahead, next) = (side.clockwise(), cell.step(side.clockwise()));
                let corner = offset(offset(centre(cell), heading(side), 0.5), heading(ahead), 0.5);
                if is_wall(next) {
                    ring.push(corner);
                    side = ahead;
                } else if is_wall(next.step(side)) {
                    cell = next;
                } else {
                    ring.push(corner);
                    (cell, side) = (next.step(side), ahead.opposite());
                }
            }
            rings.extend((!ring.is_empty()).then_some(ring));
        }
    }
    rings
}
