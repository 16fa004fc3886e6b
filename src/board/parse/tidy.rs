//! Undoes what editors, markup and programming languages do to a line.

use super::cut;

/// Each is replaced wherever it stands. `/` parts rows.
const SPELLINGS: [(&str, &str); 8] = [
    ("…", "..."),
    ("&hellip;", "..."),
    ("&nbsp;", " "),
    ("&quot;", "\""),
    ("\\r\\n", "/"),
    ("\\n", "/"),
    ("\\#", "#"),
    ("\\.", "."),
];

const TAGS: [(&str, &str); 9] = [
    ("br", "/"),
    ("p", "/"),
    ("div", "/"),
    ("li", "/"),
    ("tr", "/"),
    ("td", " "),
    ("span", ""),
    ("code", ""),
    ("pre", ""),
];

pub fn tidy(line: &str) -> String {
    let mut rest = without_remark(line);
    let mut tidied = String::new();
    while let Some(character) = rest.chars().next() {
        let spelling = || SPELLINGS.iter().find(|(from, _)| rest.starts_with(from));
        let replacement = match character {
            '<' => tag(rest),
            '&' | '\\' | '\u{80}'.. => spelling().map(|&(from, to)| (from.len(), to)),
            _ => None,
        };
        let (length, text) = replacement.unwrap_or((character.len_utf8(), ""));
        tidied.push_str(text);
        tidied.extend(plain(character).filter(|_| replacement.is_none()));
        rest = cut(rest, length).1;
    }
    tidied
}

fn plain(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => None,
        // Full-width forms, which Korean keyboards type.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        '\'' | '`' | '‘' | '’' | '“' | '”' => Some('"'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('/'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// The length of the HTML tag that starts the text, and what it stands for.
fn tag(text: &str) -> Option<(usize, &'static str)> {
    let end = text.bytes().take(200).position(|byte| byte == b'>')?;
    let inside = &text.as_bytes()[1..end];
    let opening = inside.strip_prefix(b"/").unwrap_or(inside);
    let name = opening.split(|byte| !byte.is_ascii_alphabetic()).next()?;
    let (_, meaning) = TAGS.iter().find(|(tag, _)| tag.as_bytes().eq_ignore_ascii_case(name))?;
    Some((end + 1, if opening.len() < inside.len() { "" } else { meaning }))
}

/// Cuts a comment that follows code: `"#..#", // top` or `"#..#",  # top`.
fn without_remark(line: &str) -> &str {
    let bytes = line.as_bytes();
    let last_quote = bytes.iter().rposition(|byte| b"\"'".contains(byte)).unwrap_or(usize::MAX);
    let first_wall = bytes.iter().position(|byte| b"#.".contains(byte)).unwrap_or(usize::MAX);
    let is_mark = |at: usize, mark: &[u8]| bytes[at..].starts_with(mark);
    let is_remark = |&at: &usize| is_mark(at, b" // ") || at > last_quote && is_mark(at, b" # ");
    cut(line, (first_wall.saturating_add(2)..bytes.len()).find(is_remark).unwrap_or(line.len())).0
}
