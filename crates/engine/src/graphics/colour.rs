//! Colours and their arithmetic.

use bytemuck::{Pod, Zeroable};

/// A colour as `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rgb(pub u32);

impl Rgb {
    /// All channels at 0.
    pub const BLACK: Self = Self(0);
    /// All channels at 255.
    pub const WHITE: Self = Self(0xffffff);

    /// Creates a colour from its channels.
    pub const fn new([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Returns the red, green and blue channels.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Combines each channel with the same channel of `other`.
    pub fn zip_channels(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        let (left, right) = (self.channels(), other.channels());
        Self::new(core::array::from_fn(|channel| combine(left[channel], right[channel])))
    }

    /// Interpolates linearly, from `self` at a `fraction` of 0 to `other` at 1.
    #[inline]
    pub fn mix(self, other: Self, fraction: f32) -> Self {
        other.blend_over(fraction)(self)
    }

    /// Returns a function that blends this colour over another, with an `opacity` from 0 to 1.
    #[inline]
    pub(crate) fn blend_over(self, opacity: f32) -> impl Fn(Self) -> Self {
        // Red and blue lie far enough apart to share one multiplication.
        const RED_BLUE: u32 = 0xff00ff;
        const GREEN: u32 = 0x00ff00;
        let fraction = (opacity.clamp(0.0, 1.0) * 256.0) as u32;
        let (red_blue, green) = ((self.0 & RED_BLUE) * fraction, (self.0 & GREEN) * fraction);
        let remainder = 256 - fraction;
        #[inline(always)]
        move |background| {
            let red_blue = (background.0 & RED_BLUE) * remainder + red_blue;
            let green = (background.0 & GREEN) * remainder + green;
            Self(red_blue >> 8 & RED_BLUE | green >> 8 & GREEN)
        }
    }

    /// Multiplies each channel by `factor`, saturating at 255.
    #[inline]
    pub fn scale(self, factor: f32) -> Self {
        Self::new(self.channels().map(|level| (level as f32 * factor) as u8))
    }

    /// Returns the Rec. 601 luma, from 0 to 255.
    pub const fn luma(self) -> u8 {
        let [red, green, blue] = self.channels();
        ((77 * red as u32 + 150 * green as u32 + 29 * blue as u32) >> 8) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mix_reaches_both_ends_exactly() {
        let (from, to) = (Rgb(0x10ff33), Rgb(0xfe0080));
        assert_eq!(
            [-1.0, 0.0, 1.0, 2.0].map(|fraction| from.mix(to, fraction)),
            [from, from, to, to]
        );
    }

    #[test]
    fn a_saturated_channel_does_not_overflow_into_the_next() {
        assert_eq!(Rgb(0x00f010).scale(2.0), Rgb(0x00ff20));
    }
}
