//! Two tilt puzzles: get the red marble out but not the blue, and empty a maze wherever the ball
//! starts.
//!
//! ```
//! use tiltlab::{board::Puzzle, search};
//!
//! let puzzle: Puzzle = "#####/#BR.#/#.#O#/#####".parse()?;
//! let solution = search::solve(&puzzle, &search::Options::default());
//! assert_eq!(solution.moves().unwrap().to_string(), "RD");
//! # Ok::<(), tiltlab::error::Error>(())
//! ```

// The private modules serve the page. Only the full wasm build uses all of them, so it alone can
// tell what is dead.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "full")), allow(dead_code, unused_imports))]

pub mod board;
pub mod check;
pub mod diagnosis;
pub mod error;
pub mod figure;
pub mod generate;
pub mod judge;
pub mod link;
pub mod mistakes;
pub mod replay;
pub mod rules;
pub mod search;
pub mod stress;
pub mod work;

mod bits;
mod dead_end;
mod edit;
#[cfg(feature = "full")]
mod gif;
mod picture;
mod scene;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;

/// The element's script has to be small, so its build leaves out what only adds speed or serves the playground.
const IS_ELEMENT_BUILD: bool = cfg!(all(target_arch = "wasm32", not(feature = "page")));

// The brute force that these tests share with the others calls the crate by its name.
#[cfg(test)]
extern crate self as tiltlab;
#[cfg(test)]
#[path = "../tests/private/mod.rs"]
mod tests;
