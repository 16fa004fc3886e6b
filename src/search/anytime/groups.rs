//! For every group of `K` balls, the fewest tilts that get the whole group out.
//!
//! Balls do not affect each other, so a sequence that empties a set also empties every group within
//! it. The hardest group is therefore a lower bound for the set.
//!
//! The table is filled by breadth-first search backwards from "all out". An entry not yet filled is
//! 0, which is still a true bound.

use super::segments::{Axis, OUT, Segment, Segments, Turn};
use crate::work::Progress;

/// Looking at more balls than this costs more time than the sharper bound saves.
const TRIPLES_AMONG: usize = 14;

const WORK_PER_STEP: usize = 40_000;

/// Sorted. [`OUT`] and repeats stand for smaller groups.
type Group<const K: usize> = [Segment; K];

pub struct Groups<const K: usize, Tilts> {
    /// By axis: only segments below this number are covered. They must lead only to each other.
    covered: [usize; 2],
    tables: [Vec<Tilts>; 2],
    /// By axis, segment and turn: the segments of the other axis that lead there.
    sources: [Vec<[Vec<Segment>; 4]>; 2],
    /// The groups that need `tilts`, `tilts - 1` and `tilts - 2` tilts.
    layers: [Vec<(u8, Group<K>)>; 3],
    tilts: u32,
    /// How many groups of the two earlier layers have been traced back.
    traced: usize,
    /// Of the group that is being traced back, how many sources of its first ball are done.
    first_source: usize,
}

pub type Pairs = Groups<2, u16>;
pub type Triples = Groups<3, u8>;

/// How many sorted groups of `size` there are among the segments below `segments`.
#[inline(always)]
fn groups_below(segments: usize, size: usize) -> usize {
    (0..size).fold(1, |count, place| count * (segments + place) / (place + 1))
}

impl<const K: usize, Tilts: Copy + Default + Into<u32> + TryFrom<u32>> Groups<K, Tilts> {
    pub fn entries(covered: [usize; 2]) -> u64 {
        covered
            .iter()
            .map(|&count| {
                (0..K as u64).fold(1, |groups, place| groups * (count as u64 + place) / (place + 1))
            })
            .sum()
    }

    pub fn new(segments: &Segments, covered: [usize; 2]) -> Self {
        let mut sources = covered.map(|count| vec![<[Vec<Segment>; 4]>::default(); count]);
        for axis in 0..2 {
            for segment in 0..covered[axis] as Segment {
                for turn in Turn::ALL {
                    sources[1 - axis][usize::from(segments.target(axis, segment, turn))][turn.index()]
                        .push(segment);
                }
            }
        }
        let tables = covered.map(|count| vec![Tilts::default(); groups_below(count, K)]);
        let layers = [Vec::new(), vec![(0, [OUT; K]), (1, [OUT; K])], Vec::new()];
        Self { covered, tables, sources, layers, tilts: 1, traced: 0, first_source: 0 }
    }

    /// Fills in a little more.
    pub fn fill(&mut self) -> Progress {
        let mut work = 0;
        while work < WORK_PER_STEP {
            let Ok(tilts) = Tilts::try_from(self.tilts) else { return Progress::Done };
            let [_, last, before_last] = &self.layers;
            let next = match last.get(self.traced) {
                Some(&group) => Some((group, Turn::SINGLE)),
                None => before_last.get(self.traced - last.len()).map(|&group| (group, Turn::DOUBLE)),
            };
            let Some(((axis, group), turns)) = next else {
                self.layers.rotate_right(1);
                self.layers[0].clear();
                // A double turn beats its second tilt alone only by dropping a ball.
                self.layers[2].retain(|(_, group)| group[0] == OUT);
                self.tilts += 1;
                self.traced = 0;
                if self.layers.iter().all(Vec::is_empty) {
                    self.layers = Default::default();
                    return Progress::Done;
                }
                continue;
            };
            // With many holes, one group has millions of sources, so they are taken a part at a time.
            let mut has_more = false;
            for turn in turns {
                let sources = &self.sources[usize::from(axis)][usize::from(group[0])][turn.index()];
                if let Some(&first) = sources.get(self.first_source) {
                    has_more |= self.first_source + 1 < sources.len();
                    work += self.trace_back(axis.into(), group, first, turn, tilts);
                }
            }
            work += 1;
            self.first_source = if has_more { self.first_source + 1 } else { 0 };
            self.traced += usize::from(!has_more);
        }
        Progress::More
    }

    /// Gives `tilts` to every unfilled group that `turn` takes to `group`, and whose first ball comes
    /// from `first`. Returns how many it looked at.
    #[inline(always)]
    fn trace_back(&mut self, axis: Axis, group: Group<K>, first: Segment, turn: Turn, tilts: Tilts) -> usize {
        let mut choices: [&[Segment]; K] =
            std::array::from_fn(|place| &self.sources[axis][usize::from(group[place])][turn.index()][..]);
        choices[0] = std::slice::from_ref(&first);
        let count = choices.iter().map(|choice| choice.len()).product();
        let mut picks = [0; K];
        for _ in 0..count {
            let source = sorted::<K>(std::array::from_fn(|place| choices[place][picks[place]]));
            let index: usize = (0..K).map(|place| groups_below(source[place].into(), place + 1)).sum();
            let entry = &mut self.tables[1 - axis][index];
            if (*entry).into() == 0 && index != 0 {
                *entry = tilts;
                self.layers[0].push((1 - axis as u8, source));
            }
            let Some(place) = (1..K).find(|&place| picks[place] + 1 < choices[place].len()) else { break };
            picks[place] += 1;
            picks[..place].fill(0);
        }
        count
    }
}

#[inline(always)]
fn sorted<const K: usize>(mut group: Group<K>) -> Group<K> {
    for end in (1..K).rev() {
        for at in 0..end {
            let larger = group[at].max(group[at + 1]);
            group[at] = group[at].min(group[at + 1]);
            group[at + 1] = larger;
        }
    }
    group
}

impl Pairs {
    /// The tilts for `ball` together with each segment up to itself.
    #[inline(always)]
    pub fn with(&self, axis: Axis, ball: Segment) -> &[u16] {
        &self.tables[axis][groups_below(ball.into(), 2)..]
    }

    /// Whether some pair of the sorted balls needs more than `tilts`.
    pub fn exceed(&self, axis: Axis, balls: &[Segment], tilts: u32) -> bool {
        balls.iter().enumerate().any(|(place, &ball)| {
            let row = self.with(axis, ball);
            balls[..=place].iter().any(|&other| u32::from(row[usize::from(other)]) > tilts)
        })
    }
}

impl Triples {
    /// Whether some triple of the sorted balls needs more than `tilts`. It looks only among the
    /// first few, which lie farthest from the exit.
    pub fn exceed(&self, axis: Axis, balls: &[Segment], tilts: u32) -> bool {
        let covered =
            balls.iter().take(TRIPLES_AMONG).take_while(|&&ball| usize::from(ball) < self.covered[axis]);
        covered.enumerate().any(|(third, &ball)| {
            let plane = &self.tables[axis][groups_below(ball.into(), 3)..];
            (1..third).any(|second| {
                let row = &plane[groups_below(balls[second].into(), 2)..];
                balls[..second].iter().any(|&first| u32::from(row[usize::from(first)]) > tilts)
            })
        })
    }
}
