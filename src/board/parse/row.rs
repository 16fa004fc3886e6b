//! Something in the text that is, or may be, a row of a board.

use crate::board::{MAX_SIDE, Tile};
use crate::error::{Error, Fault, Result};

/// How far a row is from the one before: on the same line, on the next, or more with each blank line.
pub type Gap = u32;
pub const NEXT_LINE: Gap = 1;

pub struct Row<'a> {
    /// One character a cell, stray ones included.
    pub cells: Vec<char>,
    pub source: &'a str,
    pub line: u32,
    pub gap: Gap,
    /// Only spaces part it from the row before.
    pub after_space: bool,
    /// It shares its line with other words.
    pub among_prose: bool,
    /// It may be prose, such as "..." or "done.", and is a row only beside rows of its width.
    pub doubtful: bool,
}

impl Row<'_> {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.cells.iter().any(|&cell| Tile::from_symbol(cell) == Some(tile))
    }

    pub fn has_ground(&self) -> bool {
        self.has(Tile::Wall) || self.has(Tile::Floor)
    }

    /// Adds the row to a board that is `width` wide. `misfit` names the fault if the row is not.
    pub fn append_to(&self, tiles: &mut Vec<Tile>, width: usize, misfit: Fault) -> Result<()> {
        let row = tiles.len() / width;
        if self.width() > MAX_SIDE {
            return Err(Fault::BoardTooLarge.on_line(self.line));
        }
        let stray = self.stray(self.cells.iter().copied(), row);
        if let Some(error) = stray.or_else(|| self.split_by_stray(width, row)) {
            return Err(error);
        }
        if self.width() != width {
            return Err(misfit.at(row, None).on_line(self.line));
        }
        tiles.extend(self.cells.iter().filter_map(|&cell| Tile::from_symbol(cell)));
        Ok(())
    }

    /// A space or a comma typed for a cell splits its row, but the whole line still has the right width.
    fn split_by_stray(&self, width: usize, row: usize) -> Option<Error> {
        let whole = self.source.trim_matches(|c| Tile::from_symbol(c).is_none()).chars();
        (self.width() != width && whole.clone().count() == width).then(|| self.stray(whole, row))?
    }

    fn stray(&self, cells: impl Iterator<Item = char>, row: usize) -> Option<Error> {
        let (col, character) = cells.enumerate().find(|&(_, cell)| Tile::from_symbol(cell).is_none())?;
        let fault =
            if character.is_whitespace() { Fault::SpaceInRow } else { Fault::StrayCharacter { character } };
        Some(fault.at(row, Some(col)).on_line(self.line))
    }
}
