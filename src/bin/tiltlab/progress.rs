//! One line of progress that rewrites itself, shown only on a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

pub struct Progress {
    is_terminal: bool,
    last_shown: Instant,
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self { is_terminal: io::stderr().is_terminal(), last_shown: Instant::now(), width: 0 }
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.is_terminal && self.last_shown.elapsed() > Duration::from_millis(100) {
            let line = line();
            self.width = self.width.max(line.chars().count());
            eprint!("\r{line:0$}", self.width);
            self.last_shown = Instant::now();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            eprint!("\r{:1$}\r", "", self.width);
        }
    }
}
