//! Remembers how many tilts each set of balls has been searched with, within a memory limit.

use super::segments::{Axis, Segment};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

#[derive(Clone, Copy)]
struct Slot {
    /// Kept here so that growing the table reads no set.
    hash: u32,
    record: u32,
}

fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

pub struct SetTable {
    slots: HashTable<Slot>,
    /// For each set: its tilts, its size and axis, and then its balls. Sets are compared whole, so a
    /// hash collision cannot spoil a proof.
    records: Vec<u16>,
    max_bytes: usize,
}

impl SetTable {
    pub fn new(max_bytes: usize) -> Self {
        Self { slots: HashTable::new(), records: Vec::new(), max_bytes }
    }

    /// Notes that the set is being searched with `tilts` left, and returns false if it already has
    /// been with as many. A full table takes no new set, which costs only time.
    pub fn admit(&mut self, axis: Axis, balls: &[Segment], tilts: u16) -> bool {
        let shape = (balls.len() * 2 + axis) as u16;
        let hash = FxBuildHasher.hash_one(balls) as u32;
        let is_same = |slot: &Slot| {
            let record = &self.records[slot.record as usize..];
            slot.hash == hash && record[1] == shape && record[2..].starts_with(balls)
        };
        if let Some(slot) = self.slots.find(widen(hash), is_same) {
            let searched = &mut self.records[slot.record as usize];
            let is_deeper = tilts > *searched;
            *searched = tilts.max(*searched);
            return is_deeper;
        }
        if self.has_room(balls.len() + 2) {
            self.slots.insert_unique(widen(hash), Slot { hash, record: self.records.len() as u32 }, |slot| {
                widen(slot.hash)
            });
            self.records.extend([tilts, shape]);
            self.records.extend_from_slice(balls);
        }
        true
    }

    /// Either part doubles when it is full.
    fn has_room(&self, words: usize) -> bool {
        let grown = |used: usize, capacity: usize| if used > capacity { 2 * capacity } else { capacity };
        let slots = grown(self.slots.len() + 1, self.slots.capacity());
        let records = grown(self.records.len() + words, self.records.capacity());
        slots * 11 + records * 2 <= self.max_bytes
    }
}
