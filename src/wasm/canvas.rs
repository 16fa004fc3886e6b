//! Paints a scene on a 2D canvas.

use crate::draw::scene::geometry::{Point, Transform};
use crate::draw::scene::painter::{Painter, Text};
use crate::draw::scene::{Colour, Frame};
use web_sys::{CanvasRenderingContext2d as Context, CanvasWindingRule, HtmlCanvasElement};

const SMALLEST_TEXT_PIXELS: u32 = 7;

/// The canvas calls that can fail do so only for a negative radius or an empty image, and then
/// there is nothing to paint.
pub struct Canvas<'a> {
    context: &'a Context,
    /// Pixels a cell.
    scale: f64,
    /// The point that is painted at the context's origin.
    origin: Point,
}

impl<'a> Canvas<'a> {
    pub fn new(context: &'a Context, origin: Point, scale: f64) -> Self {
        context.save();
        context.set_line_cap("round");
        context.set_line_join("round");
        Self { context, scale, origin }
    }

    /// The frame is `width` pixels wide.
    pub fn of_frame(context: &'a Context, frame: Frame, width: f64) -> Self {
        Self::new(context, Point { x: frame.left, y: frame.top }, width / f64::from(frame.width))
    }

    /// Paints a picture of the whole frame.
    pub fn copy(&mut self, picture: &HtmlCanvasElement) {
        self.context.draw_image_with_html_canvas_element(picture, 0.0, 0.0).ok();
    }

    /// Lays a canvas of the same size over this one, whatever the transform.
    #[cfg(feature = "full")]
    pub fn overlay(&mut self, picture: &HtmlCanvasElement) {
        self.context.save();
        self.context.reset_transform().ok();
        self.copy(picture);
        self.context.restore();
    }

    fn pixels(&self, point: Point) -> (f64, f64) {
        (self.length(point.x - self.origin.x), self.length(point.y - self.origin.y))
    }

    fn length(&self, cells: f32) -> f64 {
        f64::from(cells) * self.scale
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}

impl Painter for Canvas<'_> {
    fn rings(&mut self, rings: &[Vec<Point>], corner: f32, colour: Colour) {
        self.context.begin_path();
        for ring in rings {
            let (x, y) = self.pixels((ring[0] + ring[1]) * 0.5);
            self.context.move_to(x, y);
            for index in 1..=ring.len() {
                let (x, y) = self.pixels(ring[index % ring.len()]);
                let (next_x, next_y) = self.pixels(ring[(index + 1) % ring.len()]);
                self.context.arc_to(x, y, next_x, next_y, self.length(corner)).ok();
            }
            // Filling closes each ring; closing it here is slow in Chromium when there are many.
        }
        self.context.set_fill_style_str(&colour.to_string());
        self.context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }

    fn discs(&mut self, discs: &[(Point, f32)], colour: Colour) {
        self.context.set_fill_style_str(&colour.to_string());
        for &(centre, radius) in discs {
            let (x, y) = self.pixels(centre);
            self.context.begin_path();
            self.context.arc(x, y, self.length(radius), 0.0, std::f64::consts::TAU).ok();
            self.context.fill();
        }
    }

    fn lines(&mut self, lines: &[Vec<Point>], width: f32, colour: Colour) {
        self.context.set_stroke_style_str(&colour.to_string());
        self.context.set_line_width(self.length(width));
        for line in lines {
            self.context.begin_path();
            for &point in line {
                let (x, y) = self.pixels(point);
                self.context.line_to(x, y);
            }
            self.context.stroke();
        }
    }

    fn text(&mut self, text: Text, colour: Colour) {
        let pixels = self.length(text.size).round() as u32;
        if pixels < SMALLEST_TEXT_PIXELS {
            return;
        }
        let (x, y) = self.pixels(text.baseline());
        let weight = if text.is_bold { "bold" } else { "normal" };
        self.context.set_font(&format!("{weight} {pixels}px system-ui, sans-serif"));
        self.context.set_text_align("center");
        self.context.set_fill_style_str(&colour.to_string());
        self.context.fill_text(text.words, x, y).ok();
    }

    fn transform(&mut self, Transform { scale, shift }: Transform) {
        let (x, y) = self.pixels(Point { x: self.origin.x * scale.x, y: self.origin.y * scale.y } + shift);
        self.context.save();
        self.context.transform(scale.x.into(), 0.0, 0.0, scale.y.into(), x, y).ok();
    }

    fn restore(&mut self) {
        self.context.restore();
    }
}
