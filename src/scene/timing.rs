//! Where a piece is, so many milliseconds into a tilt.
//!
//! All pieces gather speed alike, so the one behind never passes through the one ahead.

use crate::rules::{Motion, Tilt};
use serde::Serialize;

/// The board leans before anything rolls.
const LEAN_MS: f32 = 110.0;
/// Rolling `n` cells takes this times the root of `n`.
const FIRST_CELL_MS: f32 = 150.0;
const DROP_MS: f32 = 220.0;
const REBOUND_MS: f32 = 140.0;
/// The board levels out after all has stopped.
const LEVELLING_MS: f32 = 120.0;

const FRAME_MS: f32 = 40.0;
const OPENING_PAUSE_MS: u32 = 700;
const STEP_PAUSE_MS: u32 = 240;
const ENDING_PAUSE_MS: u32 = 1600;

pub struct Pose {
    /// In cells from where the piece started.
    pub travelled: f32,
    /// From 0 on the floor to 1 at the bottom of the hole.
    pub sunk: f32,
}

fn cells(motion: &Motion) -> f32 {
    motion.from.distance(motion.to).into()
}

fn arrival_ms(motion: &Motion) -> f32 {
    LEAN_MS + FIRST_CELL_MS * cells(motion).sqrt()
}

pub fn duration_ms(tilt: &Tilt) -> f32 {
    let end = |motion: &Motion| arrival_ms(motion) + if motion.fell { DROP_MS } else { REBOUND_MS };
    tilt.motions.iter().map(end).fold(0.0, f32::max) + LEVELLING_MS
}

/// From 0, level, to 1.
pub fn lean(ms: f32, duration_ms: f32) -> f32 {
    let share = (ms / LEAN_MS).min((duration_ms - ms) / LEVELLING_MS).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// One frame of a GIF.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlannedFrame {
    /// In tilts.
    pub time: f32,
    pub milliseconds: u32,
}

/// The tray goes straight from one full lean to the next, since a GIF pays for each pixel that changes.
pub fn frame_plan(tilts: &[std::rc::Rc<Tilt>]) -> Vec<PlannedFrame> {
    let mut frames = vec![PlannedFrame { time: 0.0, milliseconds: OPENING_PAUSE_MS }];
    for (before, tilt) in tilts.iter().enumerate() {
        let duration = duration_ms(tilt);
        let stopped = duration - LEVELLING_MS;
        let frame = |elapsed: f32, milliseconds| PlannedFrame {
            time: before as f32 + elapsed / duration,
            milliseconds,
        };
        let mut elapsed = LEAN_MS;
        while elapsed < stopped {
            frames.push(frame(elapsed, FRAME_MS as u32));
            elapsed += FRAME_MS;
        }
        frames.push(frame(stopped, STEP_PAUSE_MS));
    }
    frames.push(PlannedFrame { time: tilts.len() as f32, milliseconds: ENDING_PAUSE_MS });
    frames
}

pub fn pose(motion: &Motion, ms: f32) -> Pose {
    let since_arrival = ms - arrival_ms(motion);
    if since_arrival < 0.0 {
        return Pose { travelled: ((ms - LEAN_MS).max(0.0) / FIRST_CELL_MS).powi(2), sunk: 0.0 };
    }
    if motion.fell {
        return Pose { travelled: cells(motion), sunk: (since_arrival / DROP_MS).min(1.0) };
    }
    let phase = (since_arrival / REBOUND_MS).min(1.0);
    let rebound = 0.16 * cells(motion).min(4.0).sqrt() * phase * (1.0 - phase);
    Pose { travelled: cells(motion) - rebound, sunk: 0.0 }
}
