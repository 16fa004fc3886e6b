//! Mistakes that students make, each as a program that can be run. The real solver knows nothing of
//! this module.
//!
//! A [`Suspect`] is such a program. It has one or two mistakes, and some *habits*. A habit, such as the
//! order in which directions are tried, is not wrong in itself but changes what a wrong program prints.

mod breadth_first;
mod catalogue;
mod comparison;
mod depth_first;
mod mistake;
mod rolling;
mod suspects;
mod visited;

pub use catalogue::Entry;
pub use comparison::{Comparison, Parting, near_miss, stops};
pub use mistake::{Flaw, Form, Mistake};
pub(crate) use suspects::{each_pair, suspects_with};

use crate::board::{Direction, Moves, Puzzle};
use crate::judge::{Problem, TILT_LIMIT};
use crate::rules::Game;
use crate::rules::replay::Replay;
use depth_first::Recursion;
use mistake::Part;

#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    flaws: [Option<Flaw>; 2],
    /// The order in which the program tries the directions.
    order: [Direction; 4],
    banned: Banned,
    /// `None` for a breadth-first program, or for a depth-first one that gives the same answers.
    recursion: Option<Recursion>,
}

/// Which tilts a program never tries next. After L, `Same` bans L, and `SameAndOpposite` bans L and R.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Banned {
    Nothing,
    Same,
    SameAndOpposite,
}

/// The result of a mistaken search.
#[derive(Default)]
pub(crate) struct Searched {
    pub answer: Option<Moves>,
    /// How many states it visited.
    pub states: usize,
    /// The moves that dropped blue, if that ended the search.
    gave_up_after: Option<Moves>,
}

impl Suspect {
    /// A plain breadth-first program with these flaws. Any after the second are ignored.
    pub fn with(flaws: &[Flaw]) -> Self {
        let flaws = [flaws.first().copied(), flaws.get(1).copied()];
        Self { flaws, order: Direction::ALL, banned: Banned::Nothing, recursion: None }
    }

    pub fn flaws(self) -> impl Iterator<Item = Flaw> {
        self.flaws.into_iter().flatten()
    }

    pub fn mistakes(self) -> Vec<Mistake> {
        self.flaws().map(|flaw| flaw.mistake).collect()
    }

    /// The same program with one mistake fixed.
    pub(crate) fn without(self, fixed: Mistake) -> Self {
        let rest = Self { flaws: self.flaws.map(|flaw| flaw.filter(|flaw| flaw.mistake != fixed)), ..self };
        let has_recursion = rest.has_in(Part::Recursion) || rest.has_in(Part::VisitedKey);
        Self { recursion: self.recursion.filter(|_| has_recursion), ..rest }
    }

    fn has(self, mistake: Mistake) -> bool {
        self.flaws().any(|flaw| flaw.mistake == mistake)
    }

    fn has_form(self, form: Form) -> bool {
        self.flaws().any(|flaw| flaw.form == form)
    }

    fn has_in(self, part: Part) -> bool {
        self.flaws().any(|flaw| flaw.mistake.part() == part)
    }

    /// Whether one flaw lies in code that the other's form says is absent, or is right.
    fn contradicts_itself(self) -> bool {
        self.has_form(Form::NeverMarked) && self.has_in(Part::VisitedKey)
            || self.has_form(Form::FallenBlueQueued)
                && (self.has_in(Part::Falling) || self.has_in(Part::Loss))
    }

    /// The most tilts that this program allows in an answer, or `None` if it has no limit.
    fn limit(self, problem: Problem) -> Option<usize> {
        let ten = TILT_LIMIT as usize;
        match self.flaws().map(|flaw| flaw.mistake).find(|mistake| mistake.part() == Part::Limit) {
            Some(Mistake::EleventhTilt | Mistake::WinBeforeLimit | Mistake::MazeEleventhTilt) => {
                Some(ten + 1)
            }
            Some(Mistake::TenthNotTried | Mistake::MazeTenthNotTried) => Some(ten - 1),
            Some(Mistake::TenLimitKept) => Some(ten),
            None if problem.limit().is_some() => Some(ten),
            _ => None,
        }
    }

    /// False for a recursion that has no limit and may revisit states, which would practically never end.
    pub(crate) fn would_finish(self, problem: Problem) -> bool {
        self.limit(problem).is_some() || self.recursion.is_none_or(Recursion::never_revisits)
    }

    fn bans(self, before: Option<Direction>, direction: Direction) -> bool {
        let banned = if self.has(Mistake::NeverReverses) { Banned::SameAndOpposite } else { self.banned };
        match banned {
            Banned::Nothing => false,
            Banned::Same => before == Some(direction),
            Banned::SameAndOpposite => before == Some(direction) || before == Some(direction.opposite()),
        }
    }

    pub(crate) fn search(self, problem: Problem, puzzle: &Puzzle) -> Searched {
        match (Game::at(puzzle.start().clone()), self.recursion) {
            (Game::Playing(_), None) => breadth_first::search(self, self.limit(problem), puzzle),
            (Game::Playing(_), Some(recursion)) => {
                depth_first::search(self, recursion, self.limit(problem), puzzle)
            }
            (Game::Won | Game::Lost, _) => Searched { answer: Some(Moves::default()), ..Searched::default() },
        }
    }

    /// What this program takes for the answer.
    pub fn answer(self, problem: Problem, puzzle: &Puzzle) -> Option<Moves> {
        self.search(problem, puzzle).answer
    }

    /// The moves under this program's idea of the rules.
    pub fn replay(self, puzzle: &Puzzle, moves: &[Direction]) -> Replay {
        Replay::under(puzzle.grid(), puzzle.start().clone(), moves, &|grid, position, direction| {
            rolling::tilt(self, grid, position, direction)
        })
    }

    /// Whether this program could take the sequence for an answer.
    pub fn would_accept(self, problem: Problem, puzzle: &Puzzle, moves: &[Direction]) -> bool {
        let replay = self.replay(puzzle, moves);
        // A sequence may go on after its win, as long as the judge would accept its whole length.
        let fits =
            |limit: usize| replay.moves().len() <= limit && moves.len() <= limit.max(TILT_LIMIT as usize);
        *replay.end() == Game::Won
            && self.limit(problem).is_none_or(fits)
            && self.first_skipped(&replay).is_none()
    }

    /// The first step of a replay that the program would not even try.
    fn first_skipped(self, replay: &Replay) -> Option<usize> {
        let moves = replay.moves();
        let is_skipped = |index: usize| {
            let before = index.checked_sub(1).map(|before| moves[before]);
            let is_red_still = !replay.tilts()[index].motions[0].moved();
            self.bans(before, moves[index]) || (self.has(Mistake::SkipsStillRed) && is_red_still)
        };
        (0..moves.len()).position(is_skipped).map(|index| index + 1)
    }
}

impl Mistake {
    /// Every program with this mistake alone whose output can differ.
    pub fn suspects(self) -> impl Iterator<Item = Suspect> {
        suspects_with(vec![self])
    }

    /// The first of [`Self::suspects`] that is wrong on this mistake's board in the catalogue.
    pub fn suspect(self) -> Suspect {
        let Entry { problem, board, .. } = self.entry();
        let puzzle: Option<Puzzle> = board.parse().ok();
        let is_wrong = |suspect: &Suspect| puzzle.as_ref().is_some_and(|it| suspect.is_wrong_on(problem, it));
        self.suspects()
            .find(is_wrong)
            .unwrap_or(Suspect::with(&[Flaw { mistake: self, form: self.forms()[0] }]))
    }
}

/// What a program's output says, apart from any sequence. Two right programs always agree on this.
#[derive(PartialEq)]
pub(crate) enum OutputSummary {
    NoAnswer,
    /// There is an answer, and the problem does not ask for its length.
    SomeAnswer,
    Tilts(usize),
}

impl Suspect {
    pub(crate) fn output_summary(self, problem: Problem, puzzle: &Puzzle) -> OutputSummary {
        match self.answer(problem, puzzle) {
            None => OutputSummary::NoAnswer,
            Some(_) if matches!(problem, Problem::Possible | Problem::Maze) => OutputSummary::SomeAnswer,
            Some(moves) => OutputSummary::Tilts(moves.len()),
        }
    }

    pub fn is_wrong_on(self, problem: Problem, puzzle: &Puzzle) -> bool {
        let right_program = Self::with(&[]);
        self.output_summary(problem, puzzle) != right_program.output_summary(problem, puzzle)
    }
}
