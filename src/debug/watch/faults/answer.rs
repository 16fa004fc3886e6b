//! What a program answered, and where in its record it came by that.

use super::WatchedRun;
use crate::debug::watch::visits::Visit;
use crate::judge::Problem;
use crate::judge::check::Finding;

/// The answer is printed within this many steps of the end.
const STEPS_AFTER_PRINT: usize = 4;

impl WatchedRun<'_> {
    /// Whether the answer itself is wrong, and not just the way in which it is printed.
    pub fn is_answer_wrong(&self) -> bool {
        !matches!(
            self.run.verdict.finding,
            Finding::NoSequence
                | Finding::Unreadable { .. }
                | Finding::ExtraOutput { .. }
                | Finding::SeveralAnswers
                | Finding::WrongWordForNone { .. }
        )
    }

    /// The number of tilts that the program printed, or the length of its sequence.
    fn printed_tilts(&self) -> Option<u32> {
        let claim = self.run.verdict.claim.as_ref()?;
        claim.tilts.or(claim.moves.as_ref().map(|moves| moves.len() as u32))
    }

    /// The same, but not the 1 or 0 of the problem that only asks whether there is an answer.
    pub fn printed_count(&self) -> Option<u32> {
        if self.problem == Problem::Possible { None } else { self.printed_tilts() }
    }

    /// The step in a visit at which the program takes a win, if it is known to.
    pub fn win_taken(&self, visit: &Visit) -> Option<usize> {
        visit.steps.iter().copied().find(|&step| Some(self.line(step)) == self.baseline.win_line)
    }

    /// The visit and the step at which a program with no known line for a win came by its answer: where
    /// the variable that it prints was set, or else at the end of a search by levels.
    pub fn answer_given(&self) -> Option<(usize, usize)> {
        if !self.run.claims_answer() || self.run.record.is_cut || self.baseline.win_line.is_some() {
            return None;
        }
        let step = match self.answer_set() {
            Some(step) => step,
            None if self.visits.is_recursive => return None,
            None => *self.visits.all.last()?.steps.last()?,
        };
        Some((self.visits.owner(step)?, step))
    }

    /// The step of the search that set the variable which is printed at the end.
    pub fn answer_set(&self) -> Option<usize> {
        let printed = i64::from(self.printed_tilts()?);
        let prints = |step: &usize| self.source.is_printing(self.line(*step));
        let print = (0..=self.last_step()).rev().take(STEPS_AFTER_PRINT).find(prints)?;
        let is_printed = |slot: &str| self.source.names_slot(self.line(print), slot);
        let (slot, _) =
            self.run.slots.at(print).find(|(slot, value)| **value == printed && is_printed(slot))?;
        let changed = self.run.slots.changed(slot, print)?;
        // The value may come from a call to a helper such as `min`.
        let is_in_helper = |step: usize| {
            self.depth(step) > self.depth(changed) && self.visits.owner(step) == self.visits.owner(changed)
        };
        let set = (0..changed).rfind(|&step| !is_in_helper(step))?;
        let visit = self.visit(self.visits.owner(set)?);
        let is_assigned = self.source.names_slot(self.line(set), slot);
        (is_assigned && visit.step < set).then_some(set)
    }
}
