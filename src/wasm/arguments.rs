//! Reads the arguments of the package's functions, whose callers may have no compiler to check them.
//!
//! Each call to JavaScript has a price, so `arguments.js` looks at a whole argument at once.

use super::errors::{ArgumentError, Result, bad_argument};
use super::figure::written_options;
use crate::board::error::{Error, Fault};
use crate::board::parse::{MAX_TEXT_BYTES, require_at_most};
use crate::board::{Cell, Direction, Puzzle};
use crate::draw::figure::{Description, FigureOptions};
use crate::search::{Options, Strategy};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::JsValue;

/// Room for a judge's board. A text that fits is copied to the stack, which is quicker than making a `String`.
const SHORT_TEXT: usize = 128;

const STRATEGIES: [Strategy; 3] = [Strategy::Auto, Strategy::BreadthFirst, Strategy::DepthFirst];

mod js {
    use js_sys::JsString;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(module = "/src/wasm/arguments.js")]
    extern "C" {
        #[wasm_bindgen(js_name = copyAscii)]
        pub fn copy_ascii(value: &JsValue, room: &mut [u8]) -> Option<usize>;
        #[wasm_bindgen(js_name = onlyCharacter)]
        pub fn only_character(value: &JsValue) -> Option<u32>;
        #[wasm_bindgen(js_name = copyOptions)]
        pub fn copy_options(options: &JsValue, numbers: &mut [f64]) -> Option<JsString>;
        #[wasm_bindgen(js_name = cellBytes)]
        pub fn cell_bytes(cells: &JsValue) -> Option<Vec<u8>>;
    }
}

pub fn text(value: &JsString, name: &str) -> Result<String> {
    if !value.is_string() {
        return Err(bad_argument(&format!("{name} is a string")));
    }
    // Before the text is copied in, as a module's memory never shrinks.
    require_at_most(value.length() as usize, MAX_TEXT_BYTES)?;
    Ok(value.into())
}

pub fn puzzle(board: &JsString) -> Result<Puzzle> {
    let mut room = [0; SHORT_TEXT];
    let short = js::copy_ascii(board, &mut room).and_then(|length| str::from_utf8(&room[..length]).ok());
    Ok(match short {
        Some(short) => short.parse::<Puzzle>()?,
        None => text(board, "a board")?.parse()?,
    })
}

/// A board, a fence or a link, and the options that win over its own.
pub fn figure(board: &JsString, options: Option<&Ts<FigureOptions>>) -> Result<Description> {
    let text = text(board, "a board")?;
    let mut written = Vec::new();
    if let Some(options) = options.map(Ts::js_value) {
        if !options.is_object() {
            return Err(bad_argument("options is an object"));
        }
        written = written_options(&options);
    }
    Ok(Description::read(&text, &written)?)
}

pub fn direction(letter: &JsValue) -> Result<Direction> {
    let character = js::only_character(letter).and_then(char::from_u32);
    Ok(character.and_then(Direction::from_char).ok_or(ArgumentError::BadDirection)?)
}

pub fn balls(balls: &JsValue) -> Result<Vec<Cell>> {
    let bytes = js::cell_bytes(balls).ok_or(Error::from(Fault::BadBall))?;
    let (pairs, _) = bytes.as_chunks();
    Ok(pairs.iter().map(|&[row, col]| Cell { row, col }).collect())
}

#[derive(Default)]
pub struct SolveOptions {
    pub search: Options,
    pub count: bool,
}

pub fn options(options: &JsValue) -> Result<SolveOptions> {
    if options.is_null_or_undefined() {
        return Ok(SolveOptions::default());
    }
    let mut numbers = [0.0; 4];
    if let Some(fault) = js::copy_options(options, &mut numbers) {
        return Err(bad_argument(&String::from(fault)));
    }
    let [max_tilts, time_limit_ms, strategy, count] = numbers;
    let given = |limit: f64| (!limit.is_nan()).then_some(limit);
    let search = Options {
        max_tilts: given(max_tilts).map(|tilts| tilts as u32),
        time_limit_ms: given(time_limit_ms),
        strategy: Some(STRATEGIES[strategy as usize]),
    };
    Ok(SolveOptions { search, count: count != 0.0 })
}
