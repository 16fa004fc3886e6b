//! Verdicts on outputs, and the catalogue of mistakes.

use tiltlab::board::Puzzle;
use tiltlab::check::{Finding, Verdict, grade, likely_mistakes};
use tiltlab::judge::{Objection, Problem};
use tiltlab::mistakes::{Mistake, test_pack};

const TWO_TILTS: &str = "#####/#BR.#/#.#O#/#####";
const BOTH_FALL: &str = "######/#B.RO#/######";
const MAZE: &str = "#####/#...O/#.###/#...#/#####";

#[test]
fn each_output_gets_its_finding() {
    use {Finding::*, Problem::*};
    let cases = [
        (Possible, TWO_TILTS, "1", Right),
        (Possible, TWO_TILTS, "0", MissedAnswer { fewest: 2 }),
        (Possible, BOTH_FALL, "-1", Unreadable { word: "-1".into() }),
        (Fewest, TWO_TILTS, " 2 \r\n\n", Right),
        (Fewest, TWO_TILTS, "", NoOutput),
        (Fewest, TWO_TILTS, "3", WrongCount { fewest: 2, tilts: 3 }),
        (Fewest, TWO_TILTS, "2 done", ExtraOutput { word: "done".into() }),
        (Fewest, BOTH_FALL, "1", NoAnswerExists { limit: Some(10) }),
        (Unlimited, BOTH_FALL, "1", NoAnswerExists { limit: None }),
        (Sequence, TWO_TILTS, "2\nRD", Right),
        (Sequence, TWO_TILTS, "2", NoSequence),
        (Sequence, TWO_TILTS, "2\nrd", Unreadable { word: "rd".into() }),
        (Sequence, TWO_TILTS, "2\nRDD", LengthMismatch { tilts: 2, length: 3 }),
        (Sequence, TWO_TILTS, "3\nURD", WrongCount { fewest: 2, tilts: 3 }),
        (Sequence, TWO_TILTS, "2\nDU", RedStays),
        (Sequence, BOTH_FALL, "2\nLR", Loses { step: 2 }),
        (Maze, MAZE, "LUR", Right),
        (Maze, MAZE, "DLURLULULU", Right),
        (Maze, MAZE, "DLURLULULUL", TooLong { length: 11 }),
        (Maze, MAZE, "UR", BallsLeft { balls: 1 }),
        (Maze, MAZE, "XHAE", MissedAnswer { fewest: 3 }),
    ];
    for (problem, board, output, finding) in cases {
        assert_eq!(
            grade(problem, &[board.parse().unwrap()], output)[0].finding,
            finding,
            "{problem:?} {output:?}"
        );
    }
}

fn graded(problem: Problem, pack: &[Puzzle], output: &str) -> Vec<(Puzzle, Verdict)> {
    pack.iter().cloned().zip(grade(problem, pack, output)).collect()
}

#[test]
fn the_test_pack_exposes_every_form_of_every_mistake() {
    for problem in Problem::ALL {
        let pack = test_pack(problem);
        assert!(pack.iter().all(|puzzle| Objection::to(puzzle).is_none()));
        for suspect in
            Mistake::ALL.into_iter().filter(|mistake| mistake.applies_to(problem)).flat_map(Mistake::suspects)
        {
            let outputs: Vec<_> =
                pack.iter().map(|puzzle| problem.output(suspect.answer(problem, puzzle).as_ref())).collect();
            let named = likely_mistakes(problem, &graded(problem, &pack, &outputs.join("\n")));
            assert!(named.contains(&suspect.mistake), "{problem:?} {suspect:?} gave {named:?}");
        }
    }
}

#[test]
fn each_mistake_goes_wrong_on_its_own_board() {
    for mistake in Mistake::ALL {
        let entry = mistake.entry();
        let puzzle = entry.board.parse().unwrap();
        assert_ne!(
            mistake.suspect().answer(entry.problem, &puzzle).is_some(),
            entry.problem.answer(&puzzle).is_some()
        );
        assert!(!mistake.suspect().failing_moves(entry.problem, &puzzle).is_empty(), "{mistake:?}");
    }
}

#[test]
fn a_mistake_is_named_only_if_it_fits_every_output() {
    let pack: Vec<Puzzle> = [BOTH_FALL, "######/#R.BO#/######"].map(|board| board.parse().unwrap()).into();
    let named = |output| likely_mistakes(Problem::Fewest, &graded(Problem::Fewest, &pack, output));
    assert_eq!(named("1 1"), [Mistake::RedCheckedFirst]);
    assert!(
        named("1 -1").contains(&Mistake::FallenRedBlocks)
            && !named("1 -1").contains(&Mistake::RedCheckedFirst)
    );
    assert_eq!(named("-1 -1"), []);
    assert_eq!(named("7 -1"), []);
}
