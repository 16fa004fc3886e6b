//! The few colours of one frame, and which of them may stand for a pixel.

use rustc_hash::FxHashMap;
use std::cmp::Reverse;

pub type Pixel = [u8; 4];

/// The transparent index, which leaves a pixel as the frames before it drew it.
pub const UNCHANGED: u8 = 0;
/// How far a soft pixel's colour may be from the true one, as a `gap`.
const SOFT_GAP: u32 = 1600;
/// A colour with this many pixels that are not soft fills an area or draws a line, and is kept exactly.
const LEAST_FLAT_PIXELS: u32 = 12;

/// One pixel of a frame.
pub struct Wanted {
    pub colour: Pixel,
    pub has_changed: bool,
    pub is_soft: bool,
}

pub struct Palette {
    /// The first is a placeholder for `UNCHANGED`.
    colours: Vec<Pixel>,
    nearest: FxHashMap<Pixel, u8>,
}

/// The square of the distance between two colours.
fn gap(one: Pixel, other: Pixel) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}

impl Palette {
    /// Takes the flat colours, and then only those shades that no colour so far is near.
    pub fn new(pixels: &[Wanted]) -> Self {
        let mut flat_counts = FxHashMap::<Pixel, u32>::default();
        for pixel in pixels.iter().filter(|pixel| pixel.has_changed) {
            *flat_counts.entry(pixel.colour).or_default() += u32::from(!pixel.is_soft);
        }
        let mut by_count: Vec<(Pixel, u32)> = flat_counts.into_iter().collect();
        by_count.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut colours = vec![Pixel::default()];
        for &(colour, count) in &by_count {
            let is_needed =
                count >= LEAST_FLAT_PIXELS || colours[1..].iter().all(|&other| gap(colour, other) > SOFT_GAP);
            if is_needed && colours.len() <= u8::MAX.into() {
                colours.push(colour);
            }
        }
        let nearest_to = |colour| {
            let indexed = (1..=u8::MAX).zip(&colours[1..]);
            indexed.min_by_key(|&(_, &other)| gap(colour, other)).map_or(UNCHANGED, |(index, _)| index)
        };
        let nearest = by_count.iter().map(|&(colour, _)| (colour, nearest_to(colour))).collect();
        Self { colours, nearest }
    }

    pub fn size(&self) -> usize {
        self.colours.len()
    }

    pub fn best_index(&self, pixel: &Wanted) -> u8 {
        if pixel.has_changed { self.nearest[&pixel.colour] } else { UNCHANGED }
    }

    /// Whether the index looks the same as the pixel's best one.
    pub fn can_replace(&self, index: u8, pixel: &Wanted) -> bool {
        let allowed = if pixel.is_soft && pixel.has_changed { SOFT_GAP } else { 0 };
        index != UNCHANGED && gap(self.colours[usize::from(index)], pixel.colour) <= allowed
    }

    pub fn to_rgb(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| &colour[..3]).copied().collect()
    }
}
