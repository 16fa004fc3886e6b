//! A second learner on a second thread. It tries the turns in the other order, and the two share their cores,
//! so each finds half of its questions already answered. A browser has no such thread.
//!
//! Each takes one step for each message from the other. So what they know at any step does not depend on
//! the clock or on the number of processors, and the answer is the same every time.

use super::WORK_PER_STEP;
use super::learner::{Learner, sharing::Lessons};
use super::pairs::Pairs;
use super::segments::Segments;
use crate::board::Moves;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};

/// The partner may be this many steps ahead or behind, so that one slow step does not hold up the other thread.
const STEPS_APART: usize = 8;

struct Report {
    lessons: Lessons,
    shortest: Option<Moves>,
}

/// Its thread ends when it is dropped.
pub struct Partner {
    lessons: Sender<Lessons>,
    /// The lock is never contended. It only lets a search be shared between threads.
    reports: Mutex<Receiver<Report>>,
}

impl Partner {
    /// The partner starts with all that the learner knows. `None` if the system has no thread to give.
    pub fn start(learner: &mut Learner, segments: &Segments, pairs: &Pairs) -> Option<Self> {
        let (lessons, lessons_in) = channel();
        let (reports_out, reports) = channel();
        let mut other = learner.split(segments);
        let segments = segments.clone();
        let pairs = pairs.clone();
        let work = move || {
            for lessons in lessons_in {
                other.learn(lessons);
                let shortest = other.step(&segments, &pairs, WORK_PER_STEP);
                if reports_out.send(Report { lessons: other.take_lessons(), shortest }).is_err() {
                    return;
                }
            }
        };
        std::thread::Builder::new().spawn(work).ok()?;
        for _ in 0..STEPS_APART {
            lessons.send(Lessons::default()).ok()?;
        }
        Some(Self { lessons, reports: Mutex::new(reports) })
    }

    /// Swaps what the two have learnt. Returns a shortest answer if the partner has met one.
    pub fn exchange(&mut self, learner: &mut Learner) -> Option<Moves> {
        self.lessons.send(learner.take_lessons()).ok()?;
        let Report { lessons, shortest } = self.reports.get_mut().ok()?.recv().ok()?;
        learner.learn(lessons);
        shortest
    }
}
