//! `tiltlab generate`

use crate::{Result, input, solve::tilts, status_line::StatusLine};
use std::io::Write;
use std::time::Duration;
use tiltlab::board::Kind;
use tiltlab::generate::{Generator, Request, Seed};
use tiltlab::work::Resumable;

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
    /// [default: 10, or none if the seed has a count of boards]
    #[arg(long, value_name = "SECONDS", value_parser = input::seconds)]
    time_limit: Option<Duration>,
    /// The seed that is printed with a board gives it again [default: a random one]
    #[arg(long)]
    seed: Option<Seed>,
}

fn size(text: &str) -> std::result::Result<(usize, usize), &'static str> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
    sides.ok_or("expected rows and columns, such as 7x10")
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { kind, size: (rows, cols), tilts: wanted, .. } = arguments;
    let seed = arguments.seed.unwrap_or_else(|| input::random_seed().into());
    let default_limit = if seed.boards.is_some() { Duration::MAX } else { Duration::from_secs(10) };
    let time_limit = arguments.time_limit.unwrap_or(default_limit);
    let mut generator = Generator::new(Request { kind, rows, cols, tilts: wanted, seed })?;
    generator.step();
    StatusLine::new().follow(&mut generator, time_limit, |generator| {
        let best = generator.best().map_or(0, |best| best.tilts);
        format!("{} boards tried; the best needs {}", generator.tried(), tilts(best as usize))
    });
    let best = generator.best().ok_or("no board with an answer was found in time; raise --time-limit")?;
    let needs = tilts(best.tilts as usize);
    if let Some(wanted) = wanted.filter(|&wanted| wanted != best.tilts) {
        let wanted = tilts(wanted as usize);
        let tried = generator.tried();
        return Err(format!(
            "no {rows}×{cols} board that needs {wanted} was found among {tried}, and there may be none; the nearest needs {needs}"
        )
        .into());
    }
    eprintln!("Needs {needs} (seed {}, {} boards tried)", best.seed, generator.tried());
    Ok(out.write_all(best.board.judge_text().as_bytes())?)
}
