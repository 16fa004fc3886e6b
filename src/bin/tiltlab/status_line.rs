//! One line of progress that rewrites itself, shown only on a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use tiltlab::work::{Progress, Resumable};

const INTERVAL: Duration = Duration::from_millis(100);

pub struct StatusLine {
    is_terminal: bool,
    last_shown: Instant,
    width: usize,
}

impl StatusLine {
    pub fn new() -> Self {
        Self { is_terminal: io::stderr().is_terminal(), last_shown: Instant::now(), width: 0 }
    }

    /// Runs the work until it is done or the time is up, and then clears the line.
    pub fn follow<Work: Resumable>(
        mut self,
        work: &mut Work,
        limit: Duration,
        describe: impl Fn(&Work) -> String,
    ) {
        let started = Instant::now();
        while let Some(left) = limit.checked_sub(started.elapsed()) {
            if work.run_for(left.min(INTERVAL).as_secs_f64() * 1000.0) == Progress::Done {
                return;
            }
            self.show(|| describe(work));
        }
    }

    /// For work that cannot say how far it has got: shows `line` and the seconds so far.
    pub fn wait_for<Value>(mut self, line: &str, work: impl FnOnce() -> Value) -> Value {
        let started = Instant::now();
        let (working, end_of_work) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                while end_of_work.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    self.show(|| format!("{line} {} s", started.elapsed().as_secs()));
                }
            });
            // The line ends when this is dropped.
            let _working = working;
            work()
        })
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.is_terminal && self.last_shown.elapsed() > INTERVAL {
            let line = line();
            self.width = self.width.max(line.chars().count());
            eprint!("\r{line:0$}", self.width);
            self.last_shown = Instant::now();
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.width > 0 {
            eprint!("\r{:1$}\r", "", self.width);
        }
    }
}
