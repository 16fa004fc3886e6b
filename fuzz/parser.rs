//! No text panics, and whatever is read survives being written and read again.
#![no_main]

use tiltlab::board::{Puzzle, parse::read_grids};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for grid in read_grids(text).unwrap_or_default() {
        assert_eq!(grid.to_string().parse(), Ok(grid.clone()));
        assert_eq!(grid.judge_text().parse(), Ok(grid.clone()));
        Puzzle::new(grid).ok();
    }
});
