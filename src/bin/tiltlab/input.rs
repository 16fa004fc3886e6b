//! Files, standard input and option values.

use crate::Result;
use std::io::{self, IsTerminal, Read};
use std::{fs::File, path::Path, time::Duration};
use tiltlab::board::parse::{MAX_TEXT_BYTES, require_at_most};

/// No path, or `-`, means standard input.
pub fn with_text<T>(path: Option<&Path>, read: impl FnOnce(&str) -> tiltlab::error::Result<T>) -> Result<T> {
    let limit = MAX_TEXT_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if let Some(path) = path.filter(|&path| path != Path::new("-")) {
        let opened = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
        opened.map_err(|error| format!("{}: {error}", path.display()))?;
    } else {
        if io::stdin().is_terminal() {
            eprintln!("Paste the text, then press Ctrl-D (Ctrl-Z and Enter on Windows).");
        }
        io::stdin().take(limit).read_to_end(&mut bytes)?;
    }
    require_at_most(bytes.len(), MAX_TEXT_BYTES)?;
    Ok(read(&encoding_rs::UTF_8.decode(&bytes).0)?)
}

pub fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, such as 2.5")
}

/// Short enough to type again.
pub fn random_seed() -> u64 {
    fastrand::u64(..1_000_000)
}
