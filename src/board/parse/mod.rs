//! Boards from text, as people paste it. `docs/boards.md` states the rules for users.
//!
//! [`tidy`] undoes what editors and markup did to a line, [`line`] finds the sizes and rows in it,
//! [`assemble`] gathers the rows under their size lines, and [`run`] parts the rows that have none.

mod assemble;
mod line;
mod row;
mod run;
mod tidy;

use super::{Grid, Tile};
use crate::error::{Error, Fault, Result};
use assemble::Assembler;
use line::LineReader;
use row::Row;
use std::str::FromStr;

pub const MAX_TEXT_BYTES: usize = 32 << 20;

const TILE_OF_BYTE: [Option<Tile>; 256] = {
    let mut table = [None; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = Tile::from_symbol(byte as u8 as char);
        byte += 1;
    }
    table
};

/// Every board in the text: at least one, each a rectangle, none yet checked for its pieces.
///
/// ```
/// let grids = tiltlab::board::parse::read_grids("// 3 4\n// ####\n// #.o#\n// ####")?;
/// assert_eq!(grids[0].to_string(), "####\n#.O#\n####");
/// # Ok::<(), tiltlab::error::Error>(())
/// ```
pub fn read_grids(text: &str) -> Result<Vec<Grid>> {
    let mut grids = Vec::new();
    for_each_grid(text, &mut |grid| {
        grids.push(grid);
        Ok(())
    })?;
    Ok(grids)
}

/// Hands over each board as soon as it is complete. A later fault still fails the whole text.
pub fn for_each_grid(text: &str, deliver: &mut dyn FnMut(Grid) -> Result<()>) -> Result<()> {
    require_at_most(text.len(), MAX_TEXT_BYTES)?;
    let mut boards = Assembler::new(deliver);
    let mut reader = LineReader::default();
    let mut rest = text;
    let mut number = 0;
    while !rest.is_empty() {
        let length = match boards.take_clean_row(rest) {
            Some(length) => length,
            None => {
                let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
                reader
                    .read(cut(rest, end).0, number, &mut boards)
                    .map_err(|error| error.in_board(boards.count()))?;
                end
            }
        };
        rest = cut(rest, length).1;
        rest = rest.strip_prefix('\r').unwrap_or(rest);
        rest = rest.strip_prefix('\n').unwrap_or(rest);
        boards.next_line();
        number += 1;
    }
    boards.finish()
}

/// `split_at` for a place that is known to lie between characters. The wording of that one's panic
/// would bring Unicode's tables into every download.
fn cut(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}

pub fn require_at_most(bytes: usize, limit: usize) -> Result<()> {
    if bytes > limit { Err(Fault::TextTooLong { megabytes: (limit >> 20) as u32 }.into()) } else { Ok(()) }
}

/// Reads text that holds exactly one board.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut grids = read_grids(text)?;
        match grids.len() {
            1 => Ok(grids.remove(0)),
            found => Err(Fault::SeveralBoards { found: found as u32 }.into()),
        }
    }
}
