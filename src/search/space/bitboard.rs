//! Boards whose floor lies within the 8×8 inside a border, as every judge's board does. Any set of
//! cells is one word, and three shifts roll all of them at once.

use crate::board::{Cell, Direction, Grid, Tile};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Moves every bit `cells` cells on. Bits may wrap between rows; the callers' masks drop those.
#[inline(always)]
fn shift(bits: u64, direction: Direction, cells: u32) -> u64 {
    // A step left, up, right or down adds -1, -8, 1 or 8 to a bit's index, modulo 64.
    bits.rotate_left([63, 56, 1, 8][direction as usize] * cells)
}

/// The masks that roll pieces in one direction.
#[derive(Clone, Copy)]
struct RollMasks {
    /// The cells that a piece can reach from 1, 2 and 4 cells back.
    reach: [u64; 3],
    /// The cells that have a wall ahead.
    stops: u64,
    /// The cells that have a hole ahead.
    before_holes: u64,
}

impl RollMasks {
    #[inline(always)]
    fn new(floor: u64, before_holes: u64, direction: Direction) -> Self {
        let entry_edge = [FIRST_COLUMN << 7, 0xff << 56, FIRST_COLUMN, 0xff][direction as usize];
        let one = floor & shift(floor, direction, 1) & !entry_edge;
        let two = one & shift(one, direction, 1);
        let four = two & shift(two, direction, 2);
        let stops = floor & !shift(one, direction.opposite(), 1) & !before_holes;
        Self { reach: [one, two, four], stops, before_holes }
    }
}

pub struct Bitboard {
    masks: [RollMasks; 4],
}

impl Bitboard {
    pub const MAX_SIDE: usize = 10;

    /// `None` if the board does not fit.
    pub fn new(grid: &Grid) -> Option<Self> {
        let floor = Self::floor_of(grid)?;
        let mut before_holes = [0; 4];
        grid.find(Tile::Hole).for_each(|hole| {
            for direction in Direction::ALL {
                before_holes[direction as usize] |= floor & Self::bit(hole.step(direction.opposite()));
            }
        });
        let masks = |direction| RollMasks::new(floor, before_holes[direction as usize], direction);
        Some(Self { masks: Direction::ALL.map(masks) })
    }

    /// Takes the floor of the whole grid as 128 bits, and copies its inner 8×8 into one word.
    fn floor_of(grid: &Grid) -> Option<u64> {
        let cols = grid.cols();
        if grid.rows().max(cols) > Self::MAX_SIDE {
            return None;
        }
        let mut words = grid.words_of([Tile::Floor, Tile::Red, Tile::Blue]).map(u128::from);
        let all_floor = words.next()? | words.next().unwrap_or(0) << 64;
        let inner_cols = 0xff & !(!0 << (cols - 1));
        let mut unread = all_floor >> 1;
        let mut floor = 0;
        for row in 0..8 {
            // A shift that the compiler knows to be under 64 needs no call in WebAssembly.
            unread >>= cols % 64;
            floor |= (unread as u64 & inner_cols) << (8 * row);
        }
        // Any floor that was not copied lies outside the 8×8.
        (floor.count_ones() == all_floor.count_ones()).then_some(floor)
    }

    /// The word with just this cell's bit set, or 0 for a cell outside the 8×8.
    pub fn bit(Cell { row, col }: Cell) -> u64 {
        let row = row.wrapping_sub(1);
        let col = col.wrapping_sub(1);
        if row < 8 && col < 8 { 1 << (row * 8 + col) } else { 0 }
    }

    pub fn cell(bit_index: usize) -> Cell {
        Cell::new(bit_index / 8 + 1, bit_index % 8 + 1)
    }

    /// Every cell that the pieces roll over.
    #[inline(always)]
    fn sweep(&self, mut pieces: u64, direction: Direction) -> u64 {
        for (reach, cells) in self.masks[direction as usize].reach.into_iter().zip([1, 2, 4]) {
            pieces |= reach & shift(pieces, direction, cells);
        }
        pieces
    }

    /// Where the pieces stop, each as if alone, and whether any fell instead.
    #[inline(always)]
    pub fn roll(&self, pieces: u64, direction: Direction) -> (u64, bool) {
        let swept = self.sweep(pieces, direction);
        let mask = &self.masks[direction as usize];
        (swept & mask.stops, swept & mask.before_holes != 0)
    }

    /// The cells from which a piece falls or stops on one of `ends`.
    pub fn leading_to(&self, ends: u64, direction: Direction) -> u64 {
        let mask = &self.masks[direction as usize];
        self.sweep(ends & mask.stops | mask.before_holes, direction.opposite())
    }

    pub fn lanes(&self, direction: Direction) -> Lanes {
        let RollMasks { stops, before_holes, .. } = self.masks[direction as usize];
        let (ends, mirror) = if direction.is_forward() {
            (stops | before_holes, 0)
        } else {
            ((stops | before_holes).reverse_bits(), 63)
        };
        let (down, right) = direction.delta();
        Lanes {
            ends,
            before_holes,
            lane: if down == 0 { !0 } else { FIRST_COLUMN },
            mirror,
            step: (8 * down + right) as u8,
        }
    }
}

/// Rolls a single piece one way, by counting the bits up to the next end of its row or column.
pub struct Lanes {
    /// The cells that have a wall or a hole ahead. Mirrored if need be, so that pieces roll to higher bits.
    ends: u64,
    before_holes: u64,
    lane: u64,
    mirror: u8,
    /// What one cell's roll adds to a bit index, with wrapping.
    pub step: u8,
}

impl Lanes {
    /// The bit index at which a piece from that index stops, or `None` if it falls.
    #[inline(always)]
    pub fn stop(&self, from: u8) -> Option<u8> {
        let from = from ^ self.mirror;
        let stop = (from + (self.ends >> from & self.lane).trailing_zeros() as u8) ^ self.mirror;
        (self.before_holes >> stop & 1 == 0).then_some(stop)
    }
}
