//! Judge-size marble boards. Their searches are so short that building any table would cost more.

use super::{Bitboard, Space, Tilted, bitboard::Lanes};
use crate::board::{Direction, Marbles};
use std::hint::select_unpredictable;

pub struct SmallMarbleSpace {
    lanes: [Lanes; 4],
    start: [u8; 2],
    /// For each cell of red, the cells of blue that it has been seen with.
    seen: [u64; 64],
}

impl SmallMarbleSpace {
    pub fn new(board: Bitboard, Marbles { red, blue }: Marbles) -> Self {
        let start = [red, blue].map(|marble| Bitboard::bit(marble).trailing_zeros() as u8);
        Self { lanes: Direction::ALL.map(|direction| board.lanes(direction)), start, seen: [0; 64] }
    }
}

impl Space for SmallMarbleSpace {
    /// The bit indices of red and blue.
    type State = [u8; 2];
    const STATES_PER_STEP: usize = 4096;

    fn start(&self) -> Option<[u8; 2]> {
        Some(self.start)
    }

    /// Rolls each marble as if alone; if they end on one cell, the one that was behind steps back.
    #[inline(always)]
    fn tilt(&self, &[red, blue]: &[u8; 2], direction: Direction) -> Tilted<[u8; 2]> {
        let lanes = &self.lanes[direction as usize];
        let Some(blue_stop) = lanes.stop(blue) else { return Tilted::Lost };
        let Some(red_stop) = lanes.stop(red) else { return Tilted::Won };
        // The step back is arithmetic, so that this innermost loop has no branch to mispredict.
        let retreat = select_unpredictable(red_stop == blue_stop, lanes.step, 0);
        let blue_retreat = if (red > blue) == direction.is_forward() { retreat } else { 0 };
        let state = [red_stop.wrapping_sub(retreat - blue_retreat), blue_stop.wrapping_sub(blue_retreat)];
        Tilted::Playing { state, dropped: false }
    }

    #[inline(always)]
    fn remember(&mut self, &[red, blue]: &[u8; 2]) -> bool {
        let blues = &mut self.seen[usize::from(red % 64)];
        let is_new = *blues >> blue & 1 == 0;
        *blues |= 1 << blue;
        is_new
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}
