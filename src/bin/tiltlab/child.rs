//! Runs a student's program, and ends everything that it started.
//!
//! Its input and outputs are files, so a program that reads nothing, or leaves a child behind that
//! holds its output open, can block nothing here.

use crate::status_line::StatusLine;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use tiltlab::stress::{Ending, Phase, Program};

const MAX_OUTPUT_BYTES: u64 = 1 << 20;
/// Debugging prints on standard error are harmless, so more of them are let through.
const MAX_ERROR_BYTES: u64 = 64 << 20;

pub struct Child<'a> {
    command: &'a [String],
    time_limit: Duration,
    folder: tempfile::TempDir,
    status: StatusLine,
    runs: u32,
    is_interrupted: Arc<AtomicBool>,
}

impl<'a> Child<'a> {
    pub fn new(command: &'a [String], time_limit: Duration) -> crate::Result<Self> {
        // The program has a process group of its own, which the terminal's signals do not reach.
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, is_interrupted.clone())?;
        Ok(Self {
            command,
            time_limit,
            folder: tempfile::tempdir()?,
            status: StatusLine::new(),
            runs: 0,
            is_interrupted,
        })
    }

    fn watch(&self, child: &mut dyn ChildWrapper, outputs: &[File; 2]) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            let status = child.inner_mut().try_wait()?;
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(io::Error::new(io::ErrorKind::Interrupted, "interrupted"));
            }
            for (file, limit) in outputs.iter().zip([MAX_OUTPUT_BYTES, MAX_ERROR_BYTES]) {
                if file.metadata()?.len() > limit {
                    return Ok(Ending::Crashed(format!("a flood of output, over {} MB", limit >> 20)));
                }
            }
            match status {
                Some(status) if status.success() => return Ok(Ending::Exited),
                Some(status) => return Ok(Ending::Crashed(format!("{status}\n{}", self.read("errors")?))),
                None if started.elapsed() > self.time_limit => return Ok(Ending::TimedOut),
                None => std::thread::sleep(
                    (started.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(2)),
                ),
            }
        }
    }

    fn read(&self, name: &str) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(self.folder.path().join(name))?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Program for Child<'_> {
    fn run(&mut self, input: &str, phase: Phase) -> io::Result<(String, Ending)> {
        self.runs += 1;
        let doing =
            if phase == Phase::Hunting { "all right so far" } else { "found a failure; shrinking it" };
        self.status.show(|| format!("Run {}: {doing}", self.runs));
        let path = |name| self.folder.path().join(name);
        std::fs::write(path("input"), input)?;
        let outputs = [File::create(path("output"))?, File::create(path("errors"))?];
        let mut command = CommandWrap::with_new(&self.command[0], |_| {});
        command.command_mut().args(&self.command[1..]).stdin(File::open(path("input"))?);
        command.command_mut().stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let cannot_run = |error| io::Error::other(format!("cannot run {}: {error}", self.command[0]));
        let mut child = command.spawn().map_err(cannot_run)?;
        let ending = self.watch(child.as_mut(), &outputs);
        // This fails only when nothing is left to end.
        child.kill().ok();
        Ok((self.read("output")?, ending?))
    }
}
