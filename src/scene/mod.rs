//! What a board looks like at any moment. The page, the element and the exported pictures all paint
//! through here, so they cannot disagree.
//!
//! Lengths are in cells, from the top left corner of the grid. Time is counted in tilts: 2 is the
//! end of the second, and 2.5 is half way through the third.

mod frame;
mod geometry;
mod look;
mod moment;
mod outline;
mod painter;
mod palette;
mod pieces;
mod route;
pub mod svg;
pub mod timing;
mod tray;

pub use frame::{Frame, Lean};
pub use geometry::Point;
pub use look::{Look, Route};
pub use painter::{HALF_CAP_HEIGHT, Painter};
pub use palette::{Colour, Palette, Theme};

use crate::board::{Direction, Grid, Puzzle};
use crate::replay::Replay;
use moment::Moment;

pub struct Scene {
    grid: Grid,
    /// None for a board that is half finished, which can only stand still.
    replay: Option<Replay>,
    look: Look,
    frame: Frame,
}

impl Scene {
    pub fn of_replay(replay: Replay, look: Look) -> Self {
        let grid = replay.grid().clone();
        Self { frame: Frame::new(&grid, &look), grid, replay: Some(replay), look }
    }

    /// A board that is half finished ignores the moves.
    pub fn new(grid: Grid, moves: &[Direction], look: Look) -> Self {
        match Puzzle::new(grid.clone()) {
            Ok(puzzle) => Self::of_replay(Replay::new(&puzzle, moves), look),
            Err(_) => Self { frame: Frame::new(&grid, &look), grid, replay: None, look },
        }
    }

    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The part that never changes, which a painter may keep.
    pub fn paint_tray(&self, painter: &mut dyn Painter) {
        tray::paint(painter, &self.grid, &self.look, self.frame);
    }

    /// The whole picture. `paint_tray` paints [`Self::paint_tray`], or a copy of it.
    pub fn paint<P: Painter>(&self, painter: &mut P, time: f32, paint_tray: impl FnOnce(&mut P)) {
        let moment = match &self.replay {
            Some(replay) => Moment::of_replay(replay, time),
            None => Moment::of_grid(&self.grid),
        };
        tray::paint_base(painter, &self.look.palette, self.frame);
        painter.lean(self.frame.lean(moment.direction, moment.lean));
        paint_tray(painter);
        if let Some(replay) = &self.replay {
            route::paint(painter, replay, &self.look, &moment);
        }
        pieces::paint(painter, &self.look.palette, &moment);
    }
}
