//! What a recorder wrote while a student's program ran. It is the same for every language.
//!
//! A record is text, with one line for each step:
//!
//! ```text
//! LINE DEPTH<tab>NAME=JSON<tab>NAME=JSON<tab>NAME
//! ```
//!
//! A step is noted just before a line of the source runs. `LINE` counts from 1, and `DEPTH` is the number
//! of the student's functions on the call stack. Then come the variables in scope that differ from the
//! step before, whatever function that was in. A bare `NAME` has gone out of scope. A list, tuple or set
//! is an array, a struct is an object, and what is too large to show is `{"…": LENGTH}`.
//!
//! The line `skipped` stands for rounds of a tight loop that were not noted. A last line `cut` says that
//! the recorder reached its bound and ended the program. Any other line is passed over.

use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct Step {
    pub line: u32,
    pub depth: u32,
    /// Whether any variable differs from the step before.
    pub has_changes: bool,
}

/// Each step at which something took a new value, or ceased to have one.
pub struct History<T> {
    pub changes: Vec<(usize, Option<T>)>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { changes: Vec::new() }
    }
}

impl<T> History<T> {
    /// The changes up to and including this step.
    pub fn until(&self, step: usize) -> &[(usize, Option<T>)] {
        let count = self.changes.partition_point(|(changed, _)| *changed <= step);
        &self.changes[..count]
    }

    pub fn at(&self, step: usize) -> Option<&T> {
        self.until(step).last()?.1.as_ref()
    }
}

#[derive(Default)]
pub struct Record {
    pub steps: Vec<Step>,
    /// In the order of their first appearance. A value is its JSON text.
    pub variables: Vec<(String, History<String>)>,
    pub is_cut: bool,
    /// Whether the last steps before the end were not noted.
    pub ends_skipping: bool,
}

impl Record {
    pub fn read(text: &str) -> Self {
        let mut record = Self::default();
        let mut places: FxHashMap<&str, usize> = FxHashMap::default();
        for line in text.lines() {
            let mut fields = line.split('\t');
            let head = fields.next().unwrap_or_default();
            record.is_cut |= head == "cut";
            record.ends_skipping |= head == "skipped";
            let Some(mut step) = read_head(head) else { continue };
            for field in fields.filter(|field| !field.is_empty()) {
                let (name, value) = match field.split_once('=') {
                    Some((name, value)) => (name, Some(value.to_string())),
                    None => (field, None),
                };
                let place = *places.entry(name).or_insert_with(|| {
                    record.variables.push((name.into(), History::default()));
                    record.variables.len() - 1
                });
                let (_, history) = &mut record.variables[place];
                history.changes.push((record.steps.len(), value));
                step.has_changes = true;
            }
            record.steps.push(step);
            record.ends_skipping = false;
        }
        record
    }

    pub fn line(&self, step: usize) -> u32 {
        self.steps[step].line
    }

    pub fn depth(&self, step: usize) -> u32 {
        self.steps[step].depth
    }

    pub fn last_step(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// The steps at which each line ran, for the lines in order.
    pub fn steps_by_line(&self) -> BTreeMap<u32, Vec<usize>> {
        let mut by_line = BTreeMap::<u32, Vec<usize>>::new();
        for step in 0..self.steps.len() {
            by_line.entry(self.line(step)).or_default().push(step);
        }
        by_line
    }
}

/// Those of some ascending steps that come no later than `last`.
pub fn steps_until(steps: &[usize], last: usize) -> &[usize] {
    &steps[..steps.partition_point(|&step| step <= last)]
}

fn read_head(head: &str) -> Option<Step> {
    let (line, depth) = head.split_once(' ')?;
    Some(Step { line: line.parse().ok()?, depth: depth.parse().ok()?, has_changes: false })
}
