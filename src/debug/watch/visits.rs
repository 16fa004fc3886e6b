//! The states that a program took up, in order, and which steps it spent on each.

use super::judged_run::JudgedRun;
use super::placement::Placement;
use super::reading::Watchpoint;
use crate::board::{Direction, Grid, Moves};
use rustc_hash::{FxHashMap, FxHashSet};

/// Turning a state down takes a few tests. Tilting it takes more steps than this.
const STEPS_TO_TILT: usize = 12;
/// Or else it runs at least this many different lines.
const LINES_TO_TILT: usize = 7;

/// A search that takes this many states from a queue is no recursion, however it is written.
const STATES_FROM_QUEUE: usize = 2;
/// A function may be called from two depths without calling itself.
const DEPTHS_OF_RECURSION: usize = 3;

pub struct Visit {
    pub state: Placement,
    pub step: usize,
    /// The visit whose call this one is in, or else the nearest to the start that a tilt leads from.
    pub parent: Option<usize>,
    /// None for the start, and for a state that no tilt of its parent gives.
    pub tilt: Option<Direction>,
    /// How many tilts lead to it from the start.
    pub tilts: u32,
    /// Whether the program went on to tilt it, and did not just turn it down.
    pub is_expanded: bool,
    /// The steps that are spent on it, without those of the visits that it calls.
    pub steps: Vec<usize>,
}

impl Visit {
    /// Whether the program goes on from it, and the game is still on.
    pub fn is_searched(&self) -> bool {
        self.is_expanded && self.state.is_playing()
    }

    /// Whether it is a win, or one tilt from a win.
    pub fn can_win(&self, grid: &Grid) -> bool {
        self.state.is_won(grid.kind()) || self.state.winning_tilt(grid).is_some()
    }

    pub fn is_stray_win(&self, run: &JudgedRun) -> bool {
        self.state.is_won(run.grid().kind()) && self.tilt.is_none()
    }

    /// Whether the program goes on from it, though the game is over.
    pub fn is_played_on(&self) -> bool {
        self.is_expanded && !self.state.is_playing()
    }

    /// Whether the program goes on from it, though no tilt leads to it.
    pub fn is_stray(&self, start: &Placement) -> bool {
        self.is_searched() && self.tilt.is_none() && self.state != *start
    }
}

#[derive(Default)]
pub struct Visits {
    pub all: Vec<Visit>,
    /// For each step, the visit that it is spent on.
    pub owners: Vec<Option<usize>>,
    pub is_recursive: bool,
    /// For each state that a tilt of a visited one gives, the visit nearest to the start that does.
    nearest_parents: FxHashMap<Placement, usize>,
}

impl Visits {
    pub fn of(run: &JudgedRun, current: &Watchpoint) -> Self {
        let hits = run.record.steps.iter().filter(|step| step.line == current.line);
        let depths: FxHashSet<u32> = hits.map(|step| step.depth).collect();
        let visits = Self::following(run, current, depths.len() >= DEPTHS_OF_RECURSION);
        if visits.is_recursive && visits.calls_itself_for_queue() {
            return Self::following(run, current, false);
        }
        visits
    }

    /// A search by levels may be written as a function that calls itself for the next state in its queue.
    fn calls_itself_for_queue(&self) -> bool {
        let after_start = || self.all.iter().skip(1);
        let never_returns = after_start().enumerate().all(|(before, visit)| visit.parent == Some(before));
        let is_from_queue =
            |visit: &&Visit| visit.tilt.is_none() && self.nearest_parents.contains_key(&visit.state);
        never_returns && after_start().filter(is_from_queue).count() >= STATES_FROM_QUEUE
    }

    fn following(run: &JudgedRun, current: &Watchpoint, is_recursive: bool) -> Self {
        let mut visits = Self { is_recursive, ..Self::default() };
        // The visits whose calls have not returned, each with the depth of its call.
        let mut open: Vec<(u32, usize)> = Vec::new();
        let mut last_hit = 0;
        for (index, step) in run.record.steps.iter().enumerate() {
            open.retain(|(depth, _)| *depth <= step.depth);
            if step.line == current.line
                && let Some(state) = current.reading.state(run, index)
            {
                let same_call = open.pop_if(|(depth, _)| *depth == step.depth).map(|(_, visit)| visit);
                let repeated = same_call.filter(|&visit| visits.all[visit].state == state);
                let caller = open.last().map(|(_, visit)| *visit);
                let visit = repeated.unwrap_or_else(|| visits.add(run, state, index, caller));
                open.push((step.depth, visit));
                last_hit = index;
            }
            let owner = open.last().map(|(_, visit)| *visit);
            visits.owners.push(owner);
            if let Some(owner) = owner {
                let visit = &mut visits.all[owner];
                visit.steps.push(index);
                visit.is_expanded |= index - last_hit >= STEPS_TO_TILT;
            }
        }
        visits.note_short_expansions(run);
        visits
    }

    /// A program that tilts a state only once needs few steps, but runs two thirds of the start's lines.
    fn note_short_expansions(&mut self, run: &JudgedRun) {
        let lines = |visit: &Visit| {
            visit.steps.iter().map(|&step| run.record.line(step)).collect::<FxHashSet<_>>().len()
        };
        let lines_of_start = self.all.first().map_or(0, lines);
        let enough = LINES_TO_TILT.max(lines_of_start * 2 / 3);
        for visit in self.all.iter_mut().filter(|visit| !visit.is_expanded) {
            visit.is_expanded = lines(visit) >= enough;
        }
    }

    fn add(&mut self, run: &JudgedRun, state: Placement, step: usize, caller: Option<usize>) -> usize {
        let index = self.all.len();
        if let Some(caller) = caller {
            self.all[caller].is_expanded = true;
        }
        let nearest = if state == run.start { None } else { self.nearest_parents.get(&state).copied() };
        let parent = if self.is_recursive { caller.or(nearest) } else { nearest };
        let tilt = parent.and_then(|parent| self.all[parent].state.tilt_to(run.grid(), &state));
        let tilts = parent.map_or(0, |parent| self.all[parent].tilts + 1);
        self.all.push(Visit { state, step, parent, tilt, tilts, is_expanded: false, steps: Vec::new() });
        for (_, after) in self.all[index].state.successors(run.grid()) {
            let nearest = self.nearest_parents.entry(after).or_insert(index);
            if self.all[*nearest].tilts > tilts {
                *nearest = index;
            }
        }
        index
    }

    pub fn owner(&self, step: usize) -> Option<usize> {
        *self.owners.get(step)?
    }

    /// Whether it meets the states in the order of their distance, as a breadth-first search does.
    pub fn is_by_levels(&self) -> bool {
        let mut met = FxHashSet::default();
        let new = self.all.iter().filter(|visit| visit.is_expanded && met.insert(&visit.state));
        new.map(|visit| visit.tilts).is_sorted()
    }

    /// How many different states it goes on from, though no tilt leads to them.
    pub fn strays(&self, start: &Placement) -> usize {
        let strays = self.all.iter().filter(|visit| visit.is_stray(start));
        strays.map(|visit| &visit.state).collect::<FxHashSet<_>>().len()
    }

    /// A visit, then its parent, and so on.
    pub fn ancestry(&self, visit: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(visit, |&visit| self.all[visit].parent)
    }

    /// The tilts that lead to a visit from the start, without those that move nothing.
    pub fn way_to(&self, visit: usize) -> Moves {
        let moves = |visit: &&Visit| visit.parent.is_some_and(|parent| self.all[parent].state != visit.state);
        let visits = self.ancestry(Some(visit)).map(|visit| &self.all[visit]).filter(moves);
        let mut tilts: Vec<Direction> = visits.filter_map(|visit| visit.tilt).collect();
        tilts.reverse();
        Moves(tilts)
    }
}
