//! Where a piece is, so many milliseconds into a tilt.
//!
//! All pieces gather speed alike, so the one behind never passes through the one ahead.

use crate::rules::{Motion, Tilt};

/// The board leans before anything rolls.
const LEAN_MS: f32 = 90.0;
/// Rolling `n` cells takes this times the root of `n`.
const FIRST_CELL_MS: f32 = 150.0;
const DROP_MS: f32 = 220.0;
const REBOUND_MS: f32 = 140.0;
const REST_MS: f32 = 80.0;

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
    tilt.motions.iter().map(end).fold(0.0, f32::max) + REST_MS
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
