//! Converts raw pointer motion to relative mouse counts.
//!
//! On X11 and Windows, winit passes on the position of an absolute device (a virtual machine's
//! pointer, a remote desktop, a tablet) as if it were a delta, and does not say which it is. The
//! values distinguish them: positions are large and never negative.

use raycade_engine::Vec2;

/// The smallest coordinate that starts absolute tracking, until a relative device has been seen.
const POSITION_THRESHOLD: f32 = 100.0;
/// No mouse moves this far in one report, and no screen is this wide. A coordinate this large is
/// a position in a normalised range, whose maximum is 32,767 or 65,535.
const NORMALISED_THRESHOLD: f32 = 8192.0;
/// Makes a range of 65,535 equal to 4,500 counts, which is one full turn.
const COUNTS_PER_NORMALISED_UNIT: f32 = 4500.0 / 65_535.0;
/// A larger change of position, in counts, is a jump: a lifted pen, or a pointer that re-entered.
const MAX_STEP: f32 = 500.0;

#[derive(Debug, Default)]
pub struct RawMotion {
    /// The last sample, if it was a position.
    position: Option<Vec2>,
    has_relative_device: bool,
    is_normalised: bool,
}

impl RawMotion {
    /// Returns the motion in counts that `sample` represents.
    pub fn convert_sample(&mut self, sample: Vec2) -> Vec2 {
        self.has_relative_device |= sample.min_element() < 0.0;
        if !self.is_position(sample) {
            self.position = None;
            return sample;
        }
        self.is_normalised |= sample.max_element() >= NORMALISED_THRESHOLD;
        let previous = self.position.unwrap_or(sample);
        // winit gives 0 for an axis that an X11 event omits.
        let position = Vec2::select(sample.cmpeq(Vec2::ZERO), previous, sample);
        self.position = Some(position);
        let scale = if self.is_normalised { COUNTS_PER_NORMALISED_UNIT } else { 1.0 };
        let step = (position - previous) * scale;
        if step.length() <= MAX_STEP { step } else { Vec2::ZERO }
    }

    fn is_position(&self, sample: Vec2) -> bool {
        if sample.min_element() < 0.0 {
            false
        } else if self.has_relative_device {
            sample.max_element() >= NORMALISED_THRESHOLD
                || self.position.is_some_and(|last| sample.distance(last) < sample.length())
        } else {
            sample.max_element() >= POSITION_THRESHOLD || self.position.is_some()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn convert_samples<const N: usize>(samples: [[i32; 2]; N]) -> [[i32; 2]; N] {
        let mut motion = RawMotion::default();
        samples.map(|sample| {
            let sample = Vec2::from(sample.map(|value| value as f32));
            motion.convert_sample(sample).round().as_ivec2().into()
        })
    }

    #[test]
    fn relative_motion_is_unchanged_even_when_fast() {
        let samples = [[2, 0], [45, 3], [-1, 0], [300, 20], [900, 60], [910, 60], [-700, -5]];
        assert_eq!(convert_samples(samples), samples);
    }

    #[test]
    fn normalised_positions_become_scaled_differences() {
        let samples = [[32_000, 30_000], [32_000, 30_000], [32_728, 30_000], [32_000, 29_272]];
        assert_eq!(convert_samples(samples), [[0, 0], [0, 0], [50, 0], [-50, -50]]);
    }

    #[test]
    fn pixel_positions_become_differences_even_near_the_origin() {
        let samples = [[120, 90], [60, 40], [5, 4], [9, 0], [9, 6]];
        assert_eq!(convert_samples(samples), [[0, 0], [-60, -50], [-55, -36], [4, 0], [0, 2]]);
    }

    #[test]
    fn a_jump_in_position_is_no_motion() {
        let samples = [[60_000, 30_000], [9_000, 30_000], [9_728, 30_000]];
        assert_eq!(convert_samples(samples), [[0, 0], [0, 0], [50, 0]]);
    }

    #[test]
    fn a_mouse_and_a_tablet_can_alternate() {
        let samples = [[-3, 1], [8_500, 4_000], [7_772, 4_000], [4, 2], [200, 9]];
        assert_eq!(convert_samples(samples), [[-3, 1], [0, 0], [-50, 0], [4, 2], [200, 9]]);
    }
}
