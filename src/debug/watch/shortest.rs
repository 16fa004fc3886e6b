//! The true search, with no limit: the fewest tilts, and the states that the shortest answers pass through.

use super::placement::Placement;
use crate::board::{Direction, Grid, Moves};
use rustc_hash::{FxHashMap, FxHashSet};

/// Marbles never have this many. A maze that does is left unexplained.
const MOST_STATES: usize = 20_000;

pub struct Shortest {
    pub tilts: u32,
    /// Each state on a shortest answer, and the number of tilts that lead to it.
    states: FxHashMap<Placement, u32>,
}

impl Shortest {
    pub fn find(grid: &Grid, start: &Placement) -> Option<Self> {
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut levels = vec![vec![start.clone()]];
        loop {
            let level = levels.last()?;
            if level.iter().any(|state| state.is_won(grid.kind())) {
                return Some(Self::traced_back(grid, levels));
            }
            if level.is_empty() || seen.len() > MOST_STATES {
                return None;
            }
            let playing = level.iter().filter(|state| state.is_playing());
            let after = playing.flat_map(|state| state.successors(grid)).map(|(_, after)| after);
            levels.push(after.filter(|after| seen.insert(after.clone())).collect());
        }
    }

    fn traced_back(grid: &Grid, levels: Vec<Vec<Placement>>) -> Self {
        let mut shortest = Self { tilts: levels.len() as u32 - 1, states: FxHashMap::default() };
        for (tilts, level) in levels.into_iter().enumerate().rev() {
            for state in level {
                let leads_on = state.is_playing() && shortest.onward(grid, &state, tilts as u32).is_some();
                if leads_on || state.is_won(grid.kind()) {
                    shortest.states.insert(state, tilts as u32);
                }
            }
        }
        shortest
    }

    /// One of the shortest answers.
    pub fn moves(&self, grid: &Grid, start: &Placement) -> Moves {
        let mut moves = Vec::new();
        let mut state = start.clone();
        while let Some((tilt, after)) = self.onward(grid, &state, moves.len() as u32) {
            moves.push(tilt);
            state = after;
        }
        Moves(moves)
    }

    /// A tilt that keeps to a shortest answer from a state that `tilts` led to, and the state after it.
    pub fn onward(&self, grid: &Grid, state: &Placement, tilts: u32) -> Option<(Direction, Placement)> {
        state.successors(grid).into_iter().find(|(_, after)| self.has(after, tilts + 1))
    }

    pub fn has(&self, state: &Placement, tilts: u32) -> bool {
        self.states.get(state) == Some(&tilts)
    }
}
