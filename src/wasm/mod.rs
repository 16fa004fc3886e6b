//! What JavaScript sees. Every function here only converts values and calls the library.
//!
//! The lean build inside `tilt-board.js` has [`stage`], [`solver`] and the links. The `full` feature
//! adds the rest.

#[cfg(feature = "full")]
mod api;
#[cfg(feature = "full")]
mod arguments;
mod canvas;
#[cfg(feature = "full")]
mod editing;
#[cfg(feature = "full")]
mod lab;
mod solver;
mod stage;

use crate::board::{Grid, Moves};
use crate::error::{Error, Fault, Place};
use crate::link::Link;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A third of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Thrown as an `Error` with a `code`.
type Result<T> = std::result::Result<T, Error>;

#[wasm_bindgen(typescript_custom_section)]
const ERROR_TYPE: &str = "/** What bad input throws. */\nexport type TiltError = Error & Fault & Place;";

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for fields in [ts::<Fault>(&error.fault).js_value(), ts::<Place>(&error.place).js_value()] {
            js_sys::Object::assign(&thrown, fields.unchecked_ref());
        }
        thrown.into()
    }
}

fn ts<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ts::new_unchecked(value.serialize(&serializer).unwrap_throw())
}

/// The fragment of a share link, without its `#`.
#[wasm_bindgen]
pub fn encode_link(board: &str, moves: Option<String>, step: u16) -> Result<String> {
    let moves = moves.map(|moves| moves.parse::<Moves>()).transpose()?;
    Ok(Link { board: board.parse::<Grid>()?, moves, step }.encode())
}

#[wasm_bindgen]
pub fn decode_link(fragment: &str) -> Result<Ts<Link>> {
    Ok(ts(&Link::decode(fragment)?))
}

/// A typed sequence as plain letters.
#[wasm_bindgen]
pub fn read_moves(text: &str) -> Result<String> {
    Ok(text.parse::<Moves>()?.to_string())
}
