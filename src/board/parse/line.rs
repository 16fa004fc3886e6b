//! Finds the sizes and the rows in one line. Punctuation only parts words; words are told apart by
//! what they are made of.

use super::{Assembler, Row, cut, tidy::tidy};
use crate::board::Tile;
use crate::error::Result;

const PUNCTUATION: &[u8] = b" \",;:=+*|>()[]{}/\\";

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Number(u32),
    /// One cell of a row that is spaced out or written as a list.
    Cell,
    /// A row, though maybe with a stray character.
    Row,
    Prose,
}

struct Word<'a> {
    /// The punctuation before it.
    lead: &'a str,
    text: &'a str,
    class: Class,
}

#[derive(Default)]
pub struct LineReader {
    /// The line before was behind a `#` comment mark, so a `#` that starts this one is no wall.
    in_hash_comment: bool,
}

impl LineReader {
    pub fn read<'a>(&mut self, source: &'a str, line: u32, boards: &mut Assembler<'a>) -> Result<()> {
        if let Some((rows, cols)) = clean_size(source) {
            self.in_hash_comment = false;
            return boards.size(rows, cols, line);
        }
        let tidied = tidy(source);
        let words = words(&tidied);
        let words = self.without_comment_mark(&words);
        if words.is_empty() {
            let is_blank = tidied.bytes().all(|byte| b" /*>#".contains(&byte));
            return if is_blank { Ok(()) } else { boards.prose() };
        }
        let among_prose = words.iter().any(|word| word.class == Class::Prose);
        let mut numbers = Vec::new();
        let mut has_row = false;
        let same_row = |a: &Word, b: &Word| {
            a.class == Class::Cell
                && b.class == Class::Cell
                && !b.lead.bytes().any(|byte| b"/]})".contains(&byte))
        };
        for group in words.chunk_by(same_row) {
            let word = &group[0];
            let cells: Vec<char> = group.iter().flat_map(|word| word.text.chars()).collect();
            let has_ground = cells.iter().any(|cell| "#.".contains(*cell));
            match word.class {
                Class::Number(number) => numbers.push(number),
                Class::Prose if words.len() > 1 || !has_ground => numbers.clear(),
                Class::Cell if among_prose && cells.len() < 3 => numbers.clear(),
                Class::Row if among_prose && !has_ground && !word.lead.ends_with('"') => numbers.clear(),
                _ => {
                    // One number before a row is a line number.
                    if let [ref before @ .., rows, cols] = numbers[..] {
                        before.iter().try_for_each(|&count| boards.number(count))?;
                        boards.size(rows, cols, line)?;
                    }
                    let is_walled = cells.len() > 2 && cells.contains(&'#') && word.class != Class::Prose;
                    let row = Row {
                        cells,
                        source,
                        line,
                        gap: boards.gap() + 2 * u32::from(has_row && word.lead.contains("//")),
                        after_space: has_row && word.lead.bytes().all(|byte| byte == b' '),
                        among_prose,
                        doubtful: among_prose && !is_walled,
                    };
                    boards.row(row)?;
                    numbers.clear();
                    has_row = true;
                }
            }
        }
        let opens_string =
            words[words.len() - numbers.len()..].first().is_some_and(|word| word.lead.contains('"'));
        match numbers[..] {
            _ if has_row => Ok(()),
            [number] if !among_prose => boards.number(number),
            [rows, cols] if !among_prose || opens_string => boards.size(rows, cols, line),
            _ => boards.prose(),
        }
    }

    /// Drops a `#` that opens a comment, and the `###` of a Markdown heading.
    fn without_comment_mark<'w, 'a>(&mut self, words: &'w [Word<'a>]) -> &'w [Word<'a>] {
        let was_in_comment = std::mem::take(&mut self.in_hash_comment);
        let Some((first, rest)) = words.split_first() else { return words };
        let next = rest.first();
        let is_mark = first.lead.trim().is_empty()
            && first.text.len() <= 6
            && first.text.bytes().all(|byte| byte == b'#')
            && next.is_none_or(|next| next.lead.starts_with(' '));
        let starts_text = next.is_some_and(|next| next.class != Class::Cell || next.lead.contains('"'));
        let starts_title =
            next.is_some_and(|next| next.class == Class::Prose && !next.text.starts_with(['<', '-', '←']));
        if is_mark && first.text == "#" && (was_in_comment || starts_text) {
            self.in_hash_comment = !starts_title;
            rest
        } else if is_mark && starts_title {
            rest
        } else {
            words
        }
    }
}

/// The judge's own size line, which needs none of the general reading.
fn clean_size(line: &str) -> Option<(u32, u32)> {
    let (rows, cols) = line.split_once(' ')?;
    Some((rows.parse().ok()?, cols.parse().ok()?))
}

fn words(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.bytes().position(|byte| !PUNCTUATION.contains(&byte)) {
        let (lead, from_word) = cut(rest, start);
        let end = from_word.bytes().position(|byte| PUNCTUATION.contains(&byte)).unwrap_or(from_word.len());
        let text;
        (text, rest) = cut(from_word, end);
        words.push(Word { lead, text, class: classify(text) });
    }
    // A zero among single cells is a hole.
    for index in 0..words.len() {
        let is_cell = |at: usize| words.get(at).is_some_and(|word| word.class == Class::Cell);
        if words[index].text == "0" && (is_cell(index.wrapping_sub(1)) || is_cell(index + 1)) {
            words[index].class = Class::Cell;
        }
    }
    words
}

fn classify(word: &str) -> Class {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Class::Number(word.parse().unwrap_or(u32::MAX));
    }
    let length = word.chars().count();
    let cells = word.chars().filter(|&c| Tile::from_symbol(c).is_some()).count();
    let ground = word.bytes().filter(|byte| b"#.".contains(byte)).count();
    let is_walled = word.starts_with('#') && word.ends_with('#');
    let is_damaged_row = ground > 1 && word.contains('#') && (2 * cells >= length || is_walled);
    match length {
        1 if cells == 1 => Class::Cell,
        _ if cells == length || is_damaged_row => Class::Row,
        _ => Class::Prose,
    }
}
