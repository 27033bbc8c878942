//! Linear texture coordinates in 16.16 fixed point.

use fearless_simd::prelude::*;

use crate::simd::load_vector;

pub const FRACTION_BITS: u32 = 16;
/// One texel.
pub const FIXED_ONE: u32 = 1 << FRACTION_BITS;

/// A 16.16 texture coordinate as a linear function of an index: `start + index * step`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stepper {
    pub start: u32,
    pub step: u32,
}

impl Stepper {
    /// One texel per pixel.
    pub const IDENTITY: Self = Self { start: 0, step: FIXED_ONE };

    /// Converts from floats, clamping so that the first `count` values stay below `end` texels.
    #[inline(always)]
    pub fn new_clamped(start: f32, step: f32, count: u32, end: u32) -> Self {
        let last = end * FIXED_ONE - 1;
        let start = ((start * FIXED_ONE as f32) as u32).min(last);
        let step = (step * FIXED_ONE as f32 + 0.5) as u32;
        let steps = count.saturating_sub(1);
        let overshoots = step as u64 * steps as u64 > (last - start) as u64;
        Self { start, step: if overshoots { (last - start) / steps } else { step } }
    }

    #[inline(always)]
    pub const fn value_at(self, index: u32) -> u32 {
        self.start.wrapping_add(index.wrapping_mul(self.step))
    }

    /// The stepper whose value at 0 is this one's value at `index`.
    #[inline(always)]
    pub const fn advance_by(self, index: u32) -> Self {
        Self { start: self.value_at(index), ..self }
    }

    /// The values at indices 0, 1, 2 and so on, one per lane.
    #[inline(always)]
    pub fn to_vector<S: Simd>(self, simd: S) -> S::u32s {
        const LANE_INDICES: &[u32] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        load_vector(simd, LANE_INDICES) * self.step + self.start
    }
}
