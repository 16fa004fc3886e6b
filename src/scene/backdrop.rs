//! The floor, the walls and the holes, with any marks on them.

use super::{Colour, Painter, Palette, Point, centre, middle, offset, outline, rectangle};
use crate::board::{Cell, Grid, Kind, Tile};
use crate::rules::maze;

const CORNER: f32 = 0.2;
/// Beyond the edge is wall, so even an open edge gets this much of it.
const RAIL: f32 = 0.08;
pub const HOLE_RADIUS: f32 = 0.38;

#[derive(Default)]
pub struct Marks {
    /// The editor's cursor.
    pub cursor: Option<Cell>,
    /// The cell that an error is about.
    pub fault: Option<Cell>,
    /// Where a search has had red, and blue.
    pub visits: [Vec<Cell>; 2],
    /// In a maze, how many tilts each cell needs alone.
    pub distances: bool,
}

pub fn paint(painter: &mut dyn Painter, palette: &Palette, grid: &Grid, marks: &Marks) {
    ground(painter, palette, grid);
    for (radius, colour) in [(HOLE_RADIUS + 0.06, palette.rim), (HOLE_RADIUS, palette.hole)] {
        let holes: Vec<_> = grid.find(Tile::Hole).map(|hole| (centre(hole), radius)).collect();
        painter.discs(&holes, colour);
    }
    if grid.kind() == Kind::Maze && grid.tiles().contains(&Tile::Hole) {
        let traps = maze::traps(grid);
        painter.rings(&squares(&traps, 0.44), CORNER, palette.red.faded(0.2));
        let cross = |&trap: &Cell| {
            [[1.0, 1.0], [1.0, -1.0]]
                .map(|arm| [-0.3, 0.3].map(|end| offset(centre(trap), arm, end)).to_vec())
        };
        painter.lines(&traps.iter().flat_map(cross).collect::<Vec<_>>(), 0.06, palette.red);
    }
    if marks.distances {
        distances(painter, palette, grid);
    }
    let [red, blue] = &marks.visits;
    let dots: Vec<_> = red.iter().map(|&cell| (offset(centre(cell), [-1.0, 0.0], 0.17), 0.13)).collect();
    painter.discs(&dots, palette.red.faded(0.7));
    let tiles: Vec<_> =
        blue.iter().map(|&cell| rectangle(offset(centre(cell), [1.0, 0.0], 0.17), [0.11; 2])).collect();
    painter.rings(&tiles, 0.02, palette.blue.faded(0.7));
    for (cell, colour) in [(marks.fault, palette.red), (marks.cursor, palette.accent)] {
        cell.into_iter().for_each(|cell| highlight(painter, cell, colour));
    }
}

fn ground(painter: &mut dyn Painter, palette: &Palette, grid: &Grid) {
    let [x, y] = middle(grid);
    painter.rings(&[rectangle([x, y], [x, y])], CORNER, palette.floor);
    let mut walls = outline::rings(grid);
    walls.push(rectangle([x, y], [x + RAIL, y + RAIL]));
    let lowered = |ring: &Vec<Point>| ring.iter().map(|&corner| offset(corner, [0.0, 1.0], 0.07)).collect();
    painter.rings(&walls.iter().map(lowered).collect::<Vec<_>>(), CORNER, palette.shade);
    painter.rings(&walls, CORNER, palette.wall);
    // Over the walls too, so that their cells can be counted.
    let across = (1..grid.rows()).map(|row| vec![[0.0, row as f32], [2.0 * x, row as f32]]);
    let down = (1..grid.cols()).map(|col| vec![[col as f32, 0.0], [col as f32, 2.0 * y]]);
    painter.lines(&across.chain(down).collect::<Vec<_>>(), 0.025, palette.seam);
}

/// A tint as well as a number, since a large maze's cells are too small for numbers.
fn distances(painter: &mut dyn Painter, palette: &Palette, grid: &Grid) {
    let distances = maze::exit_distances(grid);
    let farthest = distances.iter().flatten().max().map_or(1.0, |&tilts| f32::from(tilts));
    let (corner, size) = if grid.rows().max(grid.cols()) > 12 { (0.0, 0.55) } else { (0.28, 0.3) };
    for (cell, tilts) in grid.cells().zip(distances).filter_map(|(cell, tilts)| Some((cell, tilts?))) {
        painter.rings(
            &squares(&[cell], 0.46),
            CORNER,
            palette.accent.faded(0.35 * f32::from(tilts) / farthest),
        );
        painter.text(&tilts.to_string(), offset(centre(cell), [-1.0, -1.0], corner), size, palette.ink);
    }
}

fn squares(cells: &[Cell], half_side: f32) -> Vec<Vec<Point>> {
    cells.iter().map(|&cell| rectangle(centre(cell), [half_side; 2])).collect()
}

/// White beneath, so that it shows on wall and floor alike.
fn highlight(painter: &mut dyn Painter, cell: Cell, colour: Colour) {
    for (sides, colour) in [([0.56, 0.42], Colour::WHITE), ([0.53, 0.45], colour)] {
        painter.rings(&sides.map(|half| rectangle(centre(cell), [half; 2])), 0.14, colour);
    }
}
