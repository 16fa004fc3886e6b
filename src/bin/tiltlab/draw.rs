//! `tiltlab draw`

use crate::status_line::StatusLine;
use crate::{Result, input};
use std::{io::Write, path::PathBuf};
use tiltlab::figure::Description;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, a fence or a link, whose options the flags win over. Standard input if left out
    file: Option<PathBuf>,
    /// Play the moves in a loop
    #[arg(long)]
    animate: bool,
    /// player (with the whole route), bare, steps or puzzle [default: player]
    #[arg(long, value_name = "NAME")]
    view: Option<String>,
    /// The sequence to show [default: the solver's]
    #[arg(long, value_name = "LURD")]
    moves: Option<String>,
    /// Where red and blue end after each move, in place of the rules, such as "1,3 1,4; out 1,3"
    #[arg(long, value_name = "CELLS")]
    stops: Option<String>,
    /// Show the marbles one after the other, this one first: ahead, red or blue
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "ahead")]
    first: Option<String>,
    /// How many tilts are already made
    #[arg(long, value_name = "N")]
    step: Option<String>,
    /// Number the rows and columns from 0, or with --coords=1 from 1
    #[arg(long, value_name = "FIRST", num_args = 0..=1, require_equals = true, default_missing_value = "0")]
    coords: Option<String>,
    /// Highlights, labels and arrows, such as "2,3; 2,4=stop; 1,1>1,4"
    #[arg(long, value_name = "TEXT")]
    marks: Option<String>,
    /// none, last, past or all
    #[arg(long, value_name = "NAME")]
    route: Option<String>,
    /// The only cells of a maze that hold a ball, such as "1,1; 3,2"
    #[arg(long, value_name = "CELLS")]
    balls: Option<String>,
    /// Words under the board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// light or dark
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// Of the labels and the title: en or ko
    #[arg(long, value_name = "NAME")]
    lang: Option<String>,
    /// The width
    #[arg(long, value_name = "PIXELS")]
    size: Option<String>,
    #[command(flatten, next_help_heading = "Colours, such as \"#c33\"")]
    colours: ColourArguments,
}

#[derive(clap::Args)]
struct ColourArguments {
    #[arg(long)]
    wall: Option<String>,
    #[arg(long)]
    floor: Option<String>,
    #[arg(long)]
    red: Option<String>,
    #[arg(long)]
    blue: Option<String>,
    #[arg(long)]
    ball: Option<String>,
    #[arg(long)]
    accent: Option<String>,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<()> {
    let text = input::with_text(arguments.file.as_deref(), |text| Ok(text.to_string()))?;
    let flags = [
        ("animate", arguments.animate.then(String::new)),
        ("view", arguments.view),
        ("moves", arguments.moves),
        ("stops", arguments.stops),
        ("first", arguments.first),
        ("step", arguments.step),
        ("coords", arguments.coords),
        ("marks", arguments.marks),
        ("route", arguments.route),
        ("balls", arguments.balls),
        ("caption", arguments.caption),
        ("theme", arguments.theme),
        ("lang", arguments.lang),
        ("size", arguments.size),
        ("wall", arguments.colours.wall),
        ("floor", arguments.colours.floor),
        ("red", arguments.colours.red),
        ("blue", arguments.colours.blue),
        ("ball", arguments.colours.ball),
        ("accent", arguments.colours.accent),
    ];
    let given: Vec<_> =
        flags.into_iter().filter_map(|(name, text)| Some((name.to_string(), text?))).collect();
    let figure = Description::read(&text, &given)?;
    // Only a search takes long enough for the line to show.
    let svg = StatusLine::new().wait_for("Solving the board, which --moves skips:", || figure.to_svg())?;
    Ok(out.write_all(svg.as_bytes())?)
}
