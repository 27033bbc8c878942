//! The error bounds of lossy encoding.

/// The mean squared error per channel at a PSNR of 40 dB.
const DEFAULT_MSE: f32 = 6.5;
/// The squared error that is accepted to save one byte.
const DEFAULT_LAMBDA: f32 = 6.0;
/// The maximum RGB distance between a pixel and its target.
const DEFAULT_MAX_DISTANCE: f32 = 14.0;

/// The maximum error of a frame, as a multiple of the default.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Tolerance(f32);

impl Tolerance {
    /// Lossless.
    pub const EXACT: Self = Self(0.0);
    /// A PSNR of at least 40 dB.
    pub const DEFAULT: Self = Self(1.0);
    /// A PSNR of at least 32 dB.
    pub const MAX: Self = Self(6.3);

    /// Multiplies by `factor`, and clamps to `min..=max`.
    pub(crate) fn scale_within(self, factor: f32, [min, max]: [Self; 2]) -> Self {
        Self((self.0 * factor).clamp(min.0, max.0))
    }

    /// The maximum sum of squared errors over `pixel_count` pixels.
    pub(crate) fn max_total_error(self, pixel_count: usize) -> f32 {
        DEFAULT_MSE * self.0 * 3.0 * pixel_count as f32
    }

    /// The maximum squared error of one pixel.
    pub(crate) fn max_pixel_error(self) -> u32 {
        (DEFAULT_MAX_DISTANCE * DEFAULT_MAX_DISTANCE * self.0) as u32
    }

    /// The squared error that is accepted to save one byte. A frame's error grows more slowly than
    /// lambda, so lambda must grow faster than the tolerance.
    pub(crate) fn lambda(self) -> f32 {
        DEFAULT_LAMBDA * self.0 * libm::sqrtf(self.0)
    }
}
