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

mod bits;
pub mod board;
pub mod check;
pub mod clock;
pub mod error;
pub mod generate;
#[cfg(feature = "full")]
pub mod gif;
pub mod judge;
pub mod link;
pub mod mistakes;
pub mod replay;
pub mod rules;
pub mod scene;
pub mod search;
pub mod stress;
pub mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;
