//! For every two balls, the fewest tilts that get both out.
//!
//! Balls do not affect each other, so a sequence that empties a set also empties every pair within it.
//! The hardest pair is therefore a lower bound for the set. The table is filled by breadth-first
//! search backwards from "both out".

use super::segments::{Axis, OUT, Segment, Segments, Turn};
use crate::work::Progress;

const WORK_PER_STEP: usize = 40_000;

/// Two balls. A single ball is a pair in which `low` is [`OUT`] or equals `high`.
#[derive(Clone, Copy)]
struct Pair {
    axis: u8,
    low: Segment,
    high: Segment,
}

#[derive(Clone)]
pub struct Pairs {
    /// A triangular table of tilts for each axis. An entry that is not yet filled is 0.
    tables: [Vec<u16>; 2],
    /// By axis, segment and turn: the segments of the other axis that lead there.
    sources: [Vec<[Vec<Segment>; 4]>; 2],
    /// The pairs that need `tilts`, `tilts - 1` and `tilts - 2` tilts.
    layers: [Vec<Pair>; 3],
    tilts: u16,
    /// How many pairs of the two earlier layers have been traced back.
    traced: usize,
    /// How many sources of the current pair's low ball are done.
    low_source: usize,
}

#[inline(always)]
fn row_start(high: usize) -> usize {
    high * (high + 1) / 2
}

impl Pairs {
    pub fn new(segments: &Segments) -> Self {
        let mut sources = [0, 1].map(|axis| vec![<[Vec<Segment>; 4]>::default(); segments.count(axis)]);
        for axis in 0..2 {
            for segment in 0..segments.count(axis) as Segment {
                for turn in Turn::ALL {
                    let target = usize::from(segments.target(axis, segment, turn));
                    sources[1 - axis][target][turn.index()].push(segment);
                }
            }
        }
        let tables = [0, 1].map(|axis| vec![0; row_start(segments.count(axis))]);
        let both_out = [0, 1].map(|axis| Pair { axis, low: OUT, high: OUT });
        Self {
            tables,
            sources,
            layers: [Vec::new(), both_out.into(), Vec::new()],
            tilts: 1,
            traced: 0,
            low_source: 0,
        }
    }

    /// Fills in a little more.
    pub fn fill(&mut self) -> Progress {
        let mut work = 0;
        while work < WORK_PER_STEP {
            let [_, last, before_last] = &self.layers;
            if let Some(&pair) = last.get(self.traced) {
                work += self.trace_back(pair, Turn::SINGLE);
            } else if let Some(&pair) = before_last.get(self.traced - last.len()) {
                work += self.trace_back(pair, Turn::DOUBLE);
            } else {
                self.layers.rotate_right(1);
                self.layers[0] = Vec::new();
                // A double turn beats its second tilt alone only by dropping a ball.
                self.layers[2].retain(|pair| pair.low == OUT);
                self.tilts += 1;
                self.traced = 0;
                if self.layers.iter().all(Vec::is_empty) {
                    return Progress::Done;
                }
            }
        }
        Progress::More
    }

    /// Fills in the pairs that the turns take to this one. With many holes there are millions, so each
    /// call takes one source of the low ball. Returns how many it looked at.
    fn trace_back(&mut self, pair: Pair, turns: [Turn; 2]) -> usize {
        let sources = &self.sources[usize::from(pair.axis)];
        let axis = 1 - pair.axis;
        let mut work = 1;
        let mut has_more = false;
        for turn in turns {
            let low_sources = &sources[usize::from(pair.low)][turn.index()];
            let Some(&one) = low_sources.get(self.low_source) else { continue };
            has_more |= self.low_source + 1 < low_sources.len();
            for &other in &sources[usize::from(pair.high)][turn.index()] {
                let source = Pair { axis, low: one.min(other), high: one.max(other) };
                let entry = &mut self.tables[usize::from(axis)]
                    [row_start(source.high.into()) + usize::from(source.low)];
                if *entry == 0 && source.high != OUT {
                    *entry = self.tilts;
                    self.layers[0].push(source);
                }
                work += 1;
            }
        }
        self.low_source = if has_more { self.low_source + 1 } else { 0 };
        self.traced += usize::from(!has_more);
        work
    }

    /// The table's row for `ball`. Entry `other` is the tilts for the two, for any `other` up to `ball`.
    #[inline(always)]
    pub fn with(&self, axis: Axis, ball: Segment) -> &[u16] {
        &self.tables[axis][row_start(ball.into())..]
    }

    #[inline(always)]
    pub fn tilts(&self, axis: Axis, one: Segment, other: Segment) -> u32 {
        self.with(axis, one.max(other))[usize::from(one.min(other))].into()
    }

    /// The tilts that the hardest pair of the sorted balls needs. It stops early at the first ball or pair
    /// that needs more than `tilts`, puts that in `found`, and returns what that needs.
    pub fn bound(&self, axis: Axis, balls: &[Segment], tilts: u32, found: &mut Vec<Segment>) -> u32 {
        found.clear();
        let mut most = 0;
        for (place, &high) in balls.iter().enumerate() {
            let row = self.with(axis, high);
            for &low in balls[..=place].iter().rev() {
                most = most.max(row[usize::from(low)].into());
                if most > tilts {
                    found.push(low);
                    found.extend((high != low).then_some(high));
                    return most;
                }
            }
        }
        most
    }
}
