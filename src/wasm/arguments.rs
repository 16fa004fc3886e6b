//! Reads the arguments that are not plain text or numbers.
//!
//! Deserialising them with serde would add a twentieth to the download, for errors that name no field.

use super::{Result, ts};
use crate::board::{Cell, Kind};
use crate::error::{Error, Fault};
use crate::mistakes::Mistake;
use crate::search::{Options, Strategy};
use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

pub fn bad(detail: &str) -> Error {
    Fault::BadArgument { detail: detail.into() }.into()
}

/// The choice that JavaScript knows by this name.
fn one_of<T: Tsify + Serialize>(name: &JsValue, choices: impl IntoIterator<Item = T>) -> Option<T> {
    choices.into_iter().find(|choice| ts(choice).js_value() == *name)
}

pub fn kind(name: &Ts<Kind>) -> Result<Kind> {
    one_of(&name.js_value(), [Kind::Marble, Kind::Maze]).ok_or_else(|| bad("a kind is marble or maze"))
}

pub fn mistake(name: &Ts<Mistake>) -> Result<Mistake> {
    one_of(&name.js_value(), Mistake::ALL).ok_or_else(|| bad("no such mistake"))
}

pub fn options(options: &JsValue) -> Result<Options> {
    if !options.is_object() {
        return Err(bad("options is an object"));
    }
    let strategy =
        |name: JsValue| one_of(&name, [Strategy::Auto, Strategy::BreadthFirst, Strategy::DepthFirst]);
    let time = |value: JsValue| value.as_f64().filter(|&limit| limit >= 0.0);
    Ok(Options {
        max_tilts: optional(options, "max_tilts", whole, "max_tilts is a whole number, 0 or more")?,
        time_limit_ms: optional(options, "time_limit_ms", time, "time_limit_ms is a number, 0 or more")?,
        strategy: optional(options, "strategy", strategy, "strategy is auto, breadth-first or depth-first")?,
    })
}

/// Each cell once.
pub fn balls(balls: &JsValue) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    let mut is_taken = vec![false; 1 << 16];
    for ball in balls.dyn_ref::<Array>().ok_or(Fault::BadBall)?.iter() {
        let index = |name| u8::try_from(whole(field(&ball, name)?)?).ok();
        let (row, col) = index("row").zip(index("col")).ok_or(Fault::BadBall)?;
        if !std::mem::replace(&mut is_taken[usize::from(row) << 8 | usize::from(col)], true) {
            cells.push(Cell { row, col });
        }
    }
    Ok(cells)
}

fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

fn optional<T>(
    object: &JsValue,
    name: &str,
    read: impl Fn(JsValue) -> Option<T>,
    rule: &str,
) -> Result<Option<T>> {
    field(object, name).map(|value| read(value).ok_or_else(|| bad(rule))).transpose()
}

/// Anything too large to hold, `Infinity` included, becomes the largest that is not.
fn whole(value: JsValue) -> Option<u32> {
    value.as_f64().filter(|&number| number >= 0.0 && number.trunc() == number).map(|number| number as u32)
}
