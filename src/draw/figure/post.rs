//! The figures of a Markdown post, and the post written back with other figures or with pictures.

use super::Fence;
use super::description::{Description, FigureList, WrittenOption};
use super::html::{Element, write_element};
use super::markdown::{Part, find_parts, unindented};
use super::reading::{ReadError, Reading, is_for_the_page, link_in, split_inline};
use crate::board::parse::Lines;
use std::ops::Range;

/// ```
/// use tiltlab::figure::Post;
///
/// let post = Post::read("See [it roll](#a:1).\n\n```tilt\nid: a\n#RB.O#\n```\n")?;
/// assert_eq!(post.with_pictures(&["![A board](1.png)".into()]), "See it roll.\n\n![A board](1.png)\n");
/// # Ok::<(), tiltlab::figure::ReadError>(())
/// ```
pub struct Post<'t> {
    text: &'t str,
    title: String,
    figures: Vec<PostFigure<'t>>,
    /// The links that go to a place in the post: the bytes of each, its words and its target's id.
    anchors: Vec<(Range<usize>, &'t str, &'t str)>,
    /// The blocks that are no figures: the bytes of each one's lines, the width of its indent and its language.
    code_blocks: Vec<(Range<usize>, usize, &'t str)>,
}

struct PostFigure<'t> {
    description: Description,
    /// Such as its `id`, which it keeps when it is written again.
    page_options: Vec<WrittenOption>,
    part: Part<'t>,
    bytes: Range<usize>,
    lines: Lines,
}

/// Some bytes of the post, and the text that takes their place.
type Replacement = (Range<usize>, String);

impl<'t> Post<'t> {
    /// Fails at the first figure that has a bad board or option. A text with no figure is an empty post.
    pub fn read(text: &'t str) -> Result<Self, ReadError> {
        let mut post = Self {
            text,
            title: String::new(),
            figures: Vec::new(),
            anchors: Vec::new(),
            code_blocks: Vec::new(),
        };
        let mut heading = String::new();
        for part in find_parts(text) {
            match part {
                Part::Title(title) if post.title.is_empty() => post.title = title,
                Part::Heading(words) => heading = words,
                Part::Anchor { whole, words, target } => post.anchors.push((whole, words, target)),
                Part::Code { body, indent, language } => post.code_blocks.push((body, indent, language)),
                _ => post.add_figure(part, &heading)?,
            }
        }
        Ok(post)
    }

    fn add_figure(&mut self, part: Part<'t>, heading: &str) -> Result<(), ReadError> {
        let Some((bytes, Fence { board, mut options })) = self.written_in(&part) else { return Ok(()) };
        let (known_byte, known_line) =
            self.figures.last().map_or((0, 0), |it| (it.bytes.end, *it.lines.end()));
        let first_line = known_line + self.count_line_breaks(known_byte..bytes.start);
        let lines = first_line..=first_line + self.count_line_breaks(bytes.clone());
        let read = Description::from_written(&board, &options);
        let read = read.map_err(|error| error.in_figure(self.figures.len(), first_line))?;
        let description = Description { name: heading.into(), destination: None, ..read };
        options.retain(|(name, _)| is_for_the_page(name));
        self.figures.push(PostFigure { description, page_options: options, part, bytes, lines });
        Ok(())
    }

    /// A figure's bytes, and its board and options as they were written. None if the part is no figure.
    fn written_in(&self, part: &Part) -> Option<(Range<usize>, Fence)> {
        match part {
            Part::Block { whole, body, .. } => {
                let lines: Vec<&str> = self.slice(body.clone()).lines().map(unindented).collect();
                Some((whole.clone(), Fence::split(&lines.join("\n"))))
            }
            Part::Inline { whole, code } => Some((whole.clone(), split_inline(code))),
            Part::Element(element) => Some((element.whole.clone(), written_in_element(element)?)),
            Part::Title(_) | Part::Heading(_) | Part::Anchor { .. } | Part::Code { .. } => None,
        }
    }

    fn slice(&self, bytes: Range<usize>) -> &'t str {
        self.text.get(bytes).unwrap_or("")
    }

    fn count_line_breaks(&self, bytes: Range<usize>) -> u32 {
        self.slice(bytes).bytes().filter(|&byte| byte == b'\n').count() as u32
    }

    pub fn is_empty(&self) -> bool {
        self.figures.is_empty()
    }

    /// The language and the text of the first block of code after that figure, which `code: next` lights.
    pub fn code_after(&self, figure: usize) -> Option<(&'t str, String)> {
        let figure_end = self.figures.get(figure)?.bytes.end;
        let (body, indent, language) = self.code_blocks.iter().find(|(body, ..)| body.start > figure_end)?;
        let lines = self.slice(body.clone()).lines().map(|line| line.get(*indent..).unwrap_or(""));
        Some((language, lines.collect::<Vec<_>>().join("\n")))
    }

    pub(super) fn into_reading(self) -> Reading {
        let is_post = match &self.figures[..] {
            // The HTML snippet has a script and a `<div>` around its element.
            [PostFigure { part: Part::Element(_), description, .. }] => !description.name.is_empty(),
            [only] => self.slice(only.bytes.clone()).trim() != self.text.trim(),
            _ => true,
        };
        let (figures, lines) = self.figures.into_iter().map(|it| (it.description, it.lines)).unzip();
        Reading { list: FigureList { title: self.title, figures }, lines, is_post }
    }

    /// The post with these figures in place of its own, in order. Only those that differ are written again.
    pub fn with_figures(&self, figures: &[Description]) -> String {
        let pairs = self.figures.iter().zip(figures);
        let changed =
            pairs.filter(|(old, new)| sorted_attributes(&old.description) != sorted_attributes(new));
        self.with_replacements(changed.map(|(old, new)| self.rewrite(old, new)).collect())
    }

    fn rewrite(&self, old: &PostFigure, new: &Description) -> Replacement {
        let PostFigure { page_options, part, bytes, .. } = old;
        let old_text = self.slice(bytes.clone());
        match part {
            Part::Block { body, indent, .. } => {
                let ending = if old_text.contains('\r') { "\r\n" } else { "\n" };
                let lines = new.fence_lines(page_options).into_iter();
                (body.clone(), lines.map(|line| format!("{indent}{line}{ending}")).collect())
            }
            Part::Element(element) => (bytes.clone(), rewrite_element(element, page_options, new)),
            _ => {
                let line_before = self.slice(0..bytes.start).rsplit('\n').next().unwrap_or("");
                let is_in_table = old_text.contains("\\|") || unindented(line_before).starts_with('|');
                (bytes.clone(), new.to_inline(page_options, if is_in_table { "\\|" } else { "|" }))
            }
        }
    }

    /// The post with a Markdown image in place of each figure. A link that drove a figure becomes its words.
    pub fn with_pictures(&self, images: &[String]) -> String {
        let pictures = self.figures.iter().zip(images);
        let mut replacements: Vec<Replacement> =
            pictures.map(|(figure, image)| (self.with_wrapper(&figure.bytes), image.clone())).collect();
        let page_options = self.figures.iter().flat_map(|figure| &figure.page_options);
        let ids: Vec<&str> =
            page_options.filter(|(name, _)| name == "id").map(|(_, id)| id.as_str()).collect();
        let driving = self.anchors.iter().filter(|(_, _, target)| ids.contains(target));
        for (bytes, words, _) in driving {
            // The words are left where they are, since they may hold an inline figure.
            replacements.push((bytes.start..bytes.start + 1, String::new()));
            replacements.push((bytes.start + 1 + words.len()..bytes.end, String::new()));
        }
        replacements.sort_by_key(|(bytes, _)| bytes.start);
        self.with_replacements(replacements)
    }

    /// Markdown shows no image inside the `<div>` that an element needs, so that goes too.
    fn with_wrapper(&self, bytes: &Range<usize>) -> Range<usize> {
        let before = self.slice(0..bytes.start).trim_end().strip_suffix("<div>");
        let after = self.slice(bytes.end..self.text.len()).trim_start().strip_prefix("</div>");
        before.zip(after).map_or(bytes.clone(), |(before, after)| before.len()..self.text.len() - after.len())
    }

    /// The replacements are in the order of the text.
    fn with_replacements(&self, replacements: Vec<Replacement>) -> String {
        let mut written = String::new();
        let mut copied_to = 0;
        for (bytes, text) in replacements {
            written.extend([self.slice(copied_to..bytes.start), &text]);
            copied_to = bytes.end;
        }
        written + self.slice(copied_to..self.text.len())
    }
}

/// None for an iframe of some other site.
fn written_in_element(Element { tag, attributes, content, .. }: &Element) -> Option<Fence> {
    let mut options = attributes.clone();
    match *tag {
        "iframe" => {
            let (_, address) = attributes.iter().find(|(name, _)| name == "src")?;
            options = vec![("link".into(), link_in(address)?.into())];
        }
        "tilt-search" => options.push(("view".into(), "search".into())),
        _ => {}
    }
    Some(Fence { board: content.replace("<pre>", "").replace("</pre>", ""), options })
}

fn rewrite_element(old: &Element, page_options: &[WrittenOption], new: &Description) -> String {
    if old.tag != "iframe" {
        let tag = if new.search.is_some() { "tilt-search" } else { "tilt-board" };
        let attributes = [page_options, &new.attributes()].concat();
        return write_element(tag, &attributes, &format!("<pre>{}</pre>", new.board));
    }
    let mut attributes = old.attributes.clone();
    for (_, address) in attributes.iter_mut().filter(|(name, _)| name == "src") {
        let page = address.split('#').next().unwrap_or("");
        *address = format!("{page}#{}", Description { name: String::new(), ..new.clone() }.to_link());
    }
    write_element(old.tag, &attributes, old.content)
}

/// Two figures show the same if these are equal.
fn sorted_attributes(figure: &Description) -> Vec<WrittenOption> {
    let mut attributes = figure.attributes();
    attributes.sort();
    attributes
}
