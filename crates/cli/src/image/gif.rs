//! Encodes canvases as an animated GIF.

use std::io::Write;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Repeat};
use raycade_engine::{Canvas, IVec2, Rect, Rgb, Size, ivec2};
use raycade_terminal::Quantiser;

/// A GIF's delays are whole centiseconds, and every viewer honours a delay of 5.
pub const FRAMES_PER_SECOND: u32 = 20;
const FRAME_CENTISECONDS: u16 = 100 / FRAMES_PER_SECOND as u16;
/// Extra display time of the last frame, before the animation loops.
const FINAL_PAUSE_CENTISECONDS: u16 = 300;
/// The 256th palette entry is transparent, and marks unchanged pixels.
const MAX_COLOURS: usize = 255;

/// Each GIF frame holds only the pixels that differ from the previous one.
pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    previous_canvas: Canvas,
    quantiser: Quantiser,
    /// The last frame. It is written once its delay is known.
    pending_frame: Option<gif::Frame<'static>>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, size: Size) -> Result<Self> {
        let mut encoder = Encoder::new(out, size.width.try_into()?, size.height.try_into()?, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        // No valid colour has its top byte set, so the whole first frame counts as changed.
        let previous_canvas = Canvas::filled(size, Rgb(u32::MAX));
        Ok(Self { encoder, previous_canvas, quantiser: Quantiser::default(), pending_frame: None })
    }

    pub fn add_frame(&mut self, canvas: &Canvas) -> Result<()> {
        let Some(area) = self.find_changed_area(canvas) else {
            self.extend_delay(FRAME_CENTISECONDS);
            return Ok(());
        };
        let get_changed_pixel = |position: IVec2| {
            Some(canvas[position]).filter(|&pixel| pixel != self.previous_canvas[position])
        };
        let pixels: Vec<Option<Rgb>> = area.positions().map(get_changed_pixel).collect();
        let mut frame = self.encode_frame(&pixels, area.end - area.start);
        (frame.left, frame.top) = (area.start.x as u16, area.start.y as u16);
        (frame.delay, frame.dispose) = (FRAME_CENTISECONDS, DisposalMethod::Keep);
        self.write_pending_frame()?;
        self.pending_frame = Some(frame);
        self.previous_canvas.clone_from(canvas);
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.extend_delay(FINAL_PAUSE_CENTISECONDS);
        self.write_pending_frame()?;
        Ok(self.encoder.into_inner()?.flush()?)
    }

    /// `None` in `pixels` is transparent. Quantises only if there are over `MAX_COLOURS` colours.
    fn encode_frame(&mut self, pixels: &[Option<Rgb>], extent: IVec2) -> gif::Frame<'static> {
        let colours: Vec<Rgb> = pixels.iter().flatten().copied().collect();
        let mut exact_palette = Vec::new();
        let is_exact = colours.chunk_by(Rgb::eq).all(|run| {
            if let Err(index) = exact_palette.binary_search(&run[0]) {
                exact_palette.insert(index, run[0]);
            }
            exact_palette.len() <= MAX_COLOURS
        });
        if !is_exact {
            self.quantiser.build_palette(&colours, MAX_COLOURS);
        }
        let find_index = |colour| {
            if is_exact {
                exact_palette.partition_point(|&other| other < colour) as u8
            } else {
                self.quantiser.get_index(colour) as u8
            }
        };
        let palette = if is_exact { &exact_palette } else { &self.quantiser.palette };
        let transparent_index = palette.len() as u8;
        let to_index = |pixel: &Option<Rgb>| pixel.map_or(transparent_index, find_index);
        let indices: Vec<u8> = pixels.iter().map(to_index).collect();
        let palette: Vec<u8> =
            palette.iter().chain([&Rgb::BLACK]).flat_map(|colour| colour.channels()).collect();
        let (width, height) = (extent.x as u16, extent.y as u16);
        gif::Frame::from_palette_pixels(width, height, indices, palette, Some(transparent_index))
    }

    fn find_changed_area(&self, canvas: &Canvas) -> Option<Rect> {
        let rows = (0..canvas.size().height).filter_map(|y| {
            let pairs = || canvas.row(y).iter().zip(self.previous_canvas.row(y));
            let first = pairs().position(|(new, old)| new != old)?;
            let last = pairs().rposition(|(new, old)| new != old)?;
            Some(Rect::new(ivec2(first as i32, y as i32), ivec2((last + 1 - first) as i32, 1)))
        });
        rows.reduce(|a, b| Rect { start: a.start.min(b.start), end: a.end.max(b.end) })
    }

    fn extend_delay(&mut self, centiseconds: u16) {
        if let Some(frame) = &mut self.pending_frame {
            frame.delay = frame.delay.saturating_add(centiseconds);
        }
    }

    fn write_pending_frame(&mut self) -> Result<()> {
        Ok(self.pending_frame.take().map_or(Ok(()), |frame| self.encoder.write_frame(&frame))?)
    }
}
