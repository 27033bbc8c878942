//! The texel format.

use bytemuck::{Pod, Zeroable};
use raycade_engine::Rgb;

/// A packed texel, `0xAERRGGBB`: 4 bits of opacity (A), 4 of emissive glow (E) and 24 of colour.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Texel(pub(crate) u32);

impl Texel {
    /// A texel with zero opacity. Only sprites use opacity.
    pub const TRANSPARENT: Self = Self(0);
    /// The maximum glow or opacity.
    pub const MAX_LEVEL: u32 = 15;
    pub(crate) const GLOW_SHIFT: u32 = 24;
    pub(crate) const OPACITY_SHIFT: u32 = 28;

    /// An opaque, non-emissive texel.
    pub const fn new(colour: Rgb) -> Self {
        Self::from_parts(colour, 0, Self::MAX_LEVEL)
    }

    /// Sets the glow: the minimum `fraction` of the colour that shows in any light or fog.
    pub fn glowing(self, fraction: f32) -> Self {
        Self::from_parts(self.colour(), quantise_level(fraction), self.opacity())
    }

    /// Sets the opacity to `fraction`, clamped to `0.0..=1.0`.
    pub fn covering(self, fraction: f32) -> Self {
        Self::from_parts(self.colour(), self.glow(), quantise_level(fraction))
    }

    /// The colour under neutral light.
    pub const fn colour(self) -> Rgb {
        Rgb(self.0 & 0xffffff)
    }

    /// The glow, from 0 to [`MAX_LEVEL`](Self::MAX_LEVEL).
    pub const fn glow(self) -> u32 {
        self.0 >> Self::GLOW_SHIFT & Self::MAX_LEVEL
    }

    /// The opacity, from 0 to [`MAX_LEVEL`](Self::MAX_LEVEL).
    pub const fn opacity(self) -> u32 {
        self.0 >> Self::OPACITY_SHIFT
    }

    /// Box filter for mipmaps, weighted by opacity so that transparent texels do not bleed colour.
    #[inline]
    pub(crate) fn average_with(self, other: Self) -> Self {
        let (own_weight, other_weight) = (self.opacity(), other.opacity());
        if own_weight == other_weight {
            // SWAR mean of all fields, rounded up. The mask stops borrows between fields.
            let mean = (self.0 | other.0) - (((self.0 ^ other.0) & 0xeefe_fefe) >> 1);
            return if own_weight == 0 { Self::TRANSPARENT } else { Self(mean) };
        }
        let total = own_weight + other_weight;
        let mean = |a: u32, b: u32| (a * own_weight + b * other_weight + total / 2) / total;
        let mean_channel = |a: u8, b: u8| mean(a.into(), b.into()) as u8;
        let colour = self.colour().zip_channels(other.colour(), mean_channel);
        Self::from_parts(colour, mean(self.glow(), other.glow()), total / 2)
    }

    const fn from_parts(colour: Rgb, glow: u32, opacity: u32) -> Self {
        Self(colour.0 | glow << Self::GLOW_SHIFT | opacity << Self::OPACITY_SHIFT)
    }
}

fn quantise_level(fraction: f32) -> u32 {
    (fraction.clamp(0.0, 1.0) * Texel::MAX_LEVEL as f32 + 0.5) as u32
}
