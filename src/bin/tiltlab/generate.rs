//! `tiltlab generate`

use crate::{Result, input, progress::Progress, solve::tilts};
use std::io::Write;
use std::time::{Duration, Instant};
use tiltlab::board::Kind;
use tiltlab::generate::{Generator, Request};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("goal").required(true))]
pub struct Arguments {
    #[arg(value_enum)]
    kind: Kind,
    /// Each 3 to 10
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size, default_value = "10x10")]
    size: (usize, usize),
    /// The fewest tilts that the board must need
    #[arg(long, value_name = "N", group = "goal")]
    tilts: Option<u32>,
    /// Search for the whole time limit, and print the hardest board found
    #[arg(long, group = "goal")]
    hardest: bool,
    #[arg(long, value_name = "SECONDS", value_parser = input::seconds, default_value = "10")]
    time_limit: Duration,
    /// The same seed gives the same board [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn size(text: &str) -> std::result::Result<(usize, usize), &'static str> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
    sides.ok_or("expected rows and columns, such as 7x10")
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { kind, size: (rows, cols), tilts: wanted, time_limit, .. } = arguments;
    let seed = arguments.seed.unwrap_or_else(input::random_seed);
    let mut generator = Generator::new(Request { kind, rows, cols, tilts: wanted, seed })?;
    let (started, mut progress) = (Instant::now(), Progress::new());
    while !generator.step() && started.elapsed() < time_limit {
        let best = generator.best().map_or(0, |best| best.tilts);
        progress
            .show(|| format!("{} boards tried; the best needs {}", generator.tried(), tilts(best as usize)));
    }
    drop(progress);
    let best = generator.best().ok_or("no board with an answer was found in time; raise --time-limit")?;
    let needs = tilts(best.tilts as usize);
    if let Some(wanted) = wanted.filter(|&wanted| wanted != best.tilts) {
        let (wanted, seconds) = (tilts(wanted as usize), time_limit.as_secs_f64());
        return Err(format!(
            "no {rows}×{cols} board that needs {wanted} was found in {seconds} s, and there may be none; the nearest needs {needs}"
        )
        .into());
    }
    eprintln!("Needs {needs} (seed {seed}, {} boards tried)", generator.tried());
    Ok(out.write_all(best.board.judge_text().as_bytes())?)
}
