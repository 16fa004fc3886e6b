//! `tiltlab check`, and the parts of a report that `tiltlab stress` shares.

use crate::{Result, input};
use std::{io::Write, path::PathBuf};
use tiltlab::board::{Puzzle, parse};
use tiltlab::check::{Verdict, grade, likely_mistakes};
use tiltlab::{judge::Problem, link::Link, mistakes::Mistake};

/// Later wrong answers are only counted.
const REPORTED: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// 13459, 13460, 15644, 15653 or 10218
    problem: Problem,
    /// The boards, or - for standard input
    input: PathBuf,
    /// What the program printed, or - for standard input
    output: PathBuf,
    #[command(flatten)]
    site: Site,
}

#[derive(clap::Args)]
pub struct Site {
    /// The playground that links open
    #[arg(long = "site", value_name = "ADDRESS", default_value = "http://localhost:4173/")]
    address: String,
}

impl Site {
    /// Opens the board, playing the program's sequence if it printed one.
    pub fn link(&self, puzzle: &Puzzle, verdict: Option<&Verdict>) -> String {
        let moves = verdict.and_then(|verdict| verdict.moves.clone());
        format!("{}#{}", self.address, Link { board: puzzle.grid().clone(), moves, step: 0 }.encode())
    }
}

/// Returns whether the output is right.
pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<bool> {
    let Arguments { problem, site, .. } = arguments;
    if arguments.input.as_os_str() == "-" && arguments.input == arguments.output {
        return Err("only one of INPUT and OUTPUT can be standard input".into());
    }
    let puzzles =
        input::with_text(Some(&arguments.input), |text| parse::read_each(text, |grid| problem.puzzle(grid)))?;
    let verdicts = input::with_text(Some(&arguments.output), |output| Ok(grade(problem, &puzzles, output)))?;
    let graded: Vec<_> = puzzles.into_iter().zip(verdicts).collect();
    let wrong: Vec<_> = (1..).zip(&graded).filter(|(_, (_, verdict))| !verdict.is_right()).collect();
    for (number, (puzzle, verdict)) in wrong.iter().take(REPORTED) {
        writeln!(out, "Board {number}: {}", verdict.finding)?;
        section(out, "Expected", &verdict.expected)?;
        writeln!(out, "See it played: {}\n", site.link(puzzle, Some(verdict)))?;
    }
    list_mistakes(out, &likely_mistakes(problem, &graded))?;
    let summary = if wrong.is_empty() { "Right" } else { "Wrong" };
    writeln!(out, "{summary}: {} of {} correct.", graded.len() - wrong.len(), graded.len())?;
    Ok(wrong.is_empty())
}

/// A program's output may be long, and may hold codes that a terminal would obey.
pub fn section(out: &mut impl Write, title: &str, text: &str) -> Result<()> {
    const LINES: usize = 60;
    writeln!(out, "{title}:{}", if text.trim().is_empty() { " (nothing)" } else { "" })?;
    for line in text.trim_end().lines().take(LINES) {
        let shown = line.chars().take(200).map(|c| if c.is_control() && c != '\t' { '\u{fffd}' } else { c });
        writeln!(out, "    {}", shown.collect::<String>())?;
    }
    Ok(if text.trim_end().lines().nth(LINES).is_some() { writeln!(out, "    …") } else { Ok(()) }?)
}

pub fn list_mistakes(out: &mut impl Write, mistakes: &[Mistake]) -> Result<()> {
    for entry in mistakes.iter().map(|mistake| mistake.entry()) {
        writeln!(out, "Likely mistake: {}.\n    {}", entry.title, entry.explanation)?;
    }
    Ok(())
}
