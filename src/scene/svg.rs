//! Paints a scene as SVG. Lengths are written in hundredths of a cell, as whole numbers.

use super::Scene;
use super::frame::Lean;
use super::geometry::Point;
use super::painter::Painter;
use super::palette::Colour;

pub fn still(scene: &Scene, time: f32) -> String {
    let mut svg = Svg::default();
    scene.paint(&mut svg, time, |svg| scene.paint_tray(svg));
    let frame = scene.frame();
    let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(units);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" \
         fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
         font-family=\"system-ui,sans-serif\" font-weight=\"700\" text-anchor=\"middle\">{}</g></svg>",
        svg.body
    )
}

#[derive(Default)]
struct Svg {
    body: String,
}

fn units(cells: f32) -> i32 {
    (cells * 100.0).round() as i32
}

fn pair(point: Point) -> String {
    format!("{} {}", units(point.x), units(point.y))
}

/// The point that far from `from` towards `to`, which share a row or a column.
fn towards(from: Point, to: Point, distance: f32) -> Point {
    let way = to - from;
    from + way * (distance / (way.x.abs() + way.y.abs()))
}

fn ring_path(ring: &[Point], corner: f32) -> String {
    let mut path = String::new();
    for (index, &at) in ring.iter().enumerate() {
        path.push(if index == 0 { 'M' } else { 'L' });
        if corner == 0.0 {
            path += &pair(at);
            continue;
        }
        let before = towards(at, ring[(index + ring.len() - 1) % ring.len()], corner);
        let after = towards(at, ring[(index + 1) % ring.len()], corner);
        let into = at - before;
        let out = after - at;
        let is_clockwise = u8::from(into.x * out.y > into.y * out.x);
        let radius = units(corner);
        path += &format!("{}a{radius} {radius} 0 0 {is_clockwise} {}", pair(before), pair(after - before));
    }
    path + "z"
}

impl Painter for Svg {
    fn rings(&mut self, rings: &[Vec<Point>], corner: f32, colour: Colour) {
        if !rings.is_empty() {
            let path: String = rings.iter().map(|ring| ring_path(ring, corner)).collect();
            self.body += &format!("<path fill=\"{colour}\" d=\"{path}\"/>");
        }
    }

    fn discs(&mut self, discs: &[(Point, f32)], colour: Colour) {
        for &(centre, radius) in discs {
            let [x, y, radius] = [centre.x, centre.y, radius].map(units);
            self.body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{colour}\"/>");
        }
    }

    fn lines(&mut self, lines: &[Vec<Point>], width: f32, colour: Colour) {
        let mut path = String::new();
        for line in lines {
            for (index, &at) in line.iter().enumerate() {
                path.push(if index == 0 { 'M' } else { ' ' });
                path += &pair(at);
            }
        }
        if !path.is_empty() {
            let width = units(width);
            self.body +=
                &format!("<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" d=\"{path}\"/>");
        }
    }

    fn text(&mut self, text: &str, at: Point, size: f32, colour: Colour) {
        let [x, y, size] = [at.x, at.y + size * super::painter::HALF_CAP_HEIGHT, size].map(units);
        self.body +=
            &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\">{text}</text>");
    }

    fn lean(&mut self, Lean { scale, shift }: Lean) {
        let [across, down] = [scale.x, scale.y].map(|scale| (scale * 1000.0).round() as i32);
        self.body += &format!("<g transform=\"translate({})scale({across}e-3 {down}e-3)\">", pair(shift));
    }
}
