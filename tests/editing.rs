//! What the editor does to a board, and where a pointer lands on it.

use tiltlab::board::{Cell, Grid, Kind, Tile, edit};
use tiltlab::scene;

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

#[test]
fn a_fast_stroke_leaves_no_gap_and_spares_the_pieces() {
    let mut board = grid("..R.O/B....");
    edit::stroke(&mut board, Cell::new(0, 0), Cell::new(0, 4), Tile::Wall);
    assert_eq!(board, grid("##R#O/B...."));
}

#[test]
fn placing_a_marble_moves_it() {
    let mut board = grid("R..O/B...");
    edit::stroke(&mut board, Cell::new(1, 2), Cell::new(1, 2), Tile::Red);
    assert_eq!(board, grid("...O/B.R."));
}

#[test]
fn a_moved_exit_leaves_wall_and_marbles_change_places() {
    let mut board = grid("####/#RBO/####");
    edit::move_piece(&mut board, Cell::new(1, 3), Cell::new(0, 1));
    edit::move_piece(&mut board, Cell::new(1, 1), Cell::new(1, 2));
    assert_eq!(board, grid("#O##/#BR#/####"));
}

#[test]
fn resizing_keeps_the_border_and_the_pieces() {
    let board = grid("######/#R...#/#..BO#/######");
    assert_eq!(edit::resize(&board, 5, 7), grid("#######/#R....#/#..BO.#/#.....#/#######"));
    assert_eq!(edit::resize(&board, 3, 6), grid("######/#R.BO#/######"));
}

#[test]
fn clearing_and_switching_keep_the_rest() {
    let mut board = edit::clear(&grid("#####/#R#B#/##.O#/#####"));
    assert_eq!(board, grid("#####/#R.B#/#..O#/#####"));
    edit::switch_to(&mut board, Kind::Maze);
    assert_eq!(board, grid("#####/#...#/#..O#/#####"));
    edit::switch_to(&mut board, Kind::Marble);
    assert_eq!(board, grid("#####/#R.B#/#..O#/#####"));
}

#[test]
fn a_point_finds_its_cell_or_the_nearest() {
    let board = grid("#####/#R.B#/###O#");
    let cells = [[0.5, 0.5], [-1.0, 0.0], [1.0, 2.0]].map(|point| scene::cell_at(&board, point));
    assert_eq!(cells, [Cell::new(1, 2), Cell::new(0, 0), Cell::new(2, 4)]);
}
