//! Judge-size marble boards. Their searches are so short that building any table would cost more.

use super::{Bitboard, Space, Tilted};
use crate::board::{Direction, Marbles};

pub struct SmallMarbleSpace {
    board: Bitboard,
    start: [u8; 2],
    /// For each cell of red, the cells of blue that it has been seen with.
    seen: [u64; 64],
}

fn indices(bits: [u64; 2]) -> [u8; 2] {
    bits.map(|bit| bit.trailing_zeros() as u8)
}

impl SmallMarbleSpace {
    pub fn new(board: Bitboard, Marbles { red, blue }: Marbles) -> Self {
        Self { board, start: indices([red, blue].map(Bitboard::bit)), seen: [0; 64] }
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
        let mut stops = [red, blue].map(|marble| self.board.roll(1 << marble, direction).0);
        match stops {
            [_, 0] => return Tilted::Lost,
            [0, _] => return Tilted::Won,
            [red_stop, blue_stop] if red_stop == blue_stop => {
                let behind = usize::from((red > blue) == direction.is_forward());
                stops[behind] = Bitboard::step_back(red_stop, direction);
            }
            _ => {}
        }
        Tilted::Playing { state: indices(stops), dropped: false }
    }

    #[inline(always)]
    fn remember(&mut self, &[red, blue]: &[u8; 2]) -> bool {
        let blues = &mut self.seen[usize::from(red % 64)];
        std::mem::replace(blues, *blues | 1 << blue) >> blue & 1 == 0
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}
