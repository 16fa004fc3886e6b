//! Frames of RGBA pixels to a small looping GIF.
//!
//! Each frame stores only what changed, in a few colours of its own. Boards are flat colour, so
//! only soft edges are ever approximated.

mod palette;
mod runs;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use palette::{Palette, Pixel, UNCHANGED, Wanted};
use std::ops::Range;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// The last picture that was added.
    painted: Vec<Pixel>,
    /// Held back, since identical frames that follow only lengthen it.
    pending: Option<Frame<'static>>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let painted = vec![[0; 4]; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, width: width.into(), painted, pending: None })
    }

    /// `rgba` is a whole opaque picture.
    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<(), EncodingError> {
        let (pixels, _) = rgba.as_chunks();
        if pixels.len() != self.painted.len() {
            return Err(EncodingError::FrameBufferTooSmallForDimensions);
        }
        if let Some(frame) = self.difference(pixels) {
            self.flush()?;
            self.pending = Some(frame);
            self.painted.copy_from_slice(pixels);
        }
        if let Some(frame) = &mut self.pending {
            frame.delay = frame.delay.saturating_add(centiseconds);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.flush()?;
        self.encoder.into_inner()
    }

    fn flush(&mut self) -> Result<(), EncodingError> {
        self.pending.take().map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
    }

    /// The rows and columns of the smallest rectangle around all that has changed.
    fn changed_area(&self, pixels: &[Pixel]) -> Option<(Range<usize>, Range<usize>)> {
        let mut area: Option<(Range<usize>, Range<usize>)> = None;
        let row_pairs = pixels.chunks(self.width).zip(self.painted.chunks(self.width));
        for (row, (new, old)) in row_pairs.enumerate() {
            let differs = |(new, old): (&Pixel, &Pixel)| u32::from_ne_bytes(*new) != u32::from_ne_bytes(*old);
            let Some(first) = new.iter().zip(old).position(differs) else { continue };
            let last = new.iter().zip(old).rposition(differs)?;
            let (rows, columns) = area.unwrap_or((row..row, first..last));
            area = Some((rows.start..row + 1, columns.start.min(first)..columns.end.max(last + 1)));
        }
        area
    }

    /// Whether the pixel is on a curved or slanting edge, where no eye can tell its exact shade.
    fn is_soft(&self, pixels: &[Pixel], at: usize) -> bool {
        let neighbours = [at.wrapping_sub(1), at + 1, at.wrapping_sub(self.width), at + self.width];
        neighbours.iter().filter(|&&other| pixels.get(other) == Some(&pixels[at])).count() < 2
    }

    fn difference(&self, pixels: &[Pixel]) -> Option<Frame<'static>> {
        let (rows, columns) = self.changed_area(pixels)?;
        let mut wanted = Vec::with_capacity(rows.len() * columns.len());
        for row in rows.clone() {
            wanted.extend(columns.clone().map(|column| row * self.width + column).map(|at| Wanted {
                colour: pixels[at],
                has_changed: pixels[at] != self.painted[at],
                is_soft: self.is_soft(pixels, at),
            }));
        }
        let palette = Palette::new(&wanted);
        Some(Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette.to_rgb()),
            buffer: runs::choose_indices(&wanted, &palette).into(),
            ..Frame::default()
        })
    }
}
