//! What the page needs to paint a picture on a canvas, frame by frame, for a PNG or a GIF.

use super::Picture;
use super::schedule::{ENDING_PAUSE_MS, OPENING_PAUSE_MS, STEP_PAUSE_MS};
use crate::draw::scene::geometry::Transform;
use crate::draw::scene::painter::Painter;
use crate::draw::scene::timing::{LEAN_MS, LEVELLING_MS, TiltTiming};
use crate::rules::replay::Replay;
use serde::Serialize;

const FRAME_MS: u32 = 50;
/// A sequence with more tilts than this gets half the frames, which halves the wait and the file.
const MOST_SMOOTH_TILTS: usize = 20;

impl Picture {
    /// The width in cells.
    pub fn width(&self) -> f32 {
        self.layout.size.x
    }

    pub fn has_words(&self) -> bool {
        self.layout.has_words()
    }

    /// Paints only the tray, where the first board has it.
    pub fn paint_tray(&self, painter: &mut dyn Painter) {
        painter.transform(Transform { shift: self.layout.panels[0].grid_origin, ..Transform::NONE });
        self.scene.paint_tray(painter);
        painter.restore();
    }

    /// The frames to paint. A still has just one.
    pub fn frames(&self) -> Vec<PlannedFrame> {
        let options = &self.figure.options;
        if options.animate {
            return frame_plan(&self.replay);
        }
        vec![PlannedFrame { time: options.step as f32, milliseconds: 0 }]
    }
}

#[derive(Clone, Copy, Debug, Serialize, tsify::Tsify)]
pub struct PlannedFrame {
    /// The moment that the frame shows, counted in tilts.
    pub time: f32,
    /// How long the frame stays.
    pub milliseconds: u32,
}

/// A GIF's tray stays level, so the time that it would take to lean and to level out is left out.
fn frame_plan(replay: &Replay) -> Vec<PlannedFrame> {
    let tilts = replay.moves().len();
    let frame_ms = if tilts > MOST_SMOOTH_TILTS { 2 * FRAME_MS } else { FRAME_MS };
    let mut frames = vec![PlannedFrame { time: 0.0, milliseconds: OPENING_PAUSE_MS }];
    for before in 0..tilts {
        let duration = TiltTiming::new(replay, before).duration_ms();
        let stopped = duration - LEVELLING_MS;
        let frame = |elapsed: f32, milliseconds| PlannedFrame {
            time: before as f32 + elapsed / duration,
            milliseconds,
        };
        let mut elapsed = LEAN_MS;
        // A frame just before the stop would look the same as the stop.
        while elapsed + frame_ms as f32 / 2.0 < stopped {
            frames.push(frame(elapsed, frame_ms));
            elapsed += frame_ms as f32;
        }
        frames.push(frame(stopped, STEP_PAUSE_MS));
    }
    frames.push(PlannedFrame { time: tilts as f32, milliseconds: ENDING_PAUSE_MS });
    frames
}
