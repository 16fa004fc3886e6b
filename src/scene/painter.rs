//! The few shapes that every picture is made of.

use super::frame::Lean;
use super::geometry::Point;
use super::palette::Colour;

/// In font sizes: how far a centred capital or digit reaches below its centre.
pub const HALF_CAP_HEIGHT: f32 = 0.36;

/// Each call paints many shapes of one colour, since a large maze has thousands of balls.
pub trait Painter {
    /// Fills what lies inside an odd number of the rings, with their corners rounded.
    fn rings(&mut self, rings: &[Vec<Point>], corner: f32, colour: Colour);

    /// Each is a centre and a radius.
    fn discs(&mut self, discs: &[(Point, f32)], colour: Colour);

    fn lines(&mut self, lines: &[Vec<Point>], width: f32, colour: Colour);

    /// Centred. Text too small to read may be left out.
    fn text(&mut self, text: &str, at: Point, size: f32, colour: Colour);

    /// Applies to all that is painted afterwards.
    fn lean(&mut self, lean: Lean);

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.discs(&[(centre, radius)], colour);
    }
}
