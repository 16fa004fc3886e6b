//! `tiltlab stress`

use crate::check::{Site, list_mistakes, section};
use crate::{Result, child::Child, input};
use std::{io::Write, time::Duration};
use tiltlab::stress::{Ending, Failure, Report, hunt};
use tiltlab::{judge::Problem, work::Deadline};

const LONGEST_RUN: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Arguments {
    /// 13459, 13460, 15644, 15653 or 10218
    problem: Problem,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The same seed gives the same inputs [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// For the whole hunt. One run gets half of it, and at most 5 seconds
    #[arg(long, value_name = "SECONDS", value_parser = input::seconds, default_value = "25")]
    time_limit: Duration,
    #[command(flatten)]
    site: Site,
    /// The program and its arguments, such as: python3 main.py
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

/// Returns whether the program passed.
pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<bool> {
    let seed = arguments.seed.unwrap_or_else(input::random_seed);
    let run_limit = LONGEST_RUN.min(arguments.time_limit / 2);
    let deadline = Deadline::after_ms((arguments.time_limit - run_limit).as_secs_f64() * 1000.0);
    let report = hunt(arguments.problem, &mut Child::new(&arguments.command, run_limit)?, seed, deadline)?;
    let found =
        report.failure.as_ref().map(|failure| describe(failure, &arguments, run_limit)).transpose()?;
    if arguments.json {
        let mut json = found.map_or(Ok(serde_json::json!({ "verdict": "passed" })), serde_json::to_value)?;
        json["runs"] = report.runs.into();
        json["seed"] = seed.into();
        if report.failure.is_some() {
            json["likely_mistakes"] = serde_json::to_value(&report.likely_mistakes)?;
        }
        writeln!(out, "{json}")?;
    } else {
        print(out, found, &report, seed)?;
    }
    Ok(report.failure.is_none())
}

#[derive(serde::Serialize)]
struct Found {
    verdict: &'static str,
    reason: String,
    input: String,
    expected: String,
    got: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    errors: String,
    link: String,
}

fn describe(failure: &Failure, arguments: &Arguments, run_limit: Duration) -> Result<Found> {
    let at = failure.verdicts.iter().position(|verdict| !verdict.is_right()).unwrap_or(0);
    let (verdict, reason, errors) = match &failure.ending {
        Ending::Exited if failure.boards.len() > 1 => {
            let hint = "This takes several mazes in one input, so check what is reset between them.";
            (
                "wrong_answer",
                format!("Wrong answer for maze {}. {} {hint}", at + 1, failure.verdicts[at].finding),
                "",
            )
        }
        Ending::Exited => ("wrong_answer", format!("Wrong answer. {}", failure.verdicts[at].finding), ""),
        Ending::Crashed(details) => {
            let (cause, errors) = details.split_once('\n').unwrap_or((details, ""));
            ("crashed", format!("The program failed with {cause}."), errors)
        }
        Ending::TimedOut => ("timed_out", format!("The program was still running after {run_limit:?}."), ""),
    };
    let input = arguments.problem.input(&failure.boards);
    Ok(Found {
        verdict,
        reason,
        expected: arguments.problem.expected(&input)?,
        input,
        got: failure.output.chars().take(4096).collect(),
        errors: errors.chars().take(4096).collect(),
        link: arguments.site.link(&failure.boards[at], failure.verdicts.get(at)),
    })
}

fn print(out: &mut impl Write, found: Option<Found>, report: &Report, seed: u64) -> Result<()> {
    let Some(found) = found else {
        return Ok(writeln!(out, "Passed: right on all {} inputs (seed {seed}).", report.runs)?);
    };
    writeln!(out, "{}\n", found.reason)?;
    section(out, "Input", &found.input)?;
    section(out, "Expected", &found.expected)?;
    section(out, "Got", &found.got)?;
    if !found.errors.is_empty() {
        section(out, "Standard error", &found.errors)?;
    }
    writeln!(out)?;
    list_mistakes(out, &report.likely_mistakes)?;
    if report.likely_mistakes.is_empty() && found.verdict == "wrong_answer" {
        writeln!(out, "No mistake in the catalogue gives all of this program's outputs.")?;
    }
    Ok(writeln!(out, "See it played: {}\n({} runs, seed {seed})", found.link, report.runs)?)
}
