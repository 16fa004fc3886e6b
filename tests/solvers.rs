//! Every search, and the rules themselves, against the brute force.

mod common;

use common::{Game, Oracle, boards, seeded, solvable_mazes};
use proptest::prelude::*;
use tiltlab::board::{Cell, Grid, MAX_MOVES, Moves, Position, Puzzle, Tile};
use tiltlab::replay::Replay;
use tiltlab::rules;
use tiltlab::search::{Limits, Options, Search, Solution, Strategy};
use tiltlab::work::{Progress, Resumable};

fn solve(text: &str, strategy: Strategy, max_tilts: Option<u32>) -> Solution {
    Search::new(&text.parse().unwrap(), &Options { strategy: Some(strategy), max_tilts, time_limit_ms: None })
        .finish()
}

fn assert_shortest(text: &str, solution: &Solution, fewest: Option<usize>) {
    match solution {
        Solution::Solved { moves, shortest, lower_bound, .. } => {
            assert_eq!(
                (Some(moves.len()), *shortest, *lower_bound as usize),
                (fewest, true, moves.len()),
                "{text}"
            );
            assert_eq!(Oracle::new(text).play(&moves.to_string()), Game::Won, "{text}");
        }
        other => {
            assert!(fewest.is_none() && matches!(other, Solution::Impossible { .. }), "{other:?} for\n{text}")
        }
    }
}

fn assert_exact(text: &str, limit: u32) {
    let fewest = Oracle::new(text).fewest();
    for strategy in [Strategy::Auto, Strategy::BreadthFirst] {
        assert_shortest(text, &solve(text, strategy, None), fewest);
        let limited = solve(text, strategy, Some(limit));
        match fewest {
            Some(tilts) if tilts > limit as usize => assert_eq!(limited, Solution::OverLimit, "{text}"),
            None if strategy == Strategy::BreadthFirst && limited == Solution::OverLimit => {}
            _ => assert_shortest(text, &limited, fewest),
        }
    }
}

/// A maze that takes the anytime search a while: scattered walls, with the traps walled up.
fn large_maze(side: usize) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut grid = Grid::from_fn(side, side, |_| if rng.u8(..100) < 22 { Tile::Wall } else { Tile::Floor });
    grid.set(Cell::new(0, side / 2), Tile::Hole);
    while let Some(&trap) = rules::traps(&grid).first() {
        grid.set(trap, Tile::Wall);
    }
    assert!(grid.find(Tile::Floor).count() > side * side / 2);
    Puzzle::new(grid).unwrap()
}

proptest! {
    #![proptest_config(seeded(600))]

    // The bitboards end at ten a side, and at an open edge.
    #[test]
    fn marble_searches_are_exact(text in boards(1..=13, true), limit in 0..8u32) {
        assert_exact(&text, limit);
    }

    #[test]
    fn maze_searches_are_exact(text in solvable_mazes(1..=8), limit in 0..10u32) {
        assert_exact(&text, limit);
    }

    #[test]
    fn traps_are_the_cells_that_cannot_get_out(text in boards(1..=13, false)) {
        let traps = match solve(&text, Strategy::Auto, Some(0)) {
            Solution::Impossible { traps } => traps.unwrap(),
            _ => Vec::new(),
        };
        let traps: Vec<_> = traps.iter().map(|cell| (cell.row.into(), cell.col.into())).collect();
        prop_assert_eq!(traps, Oracle::new(&text).traps());
    }

    #[test]
    fn replays_follow_the_rules(text in prop_oneof![boards(1..=9, true), boards(1..=9, false)], moves in "[LURD]{0,40}") {
        let replay = Replay::new(&text.parse().unwrap(), &moves.parse::<Moves>().unwrap());
        let spots = |cells: &[Cell]| Game::Playing(cells.iter().map(|at| (at.row.into(), at.col.into())).collect());
        let game = match replay.end() {
            rules::Game::Playing(Position::Marbles(at)) => spots(&[at.red, at.blue]),
            rules::Game::Playing(Position::Balls(balls)) => spots(balls),
            rules::Game::Won => Game::Won,
            rules::Game::Lost => Game::Lost,
        };
        prop_assert_eq!(game, Oracle::new(&text).play(&moves));
    }

    #[test]
    fn chosen_balls_are_stopped_only_by_traps_that_they_cannot_avoid(text in boards(2..=12, false), picks: [prop::sample::Index; 3]) {
        let maze: Puzzle = text.parse().unwrap();
        let floor: Vec<Cell> = maze.grid().find(Tile::Floor).collect();
        prop_assume!(!floor.is_empty());
        let balls = picks.map(|pick| *pick.get(&floor));
        let spots = std::collections::BTreeSet::from_iter(balls.map(|ball| (ball.row.into(), ball.col.into())));
        let fewest = Oracle::new(&text).fewest_from(Game::Playing(spots.into_iter().collect()));
        let puzzle = maze.with_balls(balls.into()).unwrap();
        for search in [Search::auto, Search::breadth_first] {
            match search(&puzzle, Limits::of_tilts(None)).finish() {
                Solution::Solved { moves, .. } => prop_assert_eq!(Some(moves.len()), fewest),
                other => prop_assert!(fewest.is_none() && matches!(other, Solution::Impossible { .. }), "{:?}", other),
            }
        }
    }

    #[test]
    fn hints_solve_from_where_the_moves_end(text in prop_oneof![boards(3..=12, true), solvable_mazes(3..=8)], moves in "[LURD]{1,3}") {
        let oracle = Oracle::new(&text);
        let remainder = Replay::new(&text.parse().unwrap(), &moves.parse::<Moves>().unwrap()).remainder();
        prop_assert_eq!(remainder.is_some(), matches!(oracle.play(&moves), Game::Playing(_)));
        if let Some(puzzle) = remainder {
            let rest = Search::auto(&puzzle, Limits::of_tilts(None)).finish().into_moves();
            prop_assert_eq!(rest.as_ref().map(|rest| rest.len()), oracle.fewest_from(oracle.play(&moves)));
            prop_assert!(rest.is_none_or(|rest| oracle.play(&(moves + &rest.to_string())) == Game::Won));
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn mazes_either_side_of_the_bitboard_are_exact(text in solvable_mazes(9..=12), limit in 4..16u32) {
        assert_exact(&text, limit);
    }

    #[test]
    fn the_largest_marble_boards_are_exact(text in boards(60..=64, true)) {
        assert_shortest(&text, &solve(&text, Strategy::Auto, None), Oracle::new(&text).fewest());
    }

    #[test]
    fn depth_first_finds_the_shortest_marble_answer(text in boards(3..=11, true)) {
        match Oracle::new(&text).fewest().filter(|&tilts| tilts <= 10) {
            None => prop_assert_eq!(solve(&text, Strategy::DepthFirst, None), Solution::OverLimit),
            fewest => assert_shortest(&text, &solve(&text, Strategy::DepthFirst, None), fewest),
        }
    }

    #[test]
    fn depth_first_finds_the_first_maze_answer(text in solvable_mazes(3..=11)) {
        let (oracle, solution) = (Oracle::new(&text), solve(&text, Strategy::DepthFirst, Some(6)));
        prop_assert_eq!(solution.moves().map(Moves::to_string), oracle.first_win(&oracle.start(), String::new(), 6));
        if let Solution::Solved { lower_bound, .. } = solution {
            prop_assert!(Some(lower_bound as usize) <= oracle.fewest());
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    // Wide enough for more than one word of segments.
    #[test]
    fn anytime_bounds_always_hold_the_true_answer(text in solvable_mazes(14..=20)) {
        let (oracle, fewest) = (Oracle::new(&text), solve(&text, Strategy::BreadthFirst, None).moves().unwrap().len());
        let mut search = Search::auto(&text.parse().unwrap(), Limits::of_tilts(None));
        while search.step() == Progress::More {
            let Solution::Solved { moves, lower_bound, shortest, .. } = search.solution() else { panic!("no answer in hand") };
            prop_assert!(lower_bound as usize <= fewest && (!shortest || moves.len() == fewest));
            prop_assert_eq!(oracle.play(&moves.to_string()), Game::Won);
        }
        assert_shortest(&text, &search.solution(), Some(fewest));
    }
}

#[test]
fn the_memory_limit_costs_time_but_not_truth() {
    // With this little memory there is hardly any beam, and the learner must forget.
    let puzzle = large_maze(30);
    let lengths = [1 << 30, 1 << 18].map(|bytes| {
        let solution = Search::auto(&puzzle, Limits { tilts: u32::MAX, bytes }).finish();
        assert!(matches!(solution, Solution::Solved { shortest: true, .. }));
        solution.moves().unwrap().len()
    });
    assert_eq!(lengths[0], lengths[1]);
}

#[test]
fn breadth_first_gives_up_when_memory_runs_out() {
    let solution =
        Search::breadth_first(&large_maze(30), Limits { tilts: u32::MAX, bytes: 1 << 18 }).finish();
    assert!(matches!(solution, Solution::GaveUp { lower_bound: 2.. }), "{solution:?}");
}

#[test]
fn depth_first_takes_a_limit_beyond_the_longest_answer() {
    let solution = solve("#####\n#...O\n#####", Strategy::DepthFirst, Some(10_001));
    assert_eq!(solution.moves().map(|moves| moves.len()), Some(MAX_MOVES));
}

#[test]
fn no_answer_is_too_long_to_play() {
    // A staircase in which the nearest ball is always led out alone, so the greedy answer is very long.
    let text = include_str!("boards/staircase.txt");
    let mut search = Search::auto(&text.parse().unwrap(), Limits::of_tilts(None));
    assert!(matches!(search.solution(), Solution::GaveUp { .. }), "{:?}", search.solution());
    while search.solution().moves().is_none() && search.step() == Progress::More {}
    let moves = search.solution().into_moves().unwrap();
    assert!(moves.len() <= MAX_MOVES);
    assert_eq!(Oracle::new(text).play(&moves.to_string()), Game::Won);
}

#[test]
fn the_largest_maze_has_an_unproven_answer_with_no_time_at_all() {
    let puzzle = large_maze(64);
    let solution =
        tiltlab::search::solve(&puzzle, &Options { time_limit_ms: Some(0.0), ..Options::default() });
    let Solution::Solved { moves, shortest: false, .. } = solution else { panic!("{solution:?}") };
    assert_eq!(Oracle::new(&puzzle.grid().to_string()).play(&moves.to_string()), Game::Won);
}
