//! Marble boards of any size. A tilt is two look-ups, and a seen state is one bit.

use super::slides::{FELL, Slides};
use super::{Space, Tilted};
use crate::board::{Direction, Grid, Marbles};

pub struct MarbleSpace {
    slides: Slides,
    start: [u16; 2],
    seen: Vec<u64>,
}

impl MarbleSpace {
    pub fn new(grid: &Grid, Marbles { red, blue }: Marbles) -> Self {
        let seen = vec![0; grid.tiles().len().pow(2).div_ceil(64)];
        Self { slides: Slides::new(grid), start: [red, blue].map(|cell| grid.index(cell) as u16), seen }
    }
}

impl Space for MarbleSpace {
    /// The cell indices of red and blue.
    type State = [u16; 2];
    const STATES_PER_STEP: usize = 8192;

    fn start(&self) -> Option<[u16; 2]> {
        Some(self.start)
    }

    /// Rolls each marble as if alone; if they end on one cell, the one that was behind steps back.
    #[inline(always)]
    fn tilt(&self, &[red, blue]: &[u16; 2], direction: Direction) -> Tilted<[u16; 2]> {
        let mut state = [self.slides.stop(red, direction), self.slides.stop(blue, direction)];
        match state {
            [_, FELL] => return Tilted::Lost,
            [FELL, _] => return Tilted::Won,
            [red_stop, blue_stop] if red_stop == blue_stop => {
                let behind = usize::from((red > blue) == direction.is_forward());
                state[behind] = self.slides.step_back(red_stop, direction);
            }
            _ => {}
        }
        Tilted::Playing { state, dropped: false }
    }

    #[inline(always)]
    fn remember(&mut self, &[red, blue]: &[u16; 2]) -> bool {
        let pair = usize::from(red) * self.slides.cells() + usize::from(blue);
        let word = &mut self.seen[pair / 64];
        let bit = 1 << (pair % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    fn bytes(&self) -> usize {
        self.seen.len() * 8
    }
}
