//! A set of non-zero words, by linear probing. With keys this cheap, it makes a judge's maze about
//! twice as fast to search as `HashSet` does.

pub struct WordSet {
    /// Zero marks a free slot. The length is a power of two.
    slots: Vec<u64>,
    len: usize,
}

impl Default for WordSet {
    fn default() -> Self {
        Self { slots: vec![0; 512], len: 0 }
    }
}

impl WordSet {
    /// Returns whether the word is new.
    #[inline(always)]
    pub fn insert(&mut self, word: u64) -> bool {
        let mask = self.slots.len() - 1;
        let mut at = ((word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize & mask;
        while self.slots[at] != 0 {
            if self.slots[at] == word {
                return false;
            }
            at = (at + 1) & mask;
        }
        self.slots[at] = word;
        self.len += 1;
        if self.len * 3 > mask {
            self.grow();
        }
        true
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        let larger =
            Self { slots: vec![0; self.slots.len() * if self.len < 1 << 16 { 4 } else { 2 }], len: 0 };
        for word in std::mem::replace(self, larger).slots.into_iter().filter(|&word| word != 0) {
            self.insert(word);
        }
    }

    pub fn bytes(&self) -> usize {
        self.slots.len() * 8
    }
}
