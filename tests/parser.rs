//! Boards as people paste them.

mod common;

use common::{boards, seeded};
use proptest::prelude::*;
use tiltlab::board::parse::{MAX_BOARDS, read_grids};
use tiltlab::board::{Grid, Puzzle};
use tiltlab::error::Fault;

fn read(text: &str) -> Vec<String> {
    read_grids(text)
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
        .iter()
        .map(Grid::to_string)
        .collect()
}

/// The ways to write a board down.
fn forms(board: &str) -> Vec<String> {
    let rows: Vec<&str> = board.lines().collect();
    let size = format!("{} {}", rows.len(), rows[0].len());
    let judge = format!("{size}\n{board}\n");
    let each =
        |wrap: &dyn Fn(&str) -> String| rows.iter().map(|row| wrap(row)).collect::<Vec<_>>().join("\n");
    let cells = |row: &str, between: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
    let marked = |mark: &str| judge.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
    vec![
        board.into(),
        judge.clone(),
        format!("\u{feff}{}", judge.replace('\n', "\r\n")),
        judge.replace('\n', "\r"),
        judge.replace('\n', " \t\n\n"),
        judge.replace('\n', " "),
        judge.replace('\n', "<br>"),
        judge.replace("...", "…"),
        judge.to_lowercase(),
        judge.replace('O', "0"),
        judge.chars().map(|c| if c > ' ' { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }).collect(),
        board.replace('\n', "/"),
        board.replace('\n', "\n\n"),
        marked("    "),
        marked("// "),
        marked("# "),
        marked("> "),
        format!("/*\n{}*/", marked(" * ")),
        format!("### 반례입니다\n\n```text\n{judge}```\n정답: 3"),
        format!("input = \"{}\";", judge.replace('\n', "\\n")),
        format!("board = [\n{}\n]", each(&|row| format!("  \"{row}\","))),
        format!("[{}]", each(&|row| format!("['{}'],", cells(row, "', '")))),
        format!("{size}\n{}", each(&|row| cells(row, " "))),
        each(&|row| if row.contains('O') { format!("{row}  <- a hole (here)") } else { row.into() }),
    ]
}

fn walled(text: String) -> String {
    let lid = "#".repeat(text.lines().next().unwrap().len() + 2);
    format!("{lid}\n#{}#\n{lid}", text.replace('\n', "#\n#"))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_form_gives_the_clean_board(board in prop_oneof![boards(2..=8, true), boards(2..=8, false)].prop_map(walled)) {
        for form in forms(&board) {
            prop_assert_eq!(read(&form), [board.as_str()], "{}", form);
        }
    }

    #[test]
    fn two_mazes_are_never_read_as_one(first in boards(4..=4, false).prop_map(walled), second in boards(4..=4, false).prop_map(walled)) {
        for text in [format!("{first}\n\n{second}"), format!("2\n6 6\n{first}\n6 6\n{second}"), format!("{first}\nand then\n{second}")] {
            prop_assert_eq!(read(&text), [first.as_str(), second.as_str()]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    // The editor's text box shows any board as text, finished or not.
    #[test]
    fn any_grid_survives_being_written_and_read(cols in 1..6usize, cells in "[#.ORB]{5,30}") {
        let tiles = cells.chars().take(cells.len() / cols * cols).flat_map(tiltlab::board::Tile::from_symbol);
        let grid = Grid::new(cols, tiles.collect());
        prop_assert_eq!(grid.to_string().parse(), Ok(grid.clone()));
        prop_assert_eq!(grid.judge_text().parse(), Ok(grid));
    }

    #[test]
    fn no_text_makes_the_parser_panic(text in "([#.ORB0-9 \n\r/\"',\\[\\]<>\\\\…가]|###|3 3|<br>|// |\\PC){0,60}") {
        match read_grids(&text) {
            Ok(grids) => prop_assert!(!grids.is_empty()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

#[test]
fn a_broken_board_names_its_cause_and_place() {
    let wide = format!("{0}\n{0}", "#.O".repeat(22));
    let cases = [
        ("", Fault::NoBoard, None, None),
        ("Why is my answer wrong?", Fault::NoBoard, None, None),
        ("900 900\n###", Fault::BoardTooLarge, None, None),
        (&wide, Fault::BoardTooLarge, None, None),
        ("#####\n#RxO#\n#B..#\n#####", Fault::StrayCharacter { character: 'x' }, Some(1), Some(2)),
        ("3 5\n#####\n#R O#\n#####", Fault::SpaceInRow, Some(1), Some(2)),
        ("####\n#RBO#\n#####", Fault::UnevenRows { expected: 5, found: 4 }, Some(0), None),
        ("3 6\n#####\n#RBO#\n#####", Fault::WrongWidth { expected: 6, found: 5 }, Some(0), None),
        ("4 5\n#####\n#RBO#\n#####", Fault::MissingRows { expected: 4, found: 3 }, None, None),
        ("2 5\n#####\n#RBO#\n#####", Fault::ExtraRows { expected: 2 }, None, None),
        ("#####\n\n#...O\n\n#####\n\n#####\n\nO...#\n\n#####", Fault::AmbiguousBoards, None, None),
        ("#####\n#RBO#\n#...#\n\n#####", Fault::StrayRow, None, None),
        ("#####\n#RBO#\n#####\n\n#..R#", Fault::StrayRow, None, None),
        ("2\n3 3\n###\n#.O\n###", Fault::WrongCount { expected: 2, found: 1 }, None, None),
        ("#####\n#RB.#\n#####", Fault::NoHole, None, None),
        ("#####\n#R.O#\n#####", Fault::NoBlue, None, None),
        ("#####\n#B.O#\n#####", Fault::NoRed, None, None),
        ("######\n#RBRO#\n######", Fault::ExtraRed, Some(1), Some(3)),
        ("###\n#.O\n###\n\n###\nO.#\n###", Fault::SeveralBoards, None, None),
    ];
    for (text, fault, row, col) in cases {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert_eq!((error.fault, error.place.row, error.place.col), (fault, row, col), "{text}");
    }
}

#[test]
fn a_list_too_long_to_hold_is_refused() {
    let text = ".\nO\n\n".repeat(MAX_BOARDS + 1);
    assert_eq!(read_grids(&text).unwrap_err().fault, Fault::TooManyBoards { limit: MAX_BOARDS as u32 });
}

#[test]
fn reading_one_board_stops_at_the_second() {
    let text = format!("{}#####\n#RxO#\n#####", "3 3\n###\n#.O\n###\n".repeat(2));
    assert_eq!(text.parse::<Grid>().unwrap_err().fault, Fault::SeveralBoards);
}

#[test]
fn text_over_the_limit_is_refused() {
    assert_eq!(
        read_grids(&" ".repeat((32 << 20) + 1)).unwrap_err().fault,
        Fault::TextTooLong { megabytes: 32 }
    );
}
