//! Names only break ties between slots whose values agree.

/// A length that is the same for names that are built alike, such as `red.first` and `blue.second`, and not
/// for `rx` and `nbx`.
pub fn comparable_length(name: &str) -> usize {
    let has = |word: &str| {
        name.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    };
    // The letters that each word has more than its partner: "red", "first" and "row".
    let longer_than_partner = [("blue", 1), ("second", 1), ("column", 3)];
    let extras = longer_than_partner.iter().filter(|(word, _)| has(word)).map(|(_, extra)| extra);
    name.len() - extras.sum::<usize>()
}

/// Low for `rx ry bx by`, and higher for `rx nry bx nby`, which mixes two states.
pub fn unlikeness(names: &[&str]) -> usize {
    match names {
        [red_row, red_col, blue_row, blue_col] => {
            let within_marbles = difference(red_row, red_col) + difference(blue_row, blue_col);
            let between_marbles = difference(red_row, blue_row) + difference(red_col, blue_col);
            2 * within_marbles + between_marbles
        }
        [red, blue] => difference(red, blue),
        _ => 0,
    }
}

/// How many letters are left of both names without their common beginning and end.
fn difference(a: &str, b: &str) -> usize {
    let same = |(a, b): &(u8, u8)| a == b;
    let beginning = a.bytes().zip(b.bytes()).take_while(same).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(same).count();
    let common = (beginning + end).min(a.len()).min(b.len());
    a.len() + b.len() - 2 * common
}
