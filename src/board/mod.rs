//! Boards as data and as text. Nothing here knows how things roll.

mod direction;
pub mod edit;
mod grid;
pub mod parse;
mod puzzle;

pub use direction::{Direction, MAX_MOVES, Moves};
pub use grid::{Cell, Grid, Kind, MAX_SIDE, Tile};
pub use puzzle::{Marbles, Puzzle};
