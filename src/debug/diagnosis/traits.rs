//! What can be said of a board that might matter to a program.

use super::Evidence;
use crate::board::{Direction, Kind, Position, Puzzle, Tile};
use crate::judge::{SIDES, TILT_LIMIT};
use crate::rules::replay::Replay;
use crate::rules::{Outcome, Tilt, marble};
use crate::search::{Limits, Search, Solution};
use rustc_hash::FxHashSet;
use serde::Serialize;
use std::fmt;

/// A large maze is searched only so far, and then counts as having a long answer.
const MAZE_LIMIT: u32 = TILT_LIMIT + 2;
/// The search for falls stops at this many states.
const MOST_STATES: usize = 5000;
/// Marble boards that need this many tilts or more count as one kind.
const LONGEST_ANSWER_TOLD_APART: u32 = 40;

/// A property of a board. One that speaks of "the answer" is about the shortest sequence that the solver gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Trait {
    LaterInInput,
    BothCanFall,
    BlueCanFall,
    Impossible,
    OverTen,
    NoneWithinTen,
    Solvable,
    Needs { tilts: u32 },
    NeedsAtLeast { tilts: u32 },
    WiderThanTall,
    TallerThanWide,
    NotSquare,
    FullSize,
    RowsAtLeast { rows: u32 },
    ColumnsAtLeast { columns: u32 },
    MarblesMeet,
    RedWaits,
    Reverses,
    Tilts { way: char },
    EndsWith { way: char },
    RollsAtLeast { cells: u32 },
    ExitOn { side: char },
}

/// What is measured on a board, once, so that any [`Trait`] can be looked up.
#[derive(Default)]
pub(crate) struct Facts {
    is_later: bool,
    rows: u32,
    columns: u32,
    /// The fewest tilts that win, or `None` if there is no answer.
    pub fewest: Option<u32>,
    /// Whether both marbles fall in any tilt that a breadth-first search tries before its answer or its limit.
    both_can_fall: bool,
    /// Whether blue falls in any of those tilts.
    blue_can_fall: bool,
    moves: Vec<Direction>,
    marbles_meet: bool,
    red_waits: bool,
    longest_roll: u32,
    exit_side: Option<Direction>,
}

impl Facts {
    pub fn of(puzzle: &Puzzle, is_later: bool) -> Self {
        let grid = puzzle.grid();
        let is_maze = puzzle.kind() == Kind::Maze;
        let solution = Search::auto(puzzle, Limits::of_tilts(is_maze.then_some(MAZE_LIMIT))).finish();
        let replay = Replay::new(puzzle, solution.moves().map_or(&[], |moves| moves));
        let motions = replay.tilts().iter().flat_map(|tilt| &tilt.motions);
        let is_behind_other = |(tilt, &direction): (&std::rc::Rc<Tilt>, &Direction)| {
            tilt.motions.iter().any(|it| !it.fell && grid.get(it.to.step(direction)) != Tile::Wall)
        };
        let hole = grid.find(Tile::Hole).next().filter(|_| is_maze);
        let mut facts = Self {
            is_later,
            rows: grid.rows() as u32,
            columns: grid.cols() as u32,
            fewest: match &solution {
                Solution::Solved { moves, .. } => Some(moves.len() as u32),
                Solution::Impossible { .. } => None,
                Solution::OverLimit | Solution::GaveUp { .. } => Some(MAZE_LIMIT + 1),
            },
            moves: replay.moves().to_vec(),
            marbles_meet: replay.tilts().iter().zip(replay.moves().iter()).any(is_behind_other),
            red_waits: !is_maze && replay.tilts().iter().any(|tilt| !tilt.motions[0].moved()),
            longest_roll: motions.map(|motion| motion.from.distance(motion.to).into()).max().unwrap_or(0),
            exit_side: hole.and_then(|it| Direction::ALL.into_iter().find(|&to| !grid.contains(it.step(to)))),
            ..Self::default()
        };
        facts.note_falls(puzzle);
        facts
    }

    fn note_falls(&mut self, puzzle: &Puzzle) {
        let Position::Marbles(start) = puzzle.start() else { return };
        let mut seen = FxHashSet::from_iter([*start]);
        let mut layer = vec![*start];
        for _ in 0..self.fewest.unwrap_or(TILT_LIMIT).min(TILT_LIMIT) {
            for at in std::mem::take(&mut layer) {
                for tilt in Direction::ALL.map(|direction| marble::tilt(puzzle.grid(), at, direction)) {
                    self.both_can_fall |= tilt.red.fell && tilt.blue.fell;
                    self.blue_can_fall |= tilt.blue.fell;
                    if tilt.outcome() == Outcome::Playing
                        && seen.len() < MOST_STATES
                        && seen.insert(tilt.ends())
                    {
                        layer.push(tilt.ends());
                    }
                }
            }
        }
    }

    pub fn has(&self, wanted: Trait) -> bool {
        let is_way = |direction: &Direction, letter| direction.letter() == letter;
        match wanted {
            Trait::LaterInInput => self.is_later,
            Trait::BothCanFall => self.both_can_fall,
            Trait::BlueCanFall => self.blue_can_fall,
            Trait::Impossible => self.fewest.is_none(),
            Trait::OverTen => self.fewest > Some(TILT_LIMIT),
            Trait::NoneWithinTen => !self.has(Trait::Solvable),
            Trait::Solvable => self.fewest.is_some_and(|fewest| fewest <= TILT_LIMIT),
            Trait::Needs { tilts } => self.fewest == Some(tilts),
            Trait::NeedsAtLeast { tilts } => self.fewest >= Some(tilts),
            Trait::WiderThanTall => self.columns > self.rows,
            Trait::TallerThanWide => self.rows > self.columns,
            Trait::NotSquare => self.rows != self.columns,
            Trait::FullSize => self.rows.min(self.columns) == *SIDES.end() as u32,
            Trait::RowsAtLeast { rows } => self.rows >= rows,
            Trait::ColumnsAtLeast { columns } => self.columns >= columns,
            Trait::MarblesMeet => self.marbles_meet,
            Trait::RedWaits => self.red_waits,
            Trait::Reverses => self.moves.windows(2).any(|two| two[0] == two[1].opposite()),
            Trait::Tilts { way } => self.moves.iter().any(|direction| is_way(direction, way)),
            Trait::EndsWith { way } => self.moves.last().is_some_and(|direction| is_way(direction, way)),
            Trait::RollsAtLeast { cells } => self.longest_roll >= cells,
            Trait::ExitOn { side } => self.exit_side.is_some_and(|direction| is_way(&direction, side)),
        }
    }
}

impl Trait {
    /// Every trait, the plainest first. When two fit about equally well, the earlier one is reported.
    pub(super) fn all(kind: Kind) -> Vec<Self> {
        use Trait::*;
        let letters = Direction::ALL.map(Direction::letter);
        let mut all =
            vec![LaterInInput, BothCanFall, BlueCanFall, Impossible, OverTen, NoneWithinTen, Solvable];
        all.extend([WiderThanTall, TallerThanWide, NotSquare, FullSize, MarblesMeet, RedWaits, Reverses]);
        all.extend((1..=TILT_LIMIT + 1).map(|tilts| Needs { tilts }));
        let longest = if kind == Kind::Maze { MAZE_LIMIT } else { LONGEST_ANSWER_TOLD_APART };
        all.extend((2..=longest).map(|tilts| NeedsAtLeast { tilts }));
        all.extend((5..=10).flat_map(|side| [RowsAtLeast { rows: side }, ColumnsAtLeast { columns: side }]));
        all.extend(letters.map(|side| ExitOn { side }));
        all.extend(letters.map(|way| Tilts { way }));
        all.extend(letters.map(|way| EndsWith { way }));
        all.extend((3..=8).map(|cells| RollsAtLeast { cells }));
        all
    }
}

pub(super) fn coverage(evidence: &Evidence) -> Vec<(Trait, usize)> {
    use Trait::*;
    let shown =
        [Needs { tilts: 10 }, Needs { tilts: 11 }, Impossible, BothCanFall, Reverses, NotSquare, FullSize];
    let count = |wanted| evidence.observations.iter().filter(|seen| seen.facts.has(wanted)).count();
    let counted = shown.into_iter().chain([LaterInInput]).map(|wanted| (wanted, count(wanted)));
    counted.filter(|&(_, boards)| boards > 0).collect()
}

fn way_name(letter: char) -> &'static str {
    Direction::from_char(letter).map_or("", |direction| ["left", "up", "right", "down"][direction as usize])
}

/// A phrase to put after the word "boards", as in "boards where blue can fall".
impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::LaterInInput => write!(f, "that come after another in their input"),
            Self::BothCanFall => write!(f, "where both marbles can fall together"),
            Self::BlueCanFall => write!(f, "where blue can fall"),
            Self::Impossible => write!(f, "that have no answer at all"),
            Self::OverTen => write!(f, "whose answer is over ten"),
            Self::NoneWithinTen => write!(f, "with no answer within ten tilts"),
            Self::Solvable => write!(f, "with an answer within ten tilts"),
            Self::Needs { tilts } => write!(f, "whose answer is {tilts}"),
            Self::NeedsAtLeast { tilts } => write!(f, "whose answer is {tilts} or more"),
            Self::WiderThanTall => write!(f, "wider than tall"),
            Self::TallerThanWide => write!(f, "taller than wide"),
            Self::NotSquare => write!(f, "that are not square"),
            Self::FullSize => write!(f, "of the full 10×10"),
            Self::RowsAtLeast { rows } => write!(f, "of {rows} rows or more"),
            Self::ColumnsAtLeast { columns } => write!(f, "of {columns} columns or more"),
            Self::MarblesMeet => write!(f, "whose answer stops one marble against the other"),
            Self::RedWaits => write!(f, "whose answer has a tilt that moves only blue"),
            Self::Reverses => write!(f, "whose answer tilts one way and straight back"),
            Self::Tilts { way } => write!(f, "whose answer tilts {}", way_name(way)),
            Self::EndsWith { way } => write!(f, "whose answer ends with a tilt {}", way_name(way)),
            Self::RollsAtLeast { cells } => write!(f, "whose answer has a roll of {cells} cells or more"),
            Self::ExitOn { side } => write!(f, "whose exit faces {}", way_name(side)),
        }
    }
}
