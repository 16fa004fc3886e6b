//! Paints a scene on a 2D canvas.

use crate::scene::{Colour, Frame, Painter, Point};
use web_sys::{CanvasRenderingContext2d as Context, CanvasWindingRule};

const SMALLEST_TEXT_PIXELS: u32 = 7;

/// The canvas calls that can fail do so only for a negative radius, which no scene has.
pub struct Canvas<'a> {
    context: &'a Context,
    /// Pixels a cell.
    scale: f64,
    margin: f32,
}

impl<'a> Canvas<'a> {
    /// The frame's top left corner is at the context's origin.
    pub fn new(context: &'a Context, frame: Frame, width: f64) -> Self {
        context.set_line_cap("round");
        context.set_line_join("round");
        Self { context, scale: width / f64::from(frame.width), margin: frame.margin }
    }

    fn pixels(&self, point: Point) -> [f64; 2] {
        point.map(|along| self.length(along + self.margin))
    }

    fn length(&self, cells: f32) -> f64 {
        f64::from(cells) * self.scale
    }
}

fn css(colour: Colour) -> String {
    format!("#{:08x}", colour.0)
}

impl Painter for Canvas<'_> {
    fn rings(&mut self, rings: &[Vec<Point>], corner: f32, colour: Colour) {
        self.context.begin_path();
        for ring in rings {
            let at = |index: usize| self.pixels(ring[index % ring.len()]);
            self.context.move_to((at(0)[0] + at(1)[0]) / 2.0, (at(0)[1] + at(1)[1]) / 2.0);
            for index in 1..=ring.len() {
                let ([x, y], [next_x, next_y]) = (at(index), at(index + 1));
                self.context.arc_to(x, y, next_x, next_y, self.length(corner)).ok();
            }
            // Filling closes each ring; closing it here is slow in Chromium when there are many.
        }
        self.context.set_fill_style_str(&css(colour));
        self.context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }

    fn discs(&mut self, discs: &[(Point, f32)], colour: Colour) {
        self.context.set_fill_style_str(&css(colour));
        for &(centre, radius) in discs {
            let [x, y] = self.pixels(centre);
            self.context.begin_path();
            self.context.arc(x, y, self.length(radius), 0.0, std::f64::consts::TAU).ok();
            self.context.fill();
        }
    }

    fn lines(&mut self, lines: &[Vec<Point>], width: f32, colour: Colour) {
        self.context.set_stroke_style_str(&css(colour));
        self.context.set_line_width(self.length(width));
        for line in lines {
            self.context.begin_path();
            line.iter().map(|&point| self.pixels(point)).for_each(|[x, y]| self.context.line_to(x, y));
            self.context.stroke();
        }
    }

    fn text(&mut self, text: &str, at: Point, size: f32, colour: Colour) {
        let (pixels, [x, y]) = (self.length(size) as u32, self.pixels(at));
        if pixels >= SMALLEST_TEXT_PIXELS && !text.is_empty() {
            self.context.set_font(&format!("700 {pixels}px system-ui, sans-serif"));
            self.context.set_text_align("center");
            self.context.set_fill_style_str(&css(colour));
            // Capitals and digits are about 0.72 of the font's size.
            self.context.fill_text(text, x, y + f64::from(pixels) * 0.36).ok();
        }
    }
}
