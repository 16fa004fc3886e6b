//! What can be told of a line from its text, in any of the languages. These are guesses from common names
//! and signs. They choose the lines to mark and where to look in a record, and prove nothing by themselves.

use super::slots::variable_of;

pub struct Source {
    /// Without their comments.
    lines: Vec<String>,
}

/// The numbers in which a limit of ten tilts is written, rightly or wrongly.
const NEAR_LIMIT: [&str; 5] = ["8", "9", "10", "11", "12"];

const QUEUEING: [&str; 9] =
    ["append", "push", "push_back", "emplace", "offer", "add", "put", "deque", "enqueue"];
const SEEN: [&str; 8] = ["vis", "visit", "visited", "seen", "check", "chk", "used", "memo"];

impl Source {
    pub fn new(text: &str) -> Self {
        Self { lines: text.lines().map(|line| without_comment(line).trim().to_string()).collect() }
    }

    pub fn text(&self, line: u32) -> &str {
        self.lines.get((line as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn lines(&self) -> impl Iterator<Item = u32> + use<> {
        1..=self.lines.len() as u32
    }

    pub fn words(&self, line: u32) -> impl Iterator<Item = &str> {
        self.text(line)
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .filter(|word| !word.is_empty())
    }

    pub fn has_any(&self, line: u32, words: &[&str]) -> bool {
        self.words(line).any(|word| words.contains(&word))
    }

    /// Whether the line names the variable that the slot is part of.
    pub fn names_slot(&self, line: u32, slot: &str) -> bool {
        self.has_any(line, &[variable_of(slot)])
    }

    pub fn is_test(&self, line: u32) -> bool {
        self.has_any(line, &["if", "elif", "while", "switch"]) && !self.is_endless_loop(line)
    }

    fn is_endless_loop(&self, line: u32) -> bool {
        matches!(self.words(line).collect::<Vec<_>>()[..], ["while", "True" | "true" | "1"])
    }

    /// A line that only jumps, or only closes a block, says nothing worth marking.
    pub fn is_bare(&self, line: u32) -> bool {
        let is_jump = |word: &str| ["break", "continue", "return", "else", "pass"].contains(&word);
        let is_source_known = !self.lines.is_empty();
        is_source_known && (self.words(line).all(is_jump) || self.is_endless_loop(line))
    }

    pub fn is_printing(&self, line: u32) -> bool {
        self.has_any(line, &["print", "println", "printf", "cout", "log", "write"])
    }

    pub fn is_queueing(&self, line: u32) -> bool {
        self.has_any(line, &QUEUEING) && !self.uses_seen_table(line)
    }

    pub fn uses_seen_table(&self, line: u32) -> bool {
        self.seen_tables(line).next().is_some()
    }

    /// The words of a line that are named like a table of the states that were seen.
    pub fn seen_tables(&self, line: u32) -> impl Iterator<Item = &str> {
        let is_table = |word: &&str| {
            let name = word.to_lowercase();
            SEEN.iter().any(|part| name.starts_with(part) || name.ends_with(part))
        };
        self.words(line).filter(is_table)
    }

    pub fn has_arithmetic(&self, line: u32) -> bool {
        self.text(line).replace("->", ".").contains(['+', '-'])
    }

    /// Such as `if red_row < blue_row`, which asks neither about a tile nor about a bound.
    pub fn compares_order(&self, line: u32) -> bool {
        let text = self.text(line).replace("->", ".");
        let is_bound = |word: &str| ["n", "m", "len"].contains(&word.to_lowercase().as_str());
        let names_tile = text.contains(['\'', '"']) && !self.names_direction(line);
        let names_bound = self.words(line).any(is_bound) || self.has_any(line, &NEAR_LIMIT);
        text.contains(['<', '>']) && self.has_any(line, &["if", "elif"]) && !names_tile && !names_bound
    }

    /// Such as `board[row][col] = '#'`.
    pub fn writes_obstacle(&self, line: u32) -> bool {
        let text = self.text(line).replace(' ', "").replace('"', "'");
        ["]='#'", "]='R'", "]='B'"].iter().any(|write| text.contains(write))
    }

    /// Whether the line names the hole's letter, or a digit or small letter that was typed for it.
    pub fn names_hole(&self, line: u32) -> bool {
        let text = self.text(line).replace('"', "'");
        let is_name = |word: &str| ["hole", "goal"].iter().any(|name| word.to_lowercase().contains(name));
        ["'O'", "'0'", "'o'"].iter().any(|hole| text.contains(hole)) || self.words(line).any(is_name)
    }

    pub fn names_wall(&self, line: u32) -> bool {
        self.text(line).contains('#')
    }

    pub fn names_direction(&self, line: u32) -> bool {
        let text = self.text(line).replace('"', "'");
        let is_all_four = |word: &str| word.len() == 4 && "LURD".chars().all(|letter| word.contains(letter));
        ["'L'", "'U'", "'D'"].iter().any(|letter| text.contains(letter)) || self.words(line).any(is_all_four)
    }

    /// Such as `dx = [-1, 1, 0, 0]`.
    pub fn is_direction_table(&self, line: u32) -> bool {
        let count = |number: &str| self.words(line).filter(|word| *word == number).count();
        self.text(line).contains("-1") && count("0") >= 2 && count("1") >= 2
    }

    /// The lines such as `LIMIT = 10`, with the name that each gives.
    pub fn limit_constants(&self) -> Vec<(u32, &str)> {
        let constant = |line: u32| match self.words(line).collect::<Vec<_>>()[..] {
            [.., name, number] if NEAR_LIMIT.contains(&number) => Some((line, name)),
            _ => None,
        };
        let defines = |line: &u32| !self.text(*line).contains(['(', '[', '<', '>']) && !self.is_test(*line);
        self.lines().filter(defines).filter_map(constant).collect()
    }

    /// Whether the line compares something with the limit, or counts up to it.
    pub fn tests_limit(&self, line: u32, constants: &[&str]) -> bool {
        let text = self.text(line);
        let compares = text.contains(['<', '>'])
            || ["==", "!=", "range", "repeat"].iter().any(|sign| text.contains(sign));
        compares && (self.has_any(line, &NEAR_LIMIT) || self.has_any(line, constants))
    }
}

fn without_comment(line: &str) -> &str {
    let mut quote = None;
    for (at, letter) in line.char_indices() {
        let rest = &line[at..];
        match quote {
            Some(opening) if letter == opening => quote = None,
            Some(_) => {}
            None if letter == '"' || letter == '\'' => quote = Some(letter),
            None if rest.starts_with("//") || letter == '#' && !rest.starts_with("#define") => {
                return &line[..at];
            }
            None => {}
        }
    }
    line
}
