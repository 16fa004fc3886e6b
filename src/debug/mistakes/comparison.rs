//! A mistaken program's run on one board beside the right run, and where the two first differ.

use super::mistake::Part;
use super::{Form, Mistake, Suspect, breadth_first, depth_first, rolling};
use crate::board::{Direction, Moves, Position, Puzzle, Tile};
use crate::judge::Problem;
use crate::rules::replay::{Replay, Stop};
use crate::rules::{Game, Motion, Piece};
use serde::Serialize;

/// How the mistaken run first differs from the right one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    /// The same tilt has another result.
    Rules,
    /// Blue falls, and the program does not count that as a loss.
    LossMissed,
    /// The program makes a tilt that the limit forbids.
    PastLimit,
    /// The program's own limit ends its search before the answer's last tilt.
    StoppedEarly,
    /// The program never makes this tilt after the one before it.
    Skipped,
    /// The program discards a tilt because red did not move.
    RedStill,
    /// The program drops a new state, because it mistakes it for one that it has seen.
    Dropped,
    /// The program refuses a state that it has already reached by a longer way.
    ReachedBefore,
    /// The program ends its search when blue falls.
    GaveUp,
    /// Blue falls in one direction, so the program tries no more directions from that state.
    BrokeOff,
    /// The program returns another sequence.
    OtherWay,
}

pub struct Comparison {
    pub right: Replay,
    pub mistaken: Replay,
    /// The number of the first tilt at which the runs differ, counted from 1.
    pub step: usize,
    pub parting: Parting,
}

impl Comparison {
    /// The step at which pictures of the two runs show their difference. That is the parting if it puts
    /// the marbles in other places, and otherwise the end of each run.
    pub fn clearest_step(&self) -> usize {
        if self.parting == Parting::Rules {
            return self.step;
        }
        self.right.moves().len().max(self.mistaken.moves().len())
    }
}

/// Where each tilt leaves the marbles, for a figure. A maze has no stops.
pub fn stops(replay: &Replay) -> Vec<Stop> {
    // A program that plays on after blue's fall may leave blue lying in the hole.
    let rest = |motion: &Motion| motion.rest().filter(|&cell| replay.grid().get(cell) != Tile::Hole);
    let mut stops = Vec::new();
    for tilt in replay.tilts() {
        if let (Some(red), Some(blue)) = (tilt.motion_of(Piece::Red), tilt.motion_of(Piece::Blue)) {
            stops.push(Stop { red: rest(red), blue: rest(blue) });
        }
    }
    stops
}

/// For a marble board that cannot be won: the shortest way to drop red, up to where blue falls and loses it.
pub fn near_miss(puzzle: &Puzzle) -> Option<Moves> {
    let false_win = |mistake: Mistake| mistake.suspect().answer(Problem::Unlimited, puzzle);
    let moves = false_win(Mistake::RedCheckedFirst).or_else(|| false_win(Mistake::BlueFallIgnored))?;
    let replay = Replay::new(puzzle, &moves);
    let is_impossible = Problem::Unlimited.answer(puzzle).is_none();
    (is_impossible && *replay.end() == Game::Lost).then(|| replay.moves().clone())
}

/// Where a search leaves the right answer: the tilt's number, why, and the moves that show it.
type Departure = (usize, Parting, Vec<Direction>);

impl Suspect {
    /// Shows how this program goes wrong. The board must be one on which it is wrong.
    pub fn compare(self, problem: Problem, puzzle: &Puzzle) -> Comparison {
        self.compare_printed(problem, puzzle, None)
    }

    /// As [`Self::compare`], but with the sequence that a real program printed, if the model accepts it.
    pub fn compare_printed(self, problem: Problem, puzzle: &Puzzle, printed: Option<&Moves>) -> Comparison {
        let searched = self.search(problem, puzzle);
        let printed = printed.filter(|moves| self.would_accept(problem, puzzle, moves));
        let own = printed.cloned().or(searched.answer);
        let best = problem.answer(puzzle);
        let comparison = |right: &[_], mistaken: &[_], step, parting| Comparison {
            right: Replay::new(puzzle, right),
            mistaken: self.replay(puzzle, mistaken),
            step,
            parting,
        };
        for moves in own.iter().chain(&best) {
            if let Some((step, parting)) =
                first_difference(&Replay::new(puzzle, moves), &self.replay(puzzle, moves))
            {
                return comparison(moves, moves, step, parting);
            }
        }
        let own = own.unwrap_or_default();
        let Some(best) = best else {
            let allowed = problem.limit().map_or(own.len(), |limit| own.len().min(limit as usize));
            return comparison(&own[..allowed], &own, allowed + 1, Parting::PastLimit);
        };
        if let Some(losing) = searched.gave_up_after {
            return comparison(&best, &losing, losing.len(), Parting::GaveUp);
        }
        if let Some((step, parting, moves)) = self.first_departure(problem, puzzle, &best) {
            return comparison(&best, &moves, step, parting);
        }
        comparison(&best, &own, shared_length(&best, &own) + 1, Parting::OtherWay)
    }

    /// Follows the right answer to the first tilt that this program's search does not follow.
    fn first_departure(self, problem: Problem, puzzle: &Puzzle, best: &Moves) -> Option<Departure> {
        let replay = self.replay(puzzle, best);
        let dropped = self.first_dropped(problem, puzzle, &replay);
        for (index, tilt) in replay.tilts().iter().enumerate() {
            let step = index + 1;
            let (before, direction) = (&best[..index], best[index]);
            let Game::Playing(position) = replay.game_after(index) else { break };
            if self.limit(problem).is_some_and(|limit| step > limit) {
                return Some((step, Parting::StoppedEarly, before.to_vec()));
            }
            if self.bans(before.last().copied(), direction) {
                return Some((step, Parting::Skipped, before.to_vec()));
            }
            if let Some(losing) = self.breaks_before(puzzle, position, before.last().copied(), direction) {
                return Some((step, Parting::BrokeOff, [before, &[losing]].concat()));
            }
            if self.has(Mistake::SkipsStillRed) && !tilt.motions[0].moved() {
                return Some((step, Parting::RedStill, best[..step].to_vec()));
            }
            if dropped == Some(step) {
                let parting =
                    if self.has_in(Part::VisitedKey) { Parting::Dropped } else { Parting::ReachedBefore };
                return Some((step, parting, best[..step].to_vec()));
            }
        }
        None
    }

    /// The direction, tried earlier than `wanted`, in which blue falls and the program leaves its loop.
    fn breaks_before(
        self,
        puzzle: &Puzzle,
        position: &Position,
        arrival: Option<Direction>,
        wanted: Direction,
    ) -> Option<Direction> {
        // In a recursion, `return` leaves only that state's loop, just as `break` does.
        let returns = self.has_form(Form::EndsSearch) && self.recursion.is_some();
        if !self.has_form(Form::SkipsDirections) && !returns {
            return None;
        }
        let loses =
            |&tried: &_| rolling::after(self, puzzle.grid(), position, arrival, tried) == Some(Game::Lost);
        self.order.into_iter().take_while(|&tried| tried != wanted).find(loses)
    }

    /// The first step of a replay whose state the search takes for one that it has seen.
    fn first_dropped(self, problem: Problem, puzzle: &Puzzle, replay: &Replay) -> Option<usize> {
        let limit = self.limit(problem);
        let first_where = |is_dropped: &dyn Fn(&Position, usize) -> bool| {
            (1..replay.moves().len()).find(|&step| match replay.game_after(step) {
                Game::Playing(position) => is_dropped(position, step),
                Game::Won | Game::Lost => false,
            })
        };
        match self.recursion {
            Some(recursion) => first_where(&depth_first::refuses(self, recursion, limit, puzzle)),
            None if self.has_in(Part::VisitedKey) => {
                let is_kept = breadth_first::keeps(self, limit, puzzle);
                first_where(&|position, _| !is_kept(position))
            }
            None => None,
        }
    }
}

fn first_difference(right: &Replay, mistaken: &Replay) -> Option<(usize, Parting)> {
    let mut tilts = right.tilts().iter().zip(mistaken.tilts());
    let index = tilts.position(|(right, mistaken)| right.after != mistaken.after)?;
    let moves_alike = right.tilts()[index].motions == mistaken.tilts()[index].motions;
    Some((index + 1, if moves_alike { Parting::LossMissed } else { Parting::Rules }))
}

fn shared_length(one: &Moves, other: &Moves) -> usize {
    one.iter().zip(other.iter()).take_while(|(one, other)| one == other).count()
}
