//! A board, its moves and a step, packed for the fragment of an address.
//!
//! Posts keep these for years, so version 1 never changes. `docs/embedding.md` gives the format.

use crate::board::{Direction, Grid, MAX_MOVES, MAX_SIDE, Moves, Tile};
use crate::error::{Fault, Result};
use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Serialize;

const CHECKSUM: crc::Crc<u16, crc::NoTable> = crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_3740);
const PIECES: [Tile; 3] = [Tile::Hole, Tile::Red, Tile::Blue];
/// Above the longest link that can be made.
const MAX_CHARACTERS: usize = 32_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Link {
    /// May be half finished.
    pub board: Grid,
    /// With none, the reader's page solves the board.
    pub moves: Option<Moves>,
    pub step: u16,
}

impl Link {
    pub fn encode(&self) -> String {
        let tiles = self.board.tiles();
        let mut bytes = vec![0, 0, self.board.rows() as u8, self.board.cols() as u8];
        let walls = self.board.words_where(|tile| tile == Tile::Wall).flat_map(u64::to_le_bytes);
        bytes.extend(walls.take(tiles.len().div_ceil(8)));
        let piece =
            |(index, tile)| Some((index << 2 | PIECES.iter().position(|piece| piece == tile)?) as u16);
        let pieces: Vec<u16> = tiles.iter().enumerate().filter_map(piece).collect();
        bytes.extend((pieces.len() as u16).to_le_bytes());
        bytes.extend(pieces.iter().flat_map(|piece| piece.to_le_bytes()));
        bytes.extend(self.moves.as_ref().map_or(0, |moves| moves.len() as u16 + 1).to_le_bytes());
        for four in self.moves.iter().flat_map(|moves| moves.chunks(4)) {
            bytes.push(four.iter().rev().fold(0, |byte, &direction| byte << 2 | direction as u8));
        }
        // Its high byte comes last, so no link ends in "-" or "_", which chat programs cut off.
        bytes.extend(self.step.min(MAX_MOVES as u16).to_le_bytes());
        let checksum = CHECKSUM.checksum(&bytes[2..]);
        bytes[..2].copy_from_slice(&checksum.to_le_bytes());
        format!("v1.{}", Base64UrlUnpadded::encode_string(&bytes))
    }

    pub fn decode(text: &str) -> Result<Self> {
        match text.strip_prefix('v').and_then(|rest| rest.split_once('.')) {
            Some(("1", payload)) if payload.len() <= MAX_CHARACTERS => {
                let link =
                    Base64UrlUnpadded::decode_vec(payload).ok().and_then(|bytes| Reader(&bytes).link());
                Ok(link.ok_or(Fault::DamagedLink)?)
            }
            Some((version, _)) if version.parse().is_ok_and(|version: u32| version > 1) => {
                Err(Fault::NewerLink.into())
            }
            _ => Err(Fault::DamagedLink.into()),
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self) -> Option<usize> {
        Some(u16::from_le_bytes(self.bytes(2)?.try_into().ok()?).into())
    }

    fn side(&mut self) -> Option<usize> {
        Some(self.bytes(1)?[0].into()).filter(|side| (1..=MAX_SIDE).contains(side))
    }

    fn link(mut self) -> Option<Link> {
        self.number().filter(|&checksum| checksum == CHECKSUM.checksum(self.0).into())?;
        let (rows, cols) = (self.side()?, self.side()?);
        let walls = self.bytes((rows * cols).div_ceil(8))?;
        let ground =
            |index: usize| if walls[index / 8] >> (index % 8) & 1 == 1 { Tile::Wall } else { Tile::Floor };
        let mut tiles: Vec<Tile> = (0..rows * cols).map(ground).collect();
        for _ in 0..self.number()? {
            let piece = self.number()?;
            *tiles.get_mut(piece >> 2)? = *PIECES.get(piece & 3)?;
        }
        let count = self.number().filter(|&count| count <= MAX_MOVES + 1)?.checked_sub(1);
        let packed = self.bytes(count.unwrap_or(0).div_ceil(4))?;
        let direction = |index: usize| Direction::ALL[usize::from(packed[index / 4] >> (index % 4 * 2) & 3)];
        let moves = count.map(|count| (0..count).map(direction).collect());
        let step = self.number().filter(|&step| step <= MAX_MOVES)? as u16;
        self.0.is_empty().then(|| Link { board: Grid::new(cols, tiles), moves, step })
    }
}
