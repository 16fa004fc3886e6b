//! Breadth-first search as students write it, with room for each way of getting it wrong.

use super::{Mistake, Suspect, rolling};
use crate::board::{Cell, Direction, Moves, Puzzle};
use crate::judge::{Problem, TILT_LIMIT};
use crate::replay::Replay;
use crate::rules::{Outcome, Piece, Tilt};
use crate::search::{Limits, Search};
use rustc_hash::FxHashSet;

/// The cells of all the pieces, and the axis of the last tilt where that limits the next.
type State = (Vec<Cell>, Option<u8>);

#[derive(Default)]
pub struct Searched {
    pub answer: Option<Moves>,
    /// The moves that dropped blue, if that ended the search.
    pub gave_up_after: Option<Moves>,
    kept: FxHashSet<State>,
    /// The cells that red has rested on, and blue.
    visited: [Vec<Cell>; 2],
}

struct Node {
    tilt: Tilt,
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
    let (mut searched, limit) = (Searched::default(), limit(suspect, problem));
    if limit != problem.limit() {
        searched.answer = Search::auto(puzzle, Limits::of_tilts(limit)).finish().into_moves();
        return searched;
    }
    let opening = Tilt::opening(puzzle.grid());
    if opening.outcome == Outcome::Won {
        return Searched { answer: Some(Moves::default()), ..searched };
    }
    if !(suspect.mistake == Mistake::VisitedRedOnly && suspect.is_twin) {
        searched.admit(suspect, &opening, None);
    }
    let mut nodes = vec![Node { tilt: opening, parent: 0, arrival: None, depth: 0 }];
    let mut head = 0;
    while nodes.get(head).is_some_and(|node| node.depth < limit.unwrap_or(u32::MAX)) {
        for direction in suspect.order {
            let tilt = rolling::tilt(suspect, &nodes[head].tilt, puzzle.grid(), direction);
            let moves = || Some(path(&nodes, head, direction));
            match tilt.outcome {
                _ if is_skipped(suspect, nodes[head].arrival, direction, &tilt) => {}
                Outcome::Won => return Searched { answer: moves(), ..searched },
                // The twin says `break` where the first form says `return`.
                Outcome::Lost if suspect.mistake == Mistake::GivesUpOnBlue && suspect.is_twin => break,
                Outcome::Lost if suspect.mistake == Mistake::GivesUpOnBlue => {
                    return Searched { gave_up_after: moves(), ..searched };
                }
                Outcome::Playing if searched.admit(suspect, &tilt, Some(direction)) => {
                    nodes.push(Node {
                        tilt,
                        parent: head,
                        arrival: Some(direction),
                        depth: nodes[head].depth + 1,
                    });
                }
                Outcome::Playing | Outcome::Lost => {}
            }
        }
        head += 1;
    }
    searched
}

/// The first step of a replay that the program would not even try.
pub fn first_skipped(suspect: Suspect, replay: &Replay) -> Option<usize> {
    let moves = replay.moves();
    let before = |step: usize| step.checked_sub(2).map(|index| moves[index]);
    (1..=moves.len()).find(|&step| is_skipped(suspect, before(step), moves[step - 1], &replay.tilts()[step]))
}

impl Searched {
    /// The first step of a replay whose state the program took for one that it had seen.
    pub fn first_dropped(&self, suspect: Suspect, replay: &Replay) -> Option<usize> {
        let was_kept = |&step: &usize| self.kept.contains(&state(suspect, &replay.tilts()[step], None));
        (1..replay.moves().len()).find(|step| forgets_pairs(suspect) && !was_kept(step))
    }

    fn admit(&mut self, suspect: Suspect, tilt: &Tilt, arrival: Option<Direction>) -> bool {
        let state = state(suspect, tilt, arrival);
        let is_new = |marble: usize| !self.visited[marble].contains(&state.0[marble]);
        let looks_new = match suspect.mistake {
            Mistake::VisitedRedOnly => is_new(0),
            Mistake::SeparateVisited if suspect.is_twin => is_new(0) && is_new(1),
            Mistake::SeparateVisited => is_new(0) || is_new(1),
            _ => true,
        };
        if looks_new && forgets_pairs(suspect) {
            self.visited.iter_mut().zip(&state.0).for_each(|(cells, &cell)| cells.push(cell));
        }
        looks_new && self.kept.insert(state)
    }
}

fn forgets_pairs(suspect: Suspect) -> bool {
    matches!(suspect.mistake, Mistake::VisitedRedOnly | Mistake::SeparateVisited)
}

fn state(suspect: Suspect, tilt: &Tilt, arrival: Option<Direction>) -> State {
    let cells = tilt.marbles().map_or_else(|| tilt.resting(Piece::Ball), |at| vec![at.red, at.blue]);
    (
        cells,
        arrival.filter(|_| suspect.mistake == Mistake::NeverReverses).map(|direction| direction as u8 % 2),
    )
}

fn is_skipped(suspect: Suspect, before: Option<Direction>, direction: Direction, tilt: &Tilt) -> bool {
    match suspect.mistake {
        Mistake::SkipsStillRed => !tilt.motions[0].moved(),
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
