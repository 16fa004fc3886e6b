//! Raises the lower bound by a depth-first search that learns from each of its results.
//!
//! It asks questions of one form: can this set of balls be got out in this many tilts? A yes comes with
//! a sequence that does it. A no comes with a *core*: a few of the balls that are too slow even with the
//! rest taken away. Both are stored, and often answer later questions with no search.
//!
//! Why it is sound: balls do not affect each other, so a set needs at least as many tilts as any core
//! within it. A new core is built so that every turn takes it to a set that holds a known core. A turn
//! that is skipped as useless for the set is also useless for its core. So every no is true, and since
//! the start is asked about with ever more tilts, its first yes is a shortest answer.
//! No proof depends on a hash, and forgetting what was stored costs only time.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod sharing;

use super::cores::Cores;
use super::pairs::Pairs;
use super::segments::{Axis, Segment, Segments, Turn};
use super::sequences::{Sequence, Sequences};
use crate::board::Moves;

/// Up to this many balls, trying them all costs less than finding out which of them matter.
const FEW_BALLS: usize = 64;

#[derive(Clone, Default)]
struct Question {
    axis: Axis,
    balls: Vec<Segment>,
    tilts: u32,
    /// A known core among the balls that needs at least `tilts`. It is the likeliest to fail, so it is tried first.
    hint: Vec<Segment>,
    /// How many turns have failed.
    failed: usize,
    /// The core being built: balls that none of the failed turns gets out in time.
    core: Vec<Segment>,
    /// The fewest tilts that the core needs by any failed turn. It is a running minimum.
    core_needs: u32,
    /// The balls that the present turn is being tried on.
    tried: Vec<Segment>,
}

#[derive(Clone, Copy)]
enum Reply {
    Pending,
    Yes(Sequence),
    /// The question's core needs this many tilts.
    No(u32),
}

#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only a second thread reads these"))]
struct Core {
    axis: Axis,
    balls: Vec<Segment>,
    needs: u32,
}

#[derive(Clone)]
pub struct Learner {
    /// The proven lower bound for answers that start along rows, and for those that start along columns.
    bounds: [u32; 2],
    pub states: u64,
    /// The search's stack, up to index `depth`. Entries beyond that are kept only to reuse their allocations.
    questions: Vec<Question>,
    depth: usize,
    /// The reply to the question at `depth`.
    reply: Reply,
    /// The order in which the turns are tried.
    turns: [Turn; 4],
    cores: Cores,
    /// Those not yet passed to another learner, if there is one.
    new_cores: Option<Vec<Core>>,
    sequences: Sequences,
    /// The work done so far in this step.
    work: usize,
}

impl Learner {
    pub fn new(segments: &Segments, lower_bound: u32, max_bytes: usize) -> Self {
        let mut learner = Self {
            bounds: [lower_bound; 2],
            states: 0,
            questions: vec![Question::default()],
            depth: 0,
            reply: Reply::Pending,
            turns: Turn::ALL,
            cores: Cores::new(segments, max_bytes / 4 * 3),
            new_cores: None,
            sequences: Sequences::new(max_bytes / 4),
            work: 0,
        };
        learner.ask_about_start(segments);
        learner
    }

    pub fn lower_bound(&self) -> u32 {
        self.bounds[0].min(self.bounds[1])
    }

    fn ask_about_start(&mut self, segments: &Segments) {
        let start = &mut self.questions[0];
        start.axis = usize::from(self.bounds[1] < self.bounds[0]);
        start.balls = segments.start(start.axis);
        start.tilts = self.bounds[start.axis];
        self.reply = Reply::Pending;
    }

    /// Does about that much work, and stops early when a bound rises. Returns a shortest answer if it meets one.
    pub fn step(&mut self, segments: &Segments, pairs: &Pairs, work: usize) -> Option<Moves> {
        self.work = 0;
        while self.work < work {
            self.reply = match self.reply {
                Reply::Pending => self.open(segments, pairs),
                Reply::Yes(sequence) if self.depth == 0 => {
                    return Some(Moves(self.sequences.moves(sequence).into()));
                }
                Reply::No(needs) if self.depth == 0 => {
                    let bound = &mut self.bounds[self.questions[0].axis];
                    *bound = needs.max(*bound);
                    self.ask_about_start(segments);
                    return None;
                }
                Reply::Yes(sequence) => self.take_sequence(segments, pairs, sequence),
                Reply::No(needs) => self.take_core(segments, needs),
            };
        }
        None
    }

    /// Answers from what is known, or else starts on the first turn.
    fn open(&mut self, segments: &Segments, pairs: &Pairs) -> Reply {
        let Question { axis, balls, tilts, hint, failed, core, core_needs, .. } =
            &mut self.questions[self.depth];
        if balls.is_empty() {
            return Reply::Yes(Sequence::default());
        }
        self.work += 500 + balls.len() * balls.len();
        let mut needs = pairs.bound(*axis, balls, *tilts, core);
        if needs <= *tilts {
            needs = needs.max(self.cores.bound(*axis, balls, *tilts, core));
        }
        if needs > *tilts {
            return Reply::No(needs);
        }
        if let Some(sequence) = self.sequences.find(*axis, balls, needs..*tilts + 1) {
            return Reply::Yes(sequence);
        }
        self.states += 1;
        std::mem::swap(hint, core);
        core.clear();
        *core_needs = u32::MAX;
        *failed = 0;
        self.start_turn(segments)
    }

    /// Starts on the next turn that could work or, with none left, learns the core.
    fn start_turn(&mut self, segments: &Segments) -> Reply {
        let Question { axis, balls, tilts, hint, failed, core, core_needs, tried } =
            &mut self.questions[self.depth];
        while let Some(&turn) = self.turns.get(*failed) {
            if segments.is_useful(*axis, balls, turn) {
                if turn.tilts() <= *tilts {
                    // Try the turn on the core so far. If that fails too, the core need not grow, and a
                    // small core matches more sets later.
                    let tries_all = core.is_empty() && (hint.is_empty() || balls.len() <= FEW_BALLS);
                    tried.clone_from(if tries_all { balls } else { core });
                    tried.extend_from_slice(hint);
                    return self.try_turn(segments);
                }
                *core_needs = turn.tilts().min(*core_needs);
            }
            *failed += 1;
        }
        self.cores.add(*axis, core, *core_needs);
        if let Some(new_cores) = &mut self.new_cores {
            new_cores.push(Core { axis: *axis, balls: core.clone(), needs: *core_needs });
        }
        Reply::No(*core_needs)
    }

    /// Asks about where the present turn takes the balls that are tried.
    fn try_turn(&mut self, segments: &Segments) -> Reply {
        self.depth += 1;
        if self.depth == self.questions.len() {
            self.questions.push(Question::default());
        }
        let (question, next) = last_two(&mut self.questions[..=self.depth]);
        let turn = self.turns[question.failed];
        next.axis = 1 - question.axis;
        next.tilts = question.tilts - turn.tilts();
        segments.apply(question.axis, &question.tried, turn, &mut next.balls);
        Reply::Pending
    }

    /// The sequence works for the balls that were tried. If it misses others, the turn is tried on more.
    fn take_sequence(&mut self, segments: &Segments, pairs: &Pairs, sequence: Sequence) -> Reply {
        let (question, next) = last_two(&mut self.questions[..=self.depth]);
        self.depth -= 1;
        let Question { axis, balls, failed, tried, .. } = question;
        let turn = self.turns[*failed];
        let target = |ball| segments.target(*axis, ball, turn);
        let clears = self.sequences.clears(sequence);
        let missed = balls.iter().copied().filter(move |&ball| !clears(target(ball)));
        if missed.clone().next().is_none() {
            self.work += 4 * segments.count(*axis);
            return Reply::Yes(self.sequences.add(segments, *axis, turn, sequence));
        }
        if balls.len() <= FEW_BALLS {
            tried.clone_from(balls);
        } else {
            let hardness = |&ball: &Segment| -> u32 {
                let with = |&other| pairs.tilts(next.axis, target(ball), other);
                with(&target(ball)) + next.balls.iter().map(with).sum::<u32>()
            };
            tried.extend(missed.rev().max_by_key(hardness));
            self.work += balls.len() * next.balls.len();
        }
        self.try_turn(segments)
    }

    /// The turn has failed. For each ball of the next question's core, adds to this question's core a ball
    /// that the turn takes there.
    fn take_core(&mut self, segments: &Segments, needs: u32) -> Reply {
        let (question, next) = last_two(&mut self.questions[..=self.depth]);
        self.depth -= 1;
        let Question { axis, balls, hint, failed, core, core_needs, .. } = question;
        let turn = self.turns[*failed];
        for &end in &next.core {
            let leads_there = |&&ball: &&Segment| segments.target(*axis, ball, turn) == end;
            let source = core.iter().chain(&*hint).chain(&*balls).find(leads_there).copied();
            if let Some(ball) = source
                && let Err(place) = core.binary_search(&ball)
            {
                core.insert(place, ball);
            }
        }
        *core_needs = (needs + turn.tilts()).min(*core_needs);
        *failed += 1;
        self.start_turn(segments)
    }
}

fn last_two(questions: &mut [Question]) -> (&mut Question, &mut Question) {
    let (earlier, last) = questions.split_at_mut(questions.len() - 1);
    (&mut earlier[earlier.len() - 1], &mut last[0])
}
