//! The sequences that have worked for the learner, each stored with every ball that it gets out.

use super::segments::{Axis, OUT, Segment, Segments, Turn};
use crate::board::Direction;
use std::ops::Range;

/// A bit for each of 256 sequences, so that a set of balls is tested against all of them at once.
type Bits = [u64; 4];
const SEQUENCES_PER_BLOCK: usize = 256;
/// The most that one group keeps. Older sequences cost more to look through than they save.
const MOST_SEQUENCES: usize = 8 * SEQUENCES_PER_BLOCK;

/// Refers to a stored sequence, and is valid only until the next is added. The default is the empty sequence.
#[derive(Clone, Copy, Default)]
pub struct Sequence {
    group: usize,
    place: usize,
}

/// Sequences of one length that start on one axis. Once it is full, a new one replaces the oldest.
#[derive(Clone, Default)]
struct Group {
    /// By block and ball: the sequences that get the ball out.
    blocks: Vec<Vec<Bits>>,
    /// The moves of all the sequences, one sequence after another.
    moves: Vec<Direction>,
    added: usize,
}

#[derive(Clone)]
pub struct Sequences {
    /// Indexed by 2 × length + axis.
    groups: Vec<Group>,
    bytes: usize,
    pub max_bytes: usize,
}

impl Sequences {
    pub fn new(max_bytes: usize) -> Self {
        Self { groups: vec![Group::default()], bytes: 0, max_bytes }
    }

    /// A stored sequence that gets all the balls out, and whose length is in the range.
    pub fn find(&self, axis: Axis, balls: &[Segment], lengths: Range<u32>) -> Option<Sequence> {
        for length in lengths {
            let group = 2 * length as usize + axis;
            for (block, clears) in self.groups.get(group)?.blocks.iter().enumerate().rev() {
                let mut left: Bits = [u64::MAX; 4];
                for (count, &ball) in balls.iter().enumerate() {
                    let bits = clears[usize::from(ball)];
                    left = [left[0] & bits[0], left[1] & bits[1], left[2] & bits[2], left[3] & bits[3]];
                    // Every fourth ball, stop if no sequence is left.
                    if count % 4 == 3 && left[0] | left[1] | left[2] | left[3] == 0 {
                        break;
                    }
                }
                if let Some(word) = left.iter().position(|&word| word != 0) {
                    let place =
                        SEQUENCES_PER_BLOCK * block + 64 * word + left[word].trailing_zeros() as usize;
                    return Some(Sequence { group, place });
                }
            }
        }
        None
    }

    /// Tells whether the sequence gets a ball out.
    pub fn clears(&self, Sequence { group, place }: Sequence) -> impl Fn(Segment) -> bool + Copy {
        let block = self.groups[group].blocks.get(place / SEQUENCES_PER_BLOCK);
        move |ball| match block {
            Some(block) => block[usize::from(ball)][place / 64 % 4] >> (place % 64) & 1 == 1,
            None => ball == OUT,
        }
    }

    pub fn moves(&self, Sequence { group, place }: Sequence) -> &[Direction] {
        let length = group / 2;
        &self.groups[group].moves[place * length..][..length]
    }

    /// Stores the turn followed by `rest`. When memory is full, all other sequences are forgotten.
    pub fn add(&mut self, segments: &Segments, axis: Axis, turn: Turn, rest: Sequence) -> Sequence {
        let mut moves: Vec<Direction> = turn.directions(axis).collect();
        moves.extend_from_slice(self.moves(rest));
        let targets = (0..segments.count(axis)).map(|ball| segments.target(axis, ball as Segment, turn));
        let clears: Vec<bool> = targets.map(self.clears(rest)).collect();
        if self.bytes > self.max_bytes {
            *self = Self::new(self.max_bytes);
        }
        let index = 2 * moves.len() + axis;
        self.groups.resize_with(self.groups.len().max(index + 1), Group::default);
        let group = &mut self.groups[index];
        let place = group.added % MOST_SEQUENCES;
        group.added += 1;
        if place == group.blocks.len() * SEQUENCES_PER_BLOCK {
            group.blocks.push(vec![[0; 4]; clears.len()]);
            self.bytes += clears.len() * size_of::<Bits>() + SEQUENCES_PER_BLOCK * moves.len();
        }
        for (bits, is_cleared) in group.blocks[place / SEQUENCES_PER_BLOCK].iter_mut().zip(clears) {
            let word = &mut bits[place / 64 % 4];
            *word = *word & !(1 << (place % 64)) | u64::from(is_cleared) << (place % 64);
        }
        group.moves.resize(group.added.min(MOST_SEQUENCES) * moves.len(), Direction::Left);
        group.moves[place * moves.len()..][..moves.len()].copy_from_slice(&moves);
        Sequence { group: index, place }
    }
}
