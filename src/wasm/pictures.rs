//! Pictures as files.

use super::canvas::Canvas;
use super::errors::Result;
use super::figure::{Figure, read_figure};
use super::values::ts;
use crate::board::Cell;
use crate::draw::export::{self, PlannedFrame};
use crate::draw::figure::{self, Mark};
use crate::draw::scene::geometry::Point;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

#[wasm_bindgen]
pub fn read_marks(text: &str) -> Result<Vec<Ts<Mark>>> {
    Ok(figure::read_marks(text)?.iter().map(ts).collect())
}

#[wasm_bindgen]
pub fn read_balls(text: &str) -> Result<Vec<Ts<Cell>>> {
    Ok(figure::read_balls(text)?.iter().map(ts).collect())
}

#[wasm_bindgen]
pub struct Picture(export::Picture);

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(constructor)]
    pub fn new(figure: Figure) -> Result<Self> {
        Ok(Self(export::Picture::new(&read_figure(&figure)?)?))
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.0.size()[0]
    }

    pub fn height(&self) -> u32 {
        self.0.size()[1]
    }

    pub fn has_words(&self) -> bool {
        self.0.has_words()
    }

    pub fn description(&self) -> String {
        self.0.description()
    }

    pub fn to_svg(&self) -> String {
        self.0.to_svg()
    }

    pub fn frames(&self) -> Vec<Ts<PlannedFrame>> {
        self.0.frames().iter().map(ts).collect()
    }

    pub fn paint_tray(&self, context: &Context, width: f64) {
        self.0.paint_tray(&mut self.canvas(context, width));
    }

    /// At the context's origin, `width` wide. A GIF's frames share a `tray`, which holds what `paint_tray` painted.
    pub fn paint(&self, context: &Context, width: f64, time: f32, tray: Option<HtmlCanvasElement>) {
        self.0.paint(&mut self.canvas(context, width), time, |scene, canvas| match &tray {
            Some(tray) => canvas.overlay(tray),
            None => scene.paint_tray(canvas),
        });
    }

    fn canvas<'a>(&self, context: &'a Context, width: f64) -> Canvas<'a> {
        Canvas::new(context, Point::default(), width / f64::from(self.0.width()))
    }
}

#[wasm_bindgen]
pub struct GifWriter(crate::draw::export::gif::Animation);

#[wasm_bindgen]
impl GifWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Result<Self> {
        Ok(Self(crate::draw::export::gif::Animation::new(width, height).map_err(JsError::from)?))
    }

    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<()> {
        Ok(self.0.add(rgba, centiseconds).map_err(JsError::from)?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish().map_err(JsError::from)?)
    }
}
