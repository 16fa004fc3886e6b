//! What JavaScript sees. Every function here only converts values and calls the library.
//!
//! There are four builds. `<tilt-board>`'s has the modules with no feature. `trace` adds what
//! `<tilt-search>` needs, `page` what the playground's first screen needs, and `full` all the rest.

mod board;
mod canvas;
mod errors;
mod figure;
mod replay;
mod scene;
mod search;
mod values;

#[cfg(feature = "trace")]
mod tracer;

#[cfg(feature = "page")]
mod page;

#[cfg(feature = "full")]
mod api;
#[cfg(feature = "full")]
mod arguments;
#[cfg(feature = "full")]
mod catalogue;
#[cfg(feature = "full")]
mod diagnosis;
#[cfg(feature = "full")]
mod generator;
#[cfg(feature = "full")]
mod pictures;

/// A third of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
