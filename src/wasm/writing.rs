//! Figures as the text that goes into a post.

use super::description::Attributes;
use super::errors::Result;
use super::values::{read, ts};
use crate::draw::figure::{Description, FigureList, Post};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn write_fence(figure: Ts<Description>) -> Result<String> {
    Ok(read(&figure)?.to_fence())
}

#[wasm_bindgen]
pub fn write_markdown(list: Ts<FigureList>) -> Result<String> {
    Ok(read(&list)?.to_markdown())
}

#[wasm_bindgen]
pub fn write_attributes(figure: Ts<Description>) -> Result<Ts<Attributes>> {
    Ok(ts(&Attributes(read(&figure)?.attributes())))
}

#[wasm_bindgen]
pub fn post_with_figures(post: &str, list: Ts<FigureList>) -> Result<String> {
    Ok(Post::read(post)?.with_figures(&read(&list)?.figures))
}

/// `images` has a Markdown image for each figure.
#[wasm_bindgen]
pub fn post_with_pictures(post: &str, images: Vec<String>) -> Result<String> {
    Ok(Post::read(post)?.with_pictures(&images))
}

/// The language and then the text of the code block that follows that figure. Empty if none does.
#[wasm_bindgen]
pub fn code_in_post(post: &str, figure: usize) -> Result<Vec<String>> {
    let code = Post::read(post)?.code_after(figure);
    Ok(code.map_or(Vec::new(), |(language, text)| vec![language.into(), text]))
}
