//! Lowers the resolution of bitmap output until the terminal sustains the frame rate.

use std::time::Duration;

use raycade_engine::Size;

/// The maximum initial number of pixels in a frame.
const MAX_PIXELS: usize = 520_000;
/// With fewer pixels across a cell, a bitmap is no better than half blocks.
const MIN_GLYPH_WIDTH: u32 = 2;
const SAMPLE_DURATION: Duration = Duration::from_secs(1);
/// Below this frame rate, the resolution is lowered.
const TARGET_FPS: f32 = 24.0;
/// Below this frame rate, a lower resolution would not be enough, so output falls back to blocks.
const MIN_FPS: f32 = 6.0;

#[derive(Debug, Default)]
pub struct AdaptiveResolution {
    /// The number of samples that were too slow, each of which adds 1 to the downscale factor.
    extra_downscale: u32,
    /// The start time of the current sample, and the number of frames sent since.
    sample: Option<(Duration, u32)>,
}

impl AdaptiveResolution {
    /// Returns the width of a frame pixel in screen pixels, or `None` to fall back to blocks, which
    /// never happens if `is_forced`.
    pub fn get_downscale(&self, cells: Size, cell_size: Size, is_forced: bool) -> Option<u32> {
        let max = (cell_size.width / MIN_GLYPH_WIDTH).max(1);
        let screen_pixels = cells.area() * cell_size.area();
        let fits = |&factor: &u32| screen_pixels / (factor * factor) as usize <= MAX_PIXELS;
        let target = (1..max).find(fits).unwrap_or(max).saturating_add(self.extra_downscale);
        (is_forced || target <= max).then_some(target.min(max))
    }

    /// Records a frame that was due during animation. Returns whether to lower the resolution.
    pub fn record_frame(&mut self, now: Duration, period: Duration, is_sent: bool) -> bool {
        let (start, frames) = self.sample.get_or_insert((now, 0));
        *frames += u32::from(is_sent);
        let elapsed = now.saturating_sub(*start);
        if elapsed < SAMPLE_DURATION {
            return false;
        }
        // A low frame rate limit scales both thresholds, so that half of the limit is enough.
        let threshold_scale = (0.5 / period.as_secs_f32() / TARGET_FPS).min(1.0);
        let fps = *frames as f32 / elapsed.as_secs_f32() / threshold_scale;
        if fps < MIN_FPS {
            self.extra_downscale = u32::MAX;
        } else if fps < TARGET_FPS {
            self.extra_downscale = self.extra_downscale.saturating_add(1);
        }
        self.sample = None;
        fps < TARGET_FPS
    }

    /// Call it while the image is static, since few frames then do not mean a slow terminal.
    pub fn discard_sample(&mut self) {
        self.sample = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the downscale after each of five seconds, with one frame in `send_interval` sent.
    fn simulate_downscales(send_interval: u32, is_forced: bool) -> Vec<Option<u32>> {
        let (mut resolution, period) = (AdaptiveResolution::default(), Duration::from_secs(1) / 60);
        let seconds = (0..5).map(|second| {
            for frame in 0..63 {
                resolution.record_frame(
                    period * (63 * second + frame),
                    period,
                    frame % send_interval == 0,
                );
            }
            resolution.get_downscale(Size::new(80, 24), Size::new(9, 19), is_forced)
        });
        seconds.collect()
    }

    #[test]
    fn resolution_drops_until_the_terminal_keeps_up_and_then_falls_back_to_blocks() {
        assert_eq!(simulate_downscales(2, false), [Some(1); 5]);
        assert_eq!(simulate_downscales(4, false), [Some(2), Some(3), Some(4), None, None]);
        assert_eq!(
            (simulate_downscales(30, false)[0], simulate_downscales(30, true)[0]),
            (None, Some(4))
        );
    }
}
