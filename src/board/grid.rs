//! A rectangle of tiles, which may be a half-finished board.

use super::Direction;
use crate::board::bits::{bytes_equal_to, gather_bytes, ones};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

pub const MAX_SIDE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Hole,
    Red,
    Blue,
}

type TileOfByte = [Option<Tile>; 256];

/// Every symbol that a person may type.
const TYPED_SYMBOLS: TileOfByte = {
    let mut table = [None; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = Tile::from_symbol(byte as u8 as char);
        byte += 1;
    }
    table
};

/// Only the symbols that [`Tile::symbol`] writes.
const WRITTEN_SYMBOLS: TileOfByte = {
    let mut table = [None; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some(tile) = TYPED_SYMBOLS[byte] {
            table[tile.symbol() as usize] = Some(tile);
        }
        byte += 1;
    }
    table
};

impl Tile {
    pub(crate) const COUNT: usize = 5;

    pub const fn symbol(self) -> char {
        b"#.ORB"[self as usize] as char
    }

    pub const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::Wall),
            '.' => Some(Self::Floor),
            'O' | 'o' | '0' => Some(Self::Hole),
            'R' | 'r' => Some(Self::Red),
            'B' | 'b' => Some(Self::Blue),
            _ => None,
        }
    }

    /// Appends a tile for each byte, by table. Returns whether every byte was a symbol.
    #[inline]
    pub(crate) fn read_all(symbols: &[u8], tiles: &mut Vec<Self>) -> bool {
        Self::read_by(&TYPED_SYMBOLS, symbols, tiles)
    }

    #[inline]
    fn read_by(table: &TileOfByte, symbols: &[u8], tiles: &mut Vec<Self>) -> bool {
        let mut are_symbols = true;
        tiles.extend(symbols.iter().map(|&byte| {
            let tile = table[usize::from(byte)];
            are_symbols &= tile.is_some();
            tile.unwrap_or(Self::Wall)
        }));
        are_symbols
    }

    pub fn is_marble(self) -> bool {
        matches!(self, Self::Red | Self::Blue)
    }

    /// Whether it is something that stands on the floor: a hole or a marble.
    pub fn is_piece(self) -> bool {
        !matches!(self, Self::Wall | Self::Floor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Marble,
    Maze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    /// A step off the top or the left wraps to 255, which lies outside every grid.
    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }

    /// Counted in steps along rows and columns.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = r#"string & { readonly brand: "Grid" }"#)
)]
pub struct Grid {
    rows: u8,
    cols: u8,
    tiles: Vec<Tile>,
}

impl Grid {
    /// `tiles` holds whole rows, and each side is 1 to [`MAX_SIDE`].
    pub fn new(cols: usize, tiles: Vec<Tile>) -> Self {
        let rows = tiles.len() / cols;
        debug_assert!(rows * cols == tiles.len() && rows > 0 && rows.max(cols) <= MAX_SIDE);
        Self { rows: rows as u8, cols: cols as u8, tiles }
    }

    pub fn from_fn(rows: usize, cols: usize, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        Self::new(cols, (0..rows * cols).map(|index| tile(Cell::new(index / cols, index % cols))).collect())
    }

    /// Reads only the exact form that `to_string` writes. Text from a person should go through `parse`.
    pub(crate) fn from_rows(text: &str) -> Option<Self> {
        let cols = text.bytes().position(|byte| byte == b'\n').unwrap_or(text.len());
        let rows = (text.len() + 1) / (cols + 1);
        let is_rectangle = rows * (cols + 1) == text.len() + 1;
        if !is_rectangle || cols == 0 || rows.max(cols) > MAX_SIDE {
            return None;
        }
        let mut tiles = Vec::with_capacity(rows * cols);
        for line in text.as_bytes().chunks(cols + 1) {
            let (row, ending) = line.split_at_checked(cols)?;
            if !matches!(ending, [] | [b'\n']) || !Tile::read_by(&WRITTEN_SYMBOLS, row, &mut tiles) {
                return None;
            }
        }
        Some(Self::new(cols, tiles))
    }

    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// All the tiles, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.cols() + usize::from(cell.col)
    }

    pub fn cell(&self, index: usize) -> Cell {
        let index = index as u16;
        let cols = u16::from(self.cols);
        Cell { row: (index / cols) as u8, col: (index % cols) as u8 }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub fn is_border(&self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row == self.rows - 1 || cell.col == self.cols - 1
    }

    /// The tile in a cell. Any cell outside the grid counts as a wall.
    pub fn get(&self, cell: Cell) -> Tile {
        if self.contains(cell) { self.tiles[self.index(cell)] } else { Tile::Wall }
    }

    /// Does nothing if the cell is outside the grid.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.tiles[index] = tile;
        }
    }

    pub(crate) fn replace_all(&mut self, old: Tile, new: Tile) {
        for tile in self.tiles.iter_mut().filter(|tile| **tile == old) {
            *tile = new;
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    /// A bit for each tile, 64 to a word, set if the tile is one of those wanted.
    #[inline(always)]
    pub(crate) fn words_of<const N: usize>(&self, wanted: [Tile; N]) -> impl Iterator<Item = u64> {
        self.tiles.chunks(64).map(move |tiles| {
            let (batches, rest) = tiles.as_chunks::<8>();
            let last = rest.iter().rev().fold(0, |bits, tile| bits << 1 | u64::from(wanted.contains(tile)));
            batches.iter().rev().fold(last, |bits, batch| bits << 8 | wanted_among(batch, wanted))
        })
    }

    #[inline]
    pub(crate) fn find_any<const N: usize>(&self, wanted: [Tile; N]) -> impl Iterator<Item = Cell> {
        let words = self.words_of(wanted).enumerate();
        words
            .flat_map(|(word, bits)| ones(bits).map(move |bit| 64 * word + bit))
            .map(|index| self.cell(index))
    }

    pub fn find(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.find_any([wanted])
    }

    /// Which puzzle it is meant for, even if it is half finished.
    pub fn kind(&self) -> Kind {
        let has_marble = self.tiles.iter().any(|tile| tile.is_marble());
        if has_marble { Kind::Marble } else { Kind::Maze }
    }

    /// The rows under their size line.
    pub fn judge_text(&self) -> String {
        format!("{} {}\n{self}\n", self.rows, self.cols)
    }

    /// What `to_string` gives, with no formatter in between.
    pub(crate) fn text(&self) -> String {
        let mut text = vec![b'\n'; self.tiles.len() + self.rows() - 1];
        for (line, row) in text.chunks_mut(self.cols() + 1).zip(self.tiles.chunks(self.cols())) {
            for (byte, tile) in line.iter_mut().zip(row) {
                *byte = tile.symbol() as u8;
            }
        }
        // Every symbol is ASCII.
        String::from_utf8(text).unwrap_or_default()
    }
}

/// A bit for each of eight tiles, set if it is wanted. They are tested at once, as the bytes of one word.
#[inline(always)]
fn wanted_among<const N: usize>(tiles: &[Tile; 8], wanted: [Tile; N]) -> u64 {
    let bytes = u64::from_le_bytes(tiles.map(|tile| tile as u8));
    let flags = wanted.iter().fold(0, |flags, &tile| flags | bytes_equal_to(bytes, tile as u8));
    gather_bytes(flags)
}

/// The rows alone, separated by line breaks.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads only what `Serialize` wrote. A person's text goes through the parser.
impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("not a board's rows"))
    }
}
