//! Breadth-first search as students write it, with room for each way of getting it wrong.

use super::{Mistake, Suspect, rolling};
use crate::board::{Cell, Direction, Marbles, Moves, Position, Puzzle};
use crate::judge::{Problem, TILT_LIMIT};
use crate::replay::Replay;
use crate::rules::{Game, Piece, Tilt};
use crate::search::{Limits, Search};
use rustc_hash::FxHashSet;

#[derive(PartialEq, Eq, Hash)]
struct State {
    position: Position,
    /// Whether the last tilt was horizontal, where that limits the next.
    last_axis: Option<bool>,
}

#[derive(Default)]
pub struct Searched {
    pub answer: Option<Moves>,
    /// The moves that dropped blue, if that ended the search.
    pub gave_up_after: Option<Moves>,
    kept: FxHashSet<State>,
    red_cells: Vec<Cell>,
    blue_cells: Vec<Cell>,
}

struct Node {
    position: Position,
    parent: usize,
    arrival: Option<Direction>,
    depth: u32,
}

pub fn limit(suspect: Suspect, problem: Problem) -> Option<u32> {
    match suspect.mistake {
        Mistake::EleventhTilt | Mistake::MazeEleventhTilt => Some(TILT_LIMIT + 1),
        Mistake::TenthNotTried | Mistake::MazeTenthNotTried => Some(TILT_LIMIT - 1),
        Mistake::TenLimitKept => Some(TILT_LIMIT),
        _ => problem.limit(),
    }
}

pub fn search(suspect: Suspect, problem: Problem, puzzle: &Puzzle) -> Searched {
    let mut searched = Searched::default();
    let limit = limit(suspect, problem);
    if limit != problem.limit() {
        searched.answer = Search::auto(puzzle, Limits::of_tilts(limit)).finish().into_moves();
        return searched;
    }
    let Game::Playing(start) = Game::at(puzzle.start().clone()) else {
        return Searched { answer: Some(Moves::default()), ..searched };
    };
    if !(suspect.mistake == Mistake::VisitedRedOnly && suspect.is_second_form) {
        searched.admit(suspect, &start, None);
    }
    let gives_up = suspect.mistake == Mistake::GivesUpOnBlue;
    let mut nodes = vec![Node { position: start, parent: 0, arrival: None, depth: 0 }];
    let mut head = 0;
    while nodes.get(head).is_some_and(|node| node.depth < limit.unwrap_or(u32::MAX)) {
        for direction in suspect.order {
            let tilt = rolling::tilt(suspect, puzzle.grid(), &nodes[head].position, direction);
            if is_skipped(suspect, nodes[head].arrival, direction, &tilt) {
                continue;
            }
            let moves = || Some(path(&nodes, head, direction));
            match tilt.after {
                Game::Won => return Searched { answer: moves(), ..searched },
                // The second form says `break` where the first says `return`.
                Game::Lost if gives_up && suspect.is_second_form => break,
                Game::Lost if gives_up => return Searched { gave_up_after: moves(), ..searched },
                Game::Lost => {}
                Game::Playing(position) => {
                    if searched.admit(suspect, &position, Some(direction)) {
                        let depth = nodes[head].depth + 1;
                        nodes.push(Node { position, parent: head, arrival: Some(direction), depth });
                    }
                }
            }
        }
        head += 1;
    }
    searched
}

/// The first step of a replay that the program would not even try.
pub fn first_skipped(suspect: Suspect, replay: &Replay) -> Option<usize> {
    let mut before = None;
    for (index, (&direction, tilt)) in replay.moves().iter().zip(replay.tilts()).enumerate() {
        if is_skipped(suspect, before, direction, tilt) {
            return Some(index + 1);
        }
        before = Some(direction);
    }
    None
}

impl Searched {
    /// The first step of a replay whose state the program took for one that it had seen.
    pub fn first_dropped(&self, suspect: Suspect, replay: &Replay) -> Option<usize> {
        if !matches!(suspect.mistake, Mistake::VisitedRedOnly | Mistake::SeparateVisited) {
            return None;
        }
        (1..replay.moves().len()).find(|&step| match replay.game_after(step) {
            Game::Playing(position) => !self.kept.contains(&state(suspect, position, None)),
            Game::Won | Game::Lost => false,
        })
    }

    fn admit(&mut self, suspect: Suspect, position: &Position, arrival: Option<Direction>) -> bool {
        let looks_new = match position {
            Position::Marbles(at) => self.visit_cells(suspect, *at),
            Position::Balls(_) => true,
        };
        looks_new && self.kept.insert(state(suspect, position, arrival))
    }

    /// For programs that mark cells instead of pairs. Returns whether the marbles look new to them.
    fn visit_cells(&mut self, suspect: Suspect, at: Marbles) -> bool {
        let is_red_new = !self.red_cells.contains(&at.red);
        let is_blue_new = !self.blue_cells.contains(&at.blue);
        let looks_new = match suspect.mistake {
            Mistake::VisitedRedOnly => is_red_new,
            Mistake::SeparateVisited if suspect.is_second_form => is_red_new && is_blue_new,
            Mistake::SeparateVisited => is_red_new || is_blue_new,
            _ => return true,
        };
        if looks_new {
            self.red_cells.push(at.red);
            self.blue_cells.push(at.blue);
        }
        looks_new
    }
}

fn state(suspect: Suspect, position: &Position, arrival: Option<Direction>) -> State {
    let limiting = arrival.filter(|_| suspect.mistake == Mistake::NeverReverses);
    State { position: position.clone(), last_axis: limiting.map(Direction::is_horizontal) }
}

fn is_skipped(suspect: Suspect, before: Option<Direction>, direction: Direction, tilt: &Tilt) -> bool {
    match suspect.mistake {
        Mistake::SkipsStillRed => tilt.motion_of(Piece::Red).is_some_and(|red| !red.moved()),
        Mistake::NeverReverses => before == Some(direction) || before == Some(direction.opposite()),
        _ => false,
    }
}

fn path(nodes: &[Node], end: usize, last: Direction) -> Moves {
    let ancestry = std::iter::successors(Some(&nodes[end]), |node| Some(&nodes[node.parent]));
    let mut moves: Vec<Direction> =
        [last].into_iter().chain(ancestry.map_while(|node| node.arrival)).collect();
    moves.reverse();
    Moves(moves)
}
