//! What an editor does to a grid. No edit needs the board to be complete.

use super::{Cell, Grid, Kind, MAX_SIDE, Marbles, Tile};

/// Paints every cell on the line between two cells, so that a fast drag leaves no gaps.
/// Holes and marbles along the way are spared unless the stroke is a single cell.
pub fn stroke(grid: &mut Grid, from: Cell, to: Cell, tile: Tile) {
    if matches!(tile, Tile::Red | Tile::Blue) {
        replace_all(grid, tile, Tile::Floor);
        return grid.set(to, tile);
    }
    let steps = usize::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)));
    if steps == 0 {
        return grid.set(to, tile);
    }
    for step in 0..=steps {
        let mix =
            |a: u8, b: u8| (usize::from(a) * (steps - step) + usize::from(b) * step + steps / 2) / steps;
        let cell = Cell::new(mix(from.row, to.row), mix(from.col, to.col));
        if !grid.get(cell).is_piece() {
            grid.set(cell, tile);
        }
    }
}

/// Moves a hole or a marble, changing places with any piece that is there.
pub fn move_piece(grid: &mut Grid, from: Cell, to: Cell) {
    let (piece, target) = (grid.get(from), grid.get(to));
    if piece.is_piece() && grid.contains(to) {
        grid.set(from, if target.is_piece() { target } else { background(grid, from) });
        grid.set(to, piece);
    }
}

/// Adds or removes rows and columns just inside the far border, which so stays a border.
pub fn resize(grid: &Grid, rows: usize, cols: usize) -> Grid {
    let (rows, cols) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
    let source = |at: u8, new: usize, old: usize| match usize::from(at) {
        0 => Some(0),
        at if at == new - 1 => (old > 1).then_some(old - 1),
        at => (at < old - 1).then_some(at),
    };
    let mut resized = Grid::from_fn(rows, cols, |_| Tile::Floor);
    for cell in resized.cells() {
        let tile = match (source(cell.row, rows, grid.rows()), source(cell.col, cols, grid.cols())) {
            (Some(row), Some(col)) => grid.get(Cell::new(row, col)),
            _ => background(&resized, cell),
        };
        resized.set(cell, tile);
    }
    for piece in [Tile::Hole, Tile::Red, Tile::Blue] {
        if let Some(was) = grid.find(piece).next() {
            ensure(&mut resized, piece, was);
        }
    }
    resized
}

/// An empty walled room with the holes and marbles where they were.
pub fn clear(grid: &Grid) -> Grid {
    let tile = |cell| if grid.get(cell).is_piece() { grid.get(cell) } else { background(grid, cell) };
    Grid::from_fn(grid.rows(), grid.cols(), tile)
}

/// Keeps the walls and holes, and adds or removes the marbles.
pub fn switch_to(grid: &mut Grid, kind: Kind) {
    for (marble, corner) in [(Tile::Red, Cell::new(0, 0)), (Tile::Blue, Cell::new(0, grid.cols()))] {
        match kind {
            Kind::Marble => ensure(grid, marble, corner),
            Kind::Maze => replace_all(grid, marble, Tile::Floor),
        }
    }
}

/// The same board with its marbles elsewhere.
pub fn with_marbles(grid: &Grid, Marbles { red, blue }: Marbles) -> Grid {
    let vacated = |&tile: &Tile| if matches!(tile, Tile::Red | Tile::Blue) { Tile::Floor } else { tile };
    let mut moved = Grid::new(grid.cols(), grid.tiles().iter().map(vacated).collect());
    moved.set(red, Tile::Red);
    moved.set(blue, Tile::Blue);
    moved
}

fn background(grid: &Grid, cell: Cell) -> Tile {
    if grid.is_border(cell) { Tile::Wall } else { Tile::Floor }
}

pub fn replace_all(grid: &mut Grid, old: Tile, new: Tile) {
    for cell in grid.cells() {
        if grid.get(cell) == old {
            grid.set(cell, new);
        }
    }
}

/// Puts a missing piece on the floor cell nearest to `near`.
fn ensure(grid: &mut Grid, piece: Tile, near: Cell) {
    let nearest = grid.find(Tile::Floor).min_by_key(|cell| cell.distance(near));
    if let Some(cell) = nearest.filter(|_| !grid.tiles().contains(&piece)) {
        grid.set(cell, piece);
    }
}
