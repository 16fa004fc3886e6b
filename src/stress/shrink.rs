//! Makes a failing input smaller, for as long as the program fails on it in the same way.

use super::{Cases, Ending, Failure, Phase, Trials};
use crate::board::{Cell, Grid, Puzzle, Tile};
use crate::generate::random;
use crate::judge::{Objection, SIDES};
use crate::work::Deadline;
use std::mem::discriminant;

/// How many fresh, smaller boards are tried when cutting down the failing one no longer works.
const FRESH_BOARDS: usize = 150;
/// A slow program gets a less thorough shrink, not a long wait.
const PATIENCE_MS: f64 = 4000.0;

pub fn shrink(mut failure: Failure, trials: &mut Trials, cases: &mut Cases) -> std::io::Result<Failure> {
    let patience = Deadline::after_ms(PATIENCE_MS);
    // Every try at a hang would cost the whole wait again.
    while failure.ending != Ending::TimedOut {
        let mut smaller = None;
        let area = area(&failure.boards);
        let sizes: Vec<_> = SIDES
            .flat_map(|rows| SIDES.map(move |cols| (rows, cols)))
            .filter(|(rows, cols)| rows * cols < area)
            .collect();
        let fresh = sizes.iter().rev().cycle().take(FRESH_BOARDS).take_while(|_| !patience.has_passed());
        let fresh = fresh.filter_map(|&(rows, cols)| cases.sized(rows, cols)).map(|puzzle| vec![puzzle]);
        for boards in
            cuts(&failure.boards).into_iter().chain(fresh.filter(|boards| self::area(boards) < area))
        {
            if trials.deadline.has_passed() {
                break;
            }
            let attempt = trials.attempt(boards, Phase::Shrinking)?;
            smaller = attempt.filter(|other| discriminant(&other.ending) == discriminant(&failure.ending));
            if smaller.is_some() {
                break;
            }
        }
        let Some(smaller) = smaller else { break };
        failure = smaller;
    }
    Ok(failure)
}

fn area(boards: &[Puzzle]) -> usize {
    boards.iter().map(|puzzle| puzzle.grid().tiles().len()).sum()
}

/// The input with one board, row, column or inner wall fewer, biggest cuts first.
fn cuts(boards: &[Puzzle]) -> Vec<Vec<Puzzle>> {
    let replacing = |index: usize, with: Option<Puzzle>| {
        boards[..index].iter().cloned().chain(with).chain(boards[index + 1..].iter().cloned()).collect()
    };
    let mut cuts: Vec<Vec<Puzzle>> =
        (0..boards.len()).filter(|_| boards.len() > 1).map(|index| replacing(index, None)).collect();
    for (index, grid) in boards.iter().map(Puzzle::grid).enumerate() {
        let rows = grid.rows();
        let cols = grid.cols();
        let past = |at: u8, gone: usize| at + u8::from(usize::from(at) >= gone);
        let no_row = (1..rows - 1)
            .map(|gone| Grid::from_fn(rows - 1, cols, |at| grid.get(Cell { row: past(at.row, gone), ..at })));
        let no_col = (1..cols - 1)
            .map(|gone| Grid::from_fn(rows, cols - 1, |at| grid.get(Cell { col: past(at.col, gone), ..at })));
        let no_wall = grid
            .find(Tile::Wall)
            .filter(|&wall| !grid.is_border(wall))
            .map(|wall| Grid::from_fn(rows, cols, |at| if at == wall { Tile::Floor } else { grid.get(at) }));
        let puzzles = no_row.chain(no_col).chain(no_wall).flat_map(|cut| Puzzle::new(random::legal(&cut)));
        let is_usable =
            |cut: &Puzzle| cut.kind() == grid.kind() && cut.grid() != grid && Objection::to(cut).is_none();
        cuts.extend(puzzles.filter(is_usable).map(|cut| replacing(index, Some(cut))));
    }
    cuts
}
