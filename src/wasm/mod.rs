//! What JavaScript sees. Every function here only converts values and calls the library.
//!
//! There are three builds. The element's has the modules with no feature, `page` adds what the
//! playground's first screen needs, and `full` adds the package's functions and the tools.

mod board;
mod canvas;
mod errors;
mod figure;
mod replay;
mod scene;
mod search;
mod values;

#[cfg(feature = "page")]
mod page;

#[cfg(feature = "full")]
mod api;
#[cfg(feature = "full")]
mod arguments;
#[cfg(feature = "full")]
mod diagnosis;
#[cfg(feature = "full")]
mod generator;
#[cfg(feature = "full")]
mod pictures;
#[cfg(feature = "full")]
mod tracer;

/// A third of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
