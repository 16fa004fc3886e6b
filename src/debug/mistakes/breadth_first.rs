//! Breadth-first search as students write it, with room for each way of getting it wrong.
//!
//! This also models a depth-first program that marks nothing and keeps its shortest win, because
//! the two find the same answer.

use super::mistake::Part;
use super::visited::Visited;
use super::{Banned, Form, Mistake, Searched, Suspect, rolling};
use crate::board::{Direction, Moves, Position, Puzzle};
use crate::rules::Game;

/// The search stops at this many states, since a large maze could have more than fit in memory.
const MOST_STATES: usize = 300_000;

struct Node {
    position: Position,
    parent: usize,
    arrival: Option<Direction>,
    depth: usize,
}

pub fn search(suspect: Suspect, limit: Option<usize>, puzzle: &Puzzle) -> Searched {
    let (searched, nodes) = explore(suspect, limit, puzzle);
    Searched { states: nodes.len(), ..searched }
}

/// Returns a test of whether the search ever queued a position. It fails for one that the search
/// mistook for a position it had already seen.
pub fn keeps<'a>(
    suspect: Suspect,
    limit: Option<usize>,
    puzzle: &'a Puzzle,
) -> impl Fn(&Position) -> bool + 'a {
    let (_, nodes) = explore(suspect, limit, puzzle);
    move |position| nodes.iter().any(|node| node.position == *position)
}

fn explore(suspect: Suspect, limit: Option<usize>, puzzle: &Puzzle) -> (Searched, Vec<Node>) {
    // Where the last tilt decides which tilts come next, it is part of the state.
    let bans_some = suspect.banned != Banned::Nothing || suspect.has(Mistake::NeverReverses);
    let keys_on_arrival = bans_some && !suspect.has_in(Part::VisitedKey);
    let never_marks = suspect.has_form(Form::NeverMarked);
    let mut visited = Visited::new(suspect, puzzle.grid());
    visited.start(puzzle.start());
    let mut nodes = vec![Node { position: puzzle.start().clone(), parent: 0, arrival: None, depth: 0 }];
    let mut head = 0;
    let is_within_limit = |node: &Node| limit.is_none_or(|limit| node.depth < limit);
    while head < MOST_STATES && nodes.get(head).is_some_and(is_within_limit) {
        // With no visited set, a state is queued at every depth that reaches it. Its second copy at one depth
        // changes no answer, so the model leaves that out.
        let begins_depth = head == 0 || nodes[head - 1].depth < nodes[head].depth;
        if never_marks && begins_depth {
            visited.clear();
        }
        for direction in suspect.order {
            let node = &nodes[head];
            let Some(after) = rolling::after(suspect, puzzle.grid(), &node.position, node.arrival, direction)
            else {
                continue;
            };
            let moves = || Some(path(&nodes, head, direction));
            match after {
                Game::Won => return (Searched { answer: moves(), ..Searched::default() }, nodes),
                Game::Lost if suspect.has_form(Form::EndsSearch) => {
                    return (Searched { gave_up_after: moves(), ..Searched::default() }, nodes);
                }
                Game::Lost if suspect.has_form(Form::SkipsDirections) => break,
                Game::Lost => {}
                Game::Playing(position) if never_marks && position == node.position => {}
                Game::Playing(position) => {
                    let is_new = visited.enter(&position, keys_on_arrival.then_some(direction)).is_some();
                    let is_queued = is_new || suspect.has_form(Form::MarkedWhenTaken);
                    let depth = node.depth + 1;
                    // This program queues its wins too, and stops at the first other state past ten.
                    if is_queued && suspect.has(Mistake::WinBeforeLimit) && Some(depth) == limit {
                        return (Searched::default(), nodes);
                    }
                    if is_new {
                        nodes.push(Node { position, parent: head, arrival: Some(direction), depth });
                    }
                }
            }
        }
        // This program tests the limit after tilting a state, so only one state gets an eleventh tilt.
        if suspect.has_form(Form::ForOneState) && Some(nodes[head].depth + 1) == limit {
            break;
        }
        head += 1;
    }
    (Searched::default(), nodes)
}

fn path(nodes: &[Node], end: usize, last: Direction) -> Moves {
    let ancestry = std::iter::successors(Some(&nodes[end]), |node| Some(&nodes[node.parent]));
    let mut moves: Vec<Direction> =
        [last].into_iter().chain(ancestry.map_while(|node| node.arrival)).collect();
    moves.reverse();
    Moves(moves)
}
