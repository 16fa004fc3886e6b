//! Links live in posts for years.

mod common;

use common::{boards, seeded};
use proptest::prelude::*;
use tiltlab::link::{Link, LinkError};

fn link(board: &str, moves: Option<&str>, step: u16) -> Link {
    Link { board: board.parse().unwrap(), moves: moves.map(|moves| moves.parse().unwrap()), step }
}

/// Never edit these. A new format gets a new version, and new samples beside them.
#[test]
fn version_1_is_frozen() {
    let samples = [
        ("v1.NEwEBT_WDwMAGgAdADQAAwAOAQA", link("#####/#BR.#/#.#O#/#####", Some("RD"), 1)),
        ("v1.q6gFBT_0-AEBACQAAAAAAA", link("#####/#...O/#.###/#...#/#####", None, 0)),
        ("v1.8PECBYAAAwAAAAkAJAAIAOQ0BwA", link("O.R../..#.O", Some("LURDLUD"), 7)),
    ];
    for (text, link) in samples {
        assert_eq!(Link::decode(text).as_ref(), Ok(&link));
        assert_eq!(link.encode(), text);
    }
}

#[test]
fn the_longest_link_opens() {
    let link = link(&vec!["O".repeat(64); 64].join("\n"), Some(&"LURD".repeat(2500)), 10_000);
    assert_eq!(Link::decode(&link.encode()), Ok(link));
}

#[test]
fn a_link_opens_from_the_middle_of_a_sentence() {
    let link = link("#####/#BR.#/#.#O#/#####", Some("RD"), 1);
    for after in [")", ".", ").", " and so on", "%20", "에서", ",\n"] {
        assert_eq!(Link::decode(&(link.encode() + after)).as_ref(), Ok(&link));
    }
}

#[test]
fn a_newer_link_is_told_from_a_damaged_one() {
    assert_eq!(Link::decode("v2.AAAA"), Err(LinkError::NewerLink));
    for text in ["", "v1.", "v0.AAAA", "top", "v1.가"] {
        assert_eq!(Link::decode(text), Err(LinkError::DamagedLink), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_opens_whole_or_not_at_all(board in boards(1..=20, true), moves in prop::option::of("[LURD]{0,30}"), step in 0..30u16, at: prop::sample::Index) {
        let link = link(&board, moves.as_deref(), step);
        let text = link.encode();
        prop_assert_eq!(Link::decode(&text), Ok(link));
        prop_assert!(text.ends_with(|last: char| last.is_ascii_alphanumeric()));
        let at = 3 + at.index(text.len() - 3);
        let typo = format!("{}{}{}", &text[..at], if &text[at..=at] == "x" { "y" } else { "x" }, &text[at + 1..]);
        prop_assert!(Link::decode(&typo).is_err() && Link::decode(&text[..at]).is_err());
    }
}
