//! Finds the parts of a Markdown post that bear on its figures. It knows no more of Markdown than that needs.

use super::heading::read_heading;
use super::html::Element;
use std::ops::Range;

/// The first line that makes any code block a figure, and the start of an inline one.
pub(super) const MARKER: &str = "tilt:";

/// Each range is of bytes in the post.
pub(super) enum Part<'t> {
    Title(String),
    Heading(String),
    /// A figure's code block. Its `body` is whole lines, each of which starts with `indent`.
    Block {
        whole: Range<usize>,
        body: Range<usize>,
        indent: String,
    },
    /// Any other fenced block.
    Code {
        body: Range<usize>,
        indent: usize,
        language: &'t str,
    },
    /// A figure in a sentence, with what follows its marker.
    Inline {
        whole: Range<usize>,
        code: &'t str,
    },
    Element(Element<'t>),
    /// A link within the post, with the id of the figure that it may drive.
    Anchor {
        whole: Range<usize>,
        words: &'t str,
        target: &'t str,
    },
}

pub(super) fn find_parts(post: &str) -> Vec<Part<'_>> {
    let mut scanner = Scanner { post, at: 0, open_bracket: None, parts: Vec::new() };
    scanner.take_front_matter();
    while scanner.at < post.len() {
        if !scanner.take_fenced_block() && !scanner.take_indented_block() {
            scanner.take_prose_line();
        }
    }
    scanner.parts
}

/// Drops the indent of a list, and the `>` of a quotation.
pub(super) fn unindented(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '>', '\u{feff}']).trim_end()
}

struct Scanner<'t> {
    post: &'t str,
    at: usize,
    /// Where the words of a link may have begun.
    open_bracket: Option<usize>,
    parts: Vec<Part<'t>>,
}

impl<'t> Scanner<'t> {
    fn rest(&self) -> &'t str {
        self.post.get(self.at..).unwrap_or("")
    }

    /// The rest of the line, with its ending.
    fn line(&self) -> &'t str {
        self.rest().split_inclusive('\n').next().unwrap_or("")
    }

    fn skip_lines_while(&mut self, is_skipped: impl Fn(&str) -> bool) {
        self.at += self
            .rest()
            .split_inclusive('\n')
            .take_while(|line| is_skipped(line))
            .map(str::len)
            .sum::<usize>();
    }

    fn take_front_matter(&mut self) {
        let rule = unindented(self.line());
        let Some(rest) = self.post.strip_prefix(self.line()).filter(|_| matches!(rule, "---" | "+++")) else {
            return;
        };
        let fields = rest.lines().take_while(|line| line.trim_end() != rule);
        let mut titles =
            fields.filter_map(|line| line.strip_prefix("title")?.trim().strip_prefix([':', '=']));
        self.parts
            .extend(titles.next().map(|title| Part::Title(title.trim().trim_matches(['"', '\'']).into())));
    }

    fn take_fenced_block(&mut self) -> bool {
        let line = self.line();
        let opening =
            line.trim_start_matches(|it: char| it.is_ascii_digit() || " \t>-*+.)\u{feff}".contains(it));
        let Some(mark) = opening.chars().next().filter(|mark| matches!(mark, '`' | '~')) else {
            return false;
        };
        let info = opening.trim_start_matches(mark);
        let length = opening.len() - info.len();
        if length < 3 || (mark == '`' && info.contains('`')) {
            return false;
        }
        let before = line.strip_suffix(opening).unwrap_or("");
        let start = self.at + before.len();
        self.at += line.len();
        let body_start = self.at;
        let first_line = unindented(self.line());
        let closes = |line: &str| line.len() >= length && line.chars().all(|it| it == mark);
        self.skip_lines_while(|line| !closes(unindented(line)));
        let body = body_start..self.at;
        let whole = start..self.at + self.line().trim_end().len();
        self.at += self.line().len();
        let language = info.trim_start_matches([' ', '{', '.']).split([' ', '{', '}', '\r', '\n']).next();
        if language == Some("tilt") || first_line == MARKER {
            let blank = |it: char| if matches!(it, '>' | '\t') { it } else { ' ' };
            self.parts.push(Part::Block { whole, body, indent: before.chars().map(blank).collect() });
        } else {
            self.parts.push(Part::Code {
                body,
                indent: before.chars().count(),
                language: language.unwrap_or(""),
            });
        }
        true
    }

    fn take_indented_block(&mut self) -> bool {
        let line = self.line();
        let indent = line.trim_end().strip_suffix(MARKER).unwrap_or("");
        if !matches!(indent, "    " | "\t") {
            return false;
        }
        let start = self.at;
        self.skip_lines_while(|line| line.starts_with(indent) && !line.trim().is_empty());
        let text = self.post.get(start..self.at).unwrap_or("");
        let whole = start..start + text.trim_end().len();
        self.parts.push(Part::Block { whole, body: start..self.at, indent: indent.into() });
        true
    }

    fn take_prose_line(&mut self) {
        let line = unindented(self.line());
        if let Some((level, name)) = read_heading(line) {
            self.parts.extend((level == 1).then(|| Part::Title(name.clone())));
            self.parts.push(Part::Heading(name));
        }
        if line.is_empty() {
            self.open_bracket = None;
        }
        while let Some(&byte) = self.post.as_bytes().get(self.at) {
            let taken = match byte {
                b'\\' => {
                    self.post.as_bytes().get(self.at + 1).is_some_and(u8::is_ascii_punctuation).then_some(2)
                }
                b'`' => Some(self.take_code_span()),
                b'<' => self.take_html(),
                b'[' => {
                    self.open_bracket = Some(self.at);
                    None
                }
                b']' => self.take_anchor(),
                _ => None,
            };
            self.at += taken.unwrap_or(1);
            if byte == b'\n' {
                return;
            }
        }
    }

    /// This and the next two return how many bytes they have read.
    fn take_code_span(&mut self) -> usize {
        let inside = self.rest().trim_start_matches('`');
        let ticks = self.rest().strip_suffix(inside).unwrap_or("`");
        let closed = inside.split_once(ticks).filter(|(code, _)| !code.contains('\n'));
        let Some((code, _)) = closed else { return ticks.len() };
        let length = code.len() + 2 * ticks.len();
        let figure = code.trim().strip_prefix(MARKER).filter(|rest| rest.starts_with(' ')).map(str::trim);
        if let Some(code) = figure.filter(|code| code.starts_with(['#', '.', 'O', 'R', 'B'])) {
            self.parts.push(Part::Inline { whole: self.at..self.at + length, code });
        }
        length
    }

    fn take_html(&mut self) -> Option<usize> {
        if self.rest().starts_with("<!--") {
            return Some(self.rest().find("-->").unwrap_or(self.rest().len()));
        }
        let element = Element::read(self.post, self.at)?;
        let length = element.whole.end - self.at;
        self.parts.push(Part::Element(element));
        Some(length)
    }

    fn take_anchor(&mut self) -> Option<usize> {
        let start = self.open_bracket.take()?;
        let destination = self.rest().strip_prefix("](#")?.split([')', '\n']).next()?;
        let length = destination.len() + "](#)".len();
        let whole = start..self.at + length;
        self.post.get(whole.clone()).filter(|link| link.ends_with(')'))?;
        let words = self.post.get(start + 1..self.at)?;
        // A link that checkers pass goes to a heading, and names the figure in its title.
        let driven = destination
            .split_once(' ')
            .map_or(destination, |(_, title)| title.trim_matches([' ', '"', '\'']));
        let target = driven.split(':').next()?;
        self.parts.push(Part::Anchor { whole, words, target });
        Some(length)
    }
}
