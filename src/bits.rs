//! Words as sets of small numbers, and as sort keys.

/// The positions of the set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// Lowest first. The standard sort would add 2 KB to every download, and no sort here is hot.
pub fn sorted(words: Vec<u64>) -> Vec<u64> {
    std::collections::BinaryHeap::from(words).into_sorted_vec()
}
