//! Depth-first search as students write it, where the order of its visits decides what it prints.

use super::mistake::Part;
use super::visited::Visited;
use super::{Mistake, Searched, Suspect, rolling};
use crate::board::{Direction, Grid, Moves, Position, Puzzle};
use crate::rules::Game;
use rustc_hash::FxHashMap;

/// The depth at which a program with no tilt limit is cut off, so that its model ends soon.
const DEEPEST: usize = 200;
const MOST_CALLS: usize = 100_000;

/// Which states a depth-first program refuses to enter again.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Memory {
    Nothing,
    /// Only the state that it is in. That is, it skips a tilt that moves nothing.
    LastState,
    /// The states on the current path. It unmarks each one when its call returns.
    Path,
    Everything,
}

/// The details in which depth-first programs differ. They decide what a mistaken one prints.
#[derive(Clone, Copy, Debug)]
pub struct Recursion {
    memory: Memory,
    /// How many tilts past the limit the program still marks states. It accepts no win from there.
    overshoot: usize,
    /// Whether the program returns at a win, without trying that state's other directions.
    returns_on_win: bool,
    /// Whether the program stops at a depth where it can no longer beat its best answer.
    prunes_by_best: bool,
}

impl Recursion {
    pub fn never_revisits(self) -> bool {
        self.memory == Memory::Everything
    }

    /// Every kind of recursion that could change what the suspect prints. `None` is breadth-first search.
    pub fn each_for(suspect: Suspect) -> Vec<Option<Self>> {
        let marks_all = suspect.has(Mistake::VisitedIgnoresDepth);
        let has_bad_key = suspect.has_in(Part::VisitedKey);
        let mut each = if suspect.has_in(Part::Recursion) { Vec::new() } else { vec![None] };
        let memories: &[Memory] = match (suspect.has_in(Part::Recursion), has_bad_key) {
            _ if marks_all => &[Memory::Everything],
            (true, true) => &[Memory::Path, Memory::Everything],
            (true, false) => &[Memory::Nothing, Memory::LastState, Memory::Path, Memory::Everything],
            (false, true) => &[Memory::Path],
            (false, false) => &[],
        };
        for &memory in memories {
            let overshoots: &[usize] = if memory == Memory::Everything { &[0, 1, DEEPEST] } else { &[0] };
            for &overshoot in overshoots {
                for returns_on_win in [false, true] {
                    each.push(Some(Self { memory, overshoot, returns_on_win, prunes_by_best: false }));
                    if marks_all {
                        each.push(Some(Self { memory, overshoot, returns_on_win, prunes_by_best: true }));
                    }
                }
            }
        }
        each
    }
}

/// The tilts that win from a state, last tilt first, or `None` if the program finds no win there.
type WayToWin = Option<Vec<Direction>>;

struct Walk<'a> {
    suspect: Suspect,
    recursion: Recursion,
    grid: &'a Grid,
    limit: usize,
    visited: Visited,
    /// A cache of results by state, last tilt and depth. It is used only for programs that mark nothing,
    /// since they get the same result on every visit.
    known: FxHashMap<(Position, Option<Direction>, usize), WayToWin>,
    /// The length of the best answer so far.
    shortest: Option<usize>,
    calls: usize,
    /// For each position and depth that was met, whether it was ever entered. Only [`refuses`] keeps this.
    was_entered: Option<FxHashMap<(Position, usize), bool>>,
}

pub fn search(suspect: Suspect, recursion: Recursion, limit: Option<usize>, puzzle: &Puzzle) -> Searched {
    let mut walk = Walk::new(suspect, recursion, limit, puzzle);
    let answer = walk.visit(puzzle.start(), None, 0).map(|rest| rest.into_iter().rev().collect::<Moves>());
    Searched { answer, states: walk.calls, gave_up_after: None }
}

/// Returns a test of whether the search met a position at a depth, and each time took it for a visited one.
pub fn refuses(
    suspect: Suspect,
    recursion: Recursion,
    limit: Option<usize>,
    puzzle: &Puzzle,
) -> impl Fn(&Position, usize) -> bool {
    let mut walk = Walk::new(suspect, recursion, limit, puzzle);
    walk.was_entered = Some(FxHashMap::default());
    walk.visit(puzzle.start(), None, 0);
    let was_entered = walk.was_entered.unwrap_or_default();
    move |position, depth| was_entered.get(&(position.clone(), depth)) == Some(&false)
}

impl<'a> Walk<'a> {
    fn new(suspect: Suspect, recursion: Recursion, limit: Option<usize>, puzzle: &'a Puzzle) -> Self {
        let grid = puzzle.grid();
        let mut visited = Visited::new(suspect, grid);
        visited.start(puzzle.start());
        let known = FxHashMap::default();
        let limit = limit.unwrap_or(DEEPEST);
        Self { suspect, recursion, grid, limit, visited, known, shortest: None, calls: 0, was_entered: None }
    }

    fn visit(&mut self, position: &Position, arrival: Option<Direction>, depth: usize) -> WayToWin {
        self.calls += 1;
        let cannot_beat_best =
            self.recursion.prunes_by_best && self.shortest.is_some_and(|best| depth + 1 >= best);
        if depth >= self.limit + self.recursion.overshoot || cannot_beat_best || self.calls > MOST_CALLS {
            return None;
        }
        let mut kept: WayToWin = None;
        for direction in self.suspect.order {
            let after = rolling::after(self.suspect, self.grid, position, arrival, direction);
            let is_win = after == Some(Game::Won) && depth < self.limit;
            let found = match after {
                _ if is_win => Some(Vec::new()),
                Some(Game::Lost) if self.suspect.has(Mistake::GivesUpOnBlue) => break,
                Some(Game::Playing(next)) => self.recurse(position, next, direction, depth + 1),
                Some(Game::Won | Game::Lost) | None => None,
            };
            let Some(mut rest) = found else { continue };
            rest.push(direction);
            let length = depth + rest.len();
            self.shortest = Some(self.shortest.map_or(length, |best| best.min(length)));
            let is_shorter = kept.as_ref().is_none_or(|kept| rest.len() < kept.len());
            if is_shorter || self.suspect.has(Mistake::BestOverwritten) {
                kept = Some(rest);
            }
            if self.suspect.has(Mistake::FirstWinReturned) || (is_win && self.recursion.returns_on_win) {
                break;
            }
        }
        kept
    }

    /// Recurses into `to`, unless the program's memory forbids it.
    fn recurse(&mut self, from: &Position, to: Position, arrival: Direction, depth: usize) -> WayToWin {
        match self.recursion.memory {
            Memory::LastState if to == *from => None,
            Memory::Nothing | Memory::LastState => {
                let key = (to, Some(arrival), depth);
                if let Some(known) = self.known.get(&key) {
                    return known.clone();
                }
                let rest = self.visit(&key.0, Some(arrival), depth);
                self.known.insert(key, rest.clone());
                rest
            }
            Memory::Path | Memory::Everything => {
                let marks = self.visited.enter(&to, None);
                if let Some(was_entered) = &mut self.was_entered {
                    *was_entered.entry((to.clone(), depth)).or_default() |= marks.is_some();
                }
                let marks = marks?;
                let rest = self.visit(&to, Some(arrival), depth);
                if self.recursion.memory == Memory::Path {
                    self.visited.forget(marks);
                }
                rest
            }
        }
    }
}
