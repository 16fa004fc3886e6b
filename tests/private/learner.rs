//! The learner, with no beam to find its answers, against breadth-first search.

use super::common::{Game, Oracle, seeded, solvable_mazes};
use crate::board::{Cell, Moves, Position, Puzzle, Tile};
use crate::search::anytime::{learner::Learner, pairs::Pairs, partner::Partner, segments::Segments};
use crate::search::{Limits, Search};
use crate::work::{Progress, Resumable};
use proptest::{prelude::*, strategy::ValueTree};

const AMPLE: usize = 1 << 30;

#[derive(Debug, PartialEq)]
struct Proven {
    moves: String,
    states: u64,
}

fn tables(puzzle: &Puzzle) -> (Segments, Pairs) {
    let Position::Balls(balls) = puzzle.start() else { panic!("not a maze") };
    let segments = Segments::new(puzzle.grid(), balls);
    let mut pairs = Pairs::new(&segments);
    while pairs.fill() == Progress::More {}
    (segments, pairs)
}

/// Holds the learner's bound, and its answer if it has one, to the truth.
fn check(puzzle: &Puzzle, fewest: usize, learner: &Learner, answer: Option<Moves>) -> Option<Proven> {
    assert!(learner.lower_bound() as usize <= fewest);
    let moves = answer?;
    assert_eq!((moves.len(), learner.lower_bound() as usize), (fewest, fewest));
    assert_eq!(Oracle::new(&puzzle.grid().to_string()).play(&moves.to_string()), Game::Won);
    Some(Proven { moves: moves.to_string(), states: learner.states })
}

fn prove(puzzle: &Puzzle, fewest: usize, work_per_step: usize, bytes: usize) -> Proven {
    let (segments, pairs) = tables(puzzle);
    let mut learner = Learner::new(&segments, 0, bytes);
    loop {
        let answer = learner.step(&segments, &pairs, work_per_step);
        if let Some(proven) = check(puzzle, fewest, &learner, answer) {
            return proven;
        }
    }
}

/// The first learner takes tiny steps, so that much of what it knows comes from its partner.
fn prove_with_partner(puzzle: &Puzzle, fewest: usize) -> Proven {
    let (segments, pairs) = tables(puzzle);
    let mut learner = Learner::new(&segments, 0, AMPLE);
    let mut partner = Partner::start(&mut learner, &segments, &pairs).unwrap();
    loop {
        let answer = learner.step(&segments, &pairs, 20_000).or_else(|| partner.exchange(&mut learner));
        if let Some(proven) = check(puzzle, fewest, &learner, answer) {
            return proven;
        }
    }
}

fn fewest(puzzle: &Puzzle) -> usize {
    Search::breadth_first(puzzle, Limits::of_tilts(None)).finish().moves().unwrap().len()
}

/// More holes can make no trap.
fn with_holes(text: &str, picks: &[prop::sample::Index]) -> Puzzle {
    let mut grid = text.parse::<Puzzle>().unwrap().grid().clone();
    let floor: Vec<Cell> = grid.find(Tile::Floor).collect();
    for pick in picks.iter().filter(|_| !floor.is_empty()) {
        grid.set(*pick.get(&floor), Tile::Hole);
    }
    Puzzle::new(grid).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_mazes_agree_with_the_brute_force(text in solvable_mazes(1..=9)) {
        prove(&text.parse().unwrap(), Oracle::new(&text).fewest().unwrap(), AMPLE, AMPLE);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn several_holes_are_no_harder(text in solvable_mazes(10..=18), picks in prop::collection::vec(any::<prop::sample::Index>(), 1..5)) {
        let puzzle = with_holes(&text, &picks);
        prove(&puzzle, fewest(&puzzle), AMPLE, AMPLE);
    }

    #[test]
    fn a_partner_proves_the_same_answer_each_time(text in solvable_mazes(12..=20)) {
        let puzzle = text.parse().unwrap();
        let fewest = fewest(&puzzle);
        prop_assert_eq!(prove_with_partner(&puzzle, fewest), prove_with_partner(&puzzle, fewest));
    }

    #[test]
    fn tiny_slices_make_the_very_same_search(text in solvable_mazes(12..=20)) {
        let puzzle = text.parse().unwrap();
        let fewest = fewest(&puzzle);
        prop_assert_eq!(prove(&puzzle, fewest, 1, AMPLE), prove(&puzzle, fewest, AMPLE, AMPLE));
    }
}

#[test]
fn forgetting_costs_states_but_not_truth() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let mut states = [0; 3];
    for _ in 0..40 {
        let puzzle = solvable_mazes(14..=20).new_tree(&mut runner).unwrap().current().parse().unwrap();
        let fewest = fewest(&puzzle);
        for (sum, bytes) in states.iter_mut().zip([AMPLE, 1 << 17, 1 << 12]) {
            *sum += prove(&puzzle, fewest, AMPLE, bytes).states;
        }
    }
    assert!(states[0] < states[1] && states[1] < states[2], "{states:?}");
}

#[test]
fn an_answer_of_over_a_thousand_tilts_needs_no_deep_stack() {
    let puzzle: Puzzle = include_str!("../boards/staircase.txt").parse().unwrap();
    let thread = std::thread::Builder::new().stack_size(64 << 10);
    thread.spawn(move || prove(&puzzle, 1363, AMPLE, AMPLE)).unwrap().join().unwrap();
}

#[test]
fn a_search_long_enough_for_two_threads_gives_one_answer() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let mut mazes =
        std::iter::repeat_with(|| solvable_mazes(40..=44).new_tree(&mut runner).unwrap().current());
    let search = |text: &str| Search::auto(&text.parse().unwrap(), Limits::of_tilts(None));
    let is_long = |text: &String| search(text).run_steps(300) == Progress::More;
    let text = mazes.by_ref().take(200).find(is_long).expect("none of the mazes is hard enough");
    let solution = search(&text).finish();
    assert_eq!(Oracle::new(&text).play(&solution.moves().unwrap().to_string()), Game::Won);
    assert_eq!(search(&text).finish(), solution);
}
