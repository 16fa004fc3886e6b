//! A `u64` as a set of the numbers 0 to 63.

/// The positions of the set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;

/// Turns each byte of the word into 1 if it equals `wanted`, and into 0 if not. All must be below 128.
#[inline(always)]
pub fn bytes_equal_to(word: u64, wanted: u8) -> u64 {
    let differences = word ^ (EVERY_BYTE * u64::from(wanted));
    // Only a difference of 0 leaves the top bit of 128 standing.
    ((EVERY_BYTE << 7) - differences) >> 7 & EVERY_BYTE
}

/// A bit for each byte of a word whose bytes are 0 or 1.
#[inline(always)]
pub fn gather_bytes(flags: u64) -> u64 {
    // This product adds up the eight bits in the top byte, each in its own place.
    flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
