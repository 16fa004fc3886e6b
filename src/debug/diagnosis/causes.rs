//! Which mistaken programs would give every output, and whether that is enough to name one.
//!
//! Naming a false cause is worse than naming none. So a mistake is named only if several of the outputs
//! would change when it is fixed.

use super::Evidence;
use super::evidence::{Observation, input_size};
use crate::board::{Moves, Puzzle};
use crate::debug::cases::Cases;
use crate::debug::mistakes::{self, Mistake, Suspect};
use crate::judge::Problem;
use crate::judge::check::Claim;
use std::cmp::Reverse;

/// No mistake is named from fewer outputs than this.
const FEWEST_OUTPUTS: usize = 3;
/// It takes this many outputs to name a pair of mistakes, because there are so many pairs that one would
/// fit a few outputs by chance. It takes as many to offer two causes that no output tells apart.
const MANY_OUTPUTS: usize = 30;
/// If more causes than this fit, none is named.
const MOST_ALTERNATIVES: usize = 2;
/// How many explanations are compared when choosing boards that tell them apart.
const MOST_RIVALS: usize = 10;

/// How many boards are made, of which one is suggested as the next to try.
const NEXT_BOARD_POOL: usize = 400;

/// Boards of up to this many cells are quick for any program.
const SMALL_BOARD: usize = 42;
/// How many states the suspects may visit in all. Past that, none is named.
const MOST_STATES: usize = 10_000_000;

type Answered<'a> = (&'a Observation, &'a Claim);

fn answered(evidence: &Evidence) -> Vec<Answered<'_>> {
    evidence.observations.iter().filter_map(|seen| Some((seen, seen.claim.as_ref()?))).collect()
}

/// Whether the suspect could have printed what the real program claimed for this board.
fn would_print(suspect: Suspect, problem: Problem, puzzle: &Puzzle, claim: &Claim) -> bool {
    agrees(suspect, problem, puzzle, suspect.answer(problem, puzzle), claim)
}

fn agrees(suspect: Suspect, problem: Problem, puzzle: &Puzzle, answer: Option<Moves>, claim: &Claim) -> bool {
    let Some(answer) = answer else { return !claim.has_answer };
    let is_its_sequence = |moves: &Moves| {
        claim.tilts.is_none_or(|tilts| tilts as usize == moves.len())
            && suspect.would_accept(problem, puzzle, moves)
    };
    claim.has_answer
        && claim.tilts.is_none_or(|tilts| tilts as usize == answer.len())
        && claim.moves.as_ref().is_none_or(is_its_sequence)
}

/// Checks suspects against the real outputs. It tries first the boards most likely to rule one out.
struct Comparer<'a> {
    evidence: &'a Evidence,
    /// The small boards, and then the large.
    groups: [Vec<Answered<'a>>; 2],
    /// How many states the suspects have visited so far.
    states: usize,
}

impl<'a> Comparer<'a> {
    fn new(evidence: &'a Evidence, mut answered: Vec<Answered<'a>>) -> Self {
        let cells = |seen: &Observation| seen.puzzle.grid().tiles().len();
        answered.sort_by_key(|(seen, _)| (!seen.has_failed, cells(seen)));
        let (small, large) = answered.into_iter().partition(|(seen, _)| cells(seen) <= SMALL_BOARD);
        Self { evidence, groups: [small, large], states: 0 }
    }

    fn is_over_budget(&self) -> bool {
        self.states > MOST_STATES
    }

    fn fits(&mut self, suspect: Suspect) -> bool {
        let problem = self.evidence.problem;
        for group in &mut self.groups {
            let misfit = group.iter().position(|(seen, claim)| {
                let searched = suspect.search(problem, &seen.puzzle);
                self.states += searched.states;
                !agrees(suspect, problem, &seen.puzzle, searched.answer, claim)
            });
            if let Some(index) = misfit {
                // A board that ruled out one suspect is likely to rule out the next.
                group[..=index].rotate_right(1);
                return false;
            }
        }
        true
    }

    /// For each set of mistakes, the plainest program that gives every output. If the budget of states
    /// runs out, nothing is returned, since an unchecked set might have fitted too.
    fn first_fitting(&mut self, sets: impl Iterator<Item = Vec<Mistake>>) -> Vec<Suspect> {
        let mut fitting = Vec::new();
        let Evidence { problem, ruled_out, .. } = self.evidence;
        for set in sets.filter(|set| !ruled_out.borrow().contains(set)) {
            let mut suspects = mistakes::suspects_with(set.clone()).filter(|it| it.would_finish(*problem));
            match suspects.find(|&it| self.is_over_budget() || self.fits(it)) {
                _ if self.is_over_budget() => return Vec::new(),
                Some(suspect) => fitting.push(suspect),
                None => ruled_out.borrow_mut().push(set),
            }
        }
        fitting
    }
}

/// One program for each mistake that fits or, if none does alone, for each pair of them that fits.
pub(super) fn fitting(evidence: &Evidence) -> Vec<Suspect> {
    let problem = evidence.problem;
    let answered = answered(evidence);
    if !answered.iter().any(|(seen, _)| seen.has_failed) {
        return Vec::new();
    }
    let may_be_two = answered.len() >= MANY_OUTPUTS;
    let mut comparer = Comparer::new(evidence, answered);
    let alone = comparer.first_fitting(Mistake::each_for(problem).map(|mistake| vec![mistake]));
    if alone.is_empty() && may_be_two {
        comparer.first_fitting(mistakes::each_pair(problem).into_iter())
    } else {
        alone
    }
}

/// The programs that fit, if the outputs are enough to name them as causes, and otherwise none.
pub(super) fn named(evidence: &Evidence, fitting: &[Suspect]) -> Vec<Suspect> {
    let answered = answered(evidence);
    // Fixing any one mistake must change two outputs, or three if the suspect has two mistakes.
    let is_supported = |suspect: &Suspect| {
        let mistakes = suspect.mistakes();
        let needed = mistakes.len() + 1;
        mistakes.iter().all(|&mistake| {
            let fixed = suspect.without(mistake);
            let would_change =
                |(seen, claim): &&Answered| !would_print(fixed, evidence.problem, &seen.puzzle, claim);
            answered.iter().filter(would_change).take(needed).count() == needed
        })
    };
    let most = if answered.len() >= MANY_OUTPUTS { MOST_ALTERNATIVES } else { 1 };
    let is_enough =
        answered.len() >= FEWEST_OUTPUTS && fitting.len() <= most && fitting.iter().all(is_supported);
    if is_enough { fitting.to_vec() } else { Vec::new() }
}

/// The explanations to tell apart: the programs that fit, and each of them with one mistake fixed.
fn rivals(fitting: &[Suspect]) -> Vec<Suspect> {
    let mut rivals = fitting.to_vec();
    for suspect in fitting {
        for fixed in suspect.mistakes().into_iter().map(|mistake| suspect.without(mistake)) {
            if rivals.iter().all(|rival| rival.mistakes() != fixed.mistakes()) {
                rivals.push(fixed);
            }
        }
    }
    rivals
}

/// The pairs of rivals, by their indices, that would print differently for the board.
fn told_apart(rivals: &[Suspect], problem: Problem, puzzle: &Puzzle) -> Vec<(usize, usize)> {
    let claims: Vec<_> = rivals.iter().map(|rival| rival.output_summary(problem, puzzle)).collect();
    let pairs = (0..claims.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.filter(|&(one, other)| claims[one] != claims[other]).collect()
}

/// Picks boards from `pool` on which the rivals disagree, up to four for each pair of rivals.
pub(crate) fn distinguishing_boards(evidence: &Evidence, pool: impl Iterator<Item = Puzzle>) -> Vec<Puzzle> {
    const BOARDS_A_PAIR: u8 = 4;
    let mut rivals = rivals(&fitting(evidence));
    rivals.truncate(MOST_RIVALS);
    let mut counts = [[0; MOST_RIVALS]; MOST_RIVALS];
    let mut pairs_left = rivals.len() * rivals.len().saturating_sub(1) / 2;
    let mut boards = Vec::new();
    for puzzle in pool {
        if pairs_left == 0 {
            break;
        }
        let mut pairs = told_apart(&rivals, evidence.problem, &puzzle);
        pairs.retain(|&(one, other)| counts[one][other] < BOARDS_A_PAIR);
        if pairs.is_empty() || evidence.has_observed(&puzzle) {
            continue;
        }
        for (one, other) in pairs {
            counts[one][other] += 1;
            pairs_left -= usize::from(counts[one][other] == BOARDS_A_PAIR);
        }
        boards.push(puzzle);
    }
    boards
}

/// The untried board that tells the most pairs of rivals apart. Of equally good boards, it is the smallest.
pub(super) fn best_next_board(evidence: &Evidence, fitting: &[Suspect]) -> Option<Puzzle> {
    let rivals = rivals(fitting);
    let mut cases = Cases::new(evidence.problem, 0);
    let pool =
        (0..NEXT_BOARD_POOL).map(|_| cases.next_board()).filter(|puzzle| !evidence.has_observed(puzzle));
    let scored = pool.map(|puzzle| (told_apart(&rivals, evidence.problem, &puzzle).len(), puzzle));
    let rank =
        |(pairs, puzzle): &(usize, Puzzle)| (Reverse(*pairs), input_size(std::slice::from_ref(puzzle)));
    scored.filter(|&(pairs, _)| pairs > 0).min_by_key(rank).map(|(_, puzzle)| puzzle)
}
