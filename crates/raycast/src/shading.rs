//! Lighting, fog and glow, in fixed point. For each colour channel:
//!
//! ```text
//! visibility = clamp(1 - depth / fog.range, 0, 1)^2
//! pixel = texel * max(light * visibility * brightness, glow) + fog * (1 - visibility) * brightness
//! ```
//!
//! The square hides the end of the fog's range. A tint multiplies `brightness` by `1 - opacity`,
//! and adds `colour * opacity`.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;
use raycade_engine::Rgb;

use crate::simd::to_u32s;
use crate::{Scene, Texel};

/// Light values are in 1.7 fixed point, so neutral light is 128.
const LIGHT_BITS: u32 = 7;
/// Multiplying by this copies a 16-bit value into both halves of a 32-bit lane.
const BOTH_HALVES: u32 = 0x0001_0001;

/// A vector of colours, widened to 16 bits a channel so that products do not overflow.
#[derive(Clone, Copy)]
pub struct Channels<S: Simd> {
    red_blue: S::u16s,
    /// Green, interleaved with the top byte.
    green: S::u16s,
}

impl<S: Simd> Channels<S> {
    #[inline(always)]
    pub fn unpack(colours: S::u32s) -> Self {
        let pairs: S::u16s = colours.bitcast();
        Self { red_blue: pairs & 0xff, green: pairs >> 8 }
    }

    #[inline(always)]
    pub fn splat(simd: S, colour: Rgb) -> Self {
        Self::unpack(S::u32s::splat(simd, colour.0))
    }

    /// Packs to `0x00RRGGBB`. No channel may exceed 255.
    #[inline(always)]
    pub fn pack(self) -> S::u32s {
        (self.red_blue | self.green << 8).bitcast::<S::u32s>() & 0xffffff
    }

    /// Multiplies each colour by its weight, in 8.8 fixed point from 0 to 1.
    #[inline(always)]
    pub fn scale(self, weights: S::u32s) -> Self {
        let weights: S::u16s = (weights * BOTH_HALVES).bitcast();
        Self { red_blue: (self.red_blue * weights) >> 8, green: (self.green * weights) >> 8 }
    }

    /// Interpolates towards `other`. `weights` are in 8.8 fixed point, from 0 to 1.
    #[inline(always)]
    pub fn lerp(self, other: Self, weights: S::u32s) -> Self {
        // The difference may wrap, but the final sum is in range.
        let weights: S::u16s = (weights * BOTH_HALVES).bitcast();
        Self {
            red_blue: ((self.red_blue << 8) + (other.red_blue - self.red_blue) * weights) >> 8,
            green: ((self.green << 8) + (other.green - self.green) * weights) >> 8,
        }
    }
}

/// The light over one cell: `a + (b - a) u + (c - a) v + (a - b - c + d) u v` for corners a to d.
pub struct BilinearLight<S: Simd> {
    /// The coefficients of 1, u, v and uv, for each field of [`Channels`].
    coefficients: [[S::u16s; 4]; 2],
    /// `None` if the fog is premultiplied into the corner lights, which is faster.
    per_sample_fog: Option<FogFactors<S>>,
}

impl<S: Simd> BilinearLight<S> {
    /// `corners` are the north-west, north-east, south-west and south-east lights.
    #[inline(always)]
    pub fn new(fog: FogFactors<S>, corners: [Rgb; 4]) -> Self {
        let simd = fog.inscatter.token();
        let corners = S::u32s::block_splat(u32x4::from_slice(simd, bytemuck::cast_slice(&corners)));
        // A gain above 1 may saturate one corner, and premultiplying would darken the interior.
        let per_sample_fog = (fog.gain[0] > BOTH_HALVES << LIGHT_BITS).then_some(fog);
        let lights = match per_sample_fog {
            Some(_) => corners,
            None => fog.attenuate(Channels::unpack(corners)).pack(),
        };
        let (a, b) = (Channels::splat(simd, Rgb(lights[0])), Channels::splat(simd, Rgb(lights[1])));
        let (c, d) = (Channels::splat(simd, Rgb(lights[2])), Channels::splat(simd, Rgb(lights[3])));
        let red_blue = Self::get_coefficients([a.red_blue, b.red_blue, c.red_blue, d.red_blue]);
        let green = Self::get_coefficients([a.green, b.green, c.green, d.green]);
        Self { coefficients: [red_blue, green], per_sample_fog }
    }

    #[inline(always)]
    fn get_coefficients([a, b, c, d]: [S::u16s; 4]) -> [S::u16s; 4] {
        [a << 8, b - a, c - a, (d - c) - (b - a)]
    }

    /// The attenuated light at `u` and `v`, each in 0.8 fixed point in both halves of its lane.
    #[inline(always)]
    pub fn sample(&self, u: S::u16s, v: S::u16s) -> Channels<S> {
        // A term may wrap, but the sum is in range.
        let (uv, [r, g]) = ((u * v) >> 8, &self.coefficients);
        let light = Channels {
            red_blue: (r[0] + r[1] * u + r[2] * v + r[3] * uv) >> 8,
            green: (g[0] + g[1] * u + g[2] * v + g[3] * uv) >> 8,
        };
        match self.per_sample_fog {
            Some(fog) => fog.attenuate(light),
            None => light,
        }
    }
}

/// The fog terms of the shading formula, for a vector of depths.
#[derive(Clone, Copy)]
pub struct FogFactors<S: Simd> {
    /// The light multiplier, from 0 to 2 with 7 fraction bits, times [`BOTH_HALVES`].
    gain: S::u32s,
    /// The additive fog and tint colour, as `0x00RRGGBB`.
    pub inscatter: S::u32s,
}

impl<S: Simd> FogFactors<S> {
    /// The factors at `depths`, in cells. `exposure` is an extra light multiplier for the surface.
    #[inline(always)]
    pub fn new(scene: &Scene<'_>, depths: S::f32s, exposure: f32) -> Self {
        let ((tint, opacity), fog) = (scene.tint, scene.fog);
        let remaining = (depths * (-1.0 / fog.range) + 1.0).max(0.0).min(1.0);
        let (visibility, brightness) = (remaining * remaining, scene.brightness * (1.0 - opacity));
        let gain = (visibility * (exposure * brightness)).min(2.0) * (1 << LIGHT_BITS) as f32;
        let mut inscatter = S::u32s::splat(depths.token(), 0);
        for (fog, tint) in fog.colour.channels().into_iter().zip(tint.channels()) {
            let level =
                (visibility - 1.0) * (f32::from(fog) * -brightness) + f32::from(tint) * opacity;
            inscatter = inscatter << 8 | to_u32s::<S>(level.min(255.0));
        }
        Self { gain: to_u32s::<S>(gain + 0.5) * BOTH_HALVES, inscatter }
    }

    /// Copies the factors of `lane` to every lane.
    #[inline(always)]
    pub fn broadcast_lane(&self, lane: usize) -> Self {
        let (simd, gain, inscatter) = (self.gain.token(), self.gain[lane], self.inscatter[lane]);
        Self { gain: S::u32s::splat(simd, gain), inscatter: S::u32s::splat(simd, inscatter) }
    }

    /// Multiplies `light` by the gain, saturating at 255.
    #[inline(always)]
    pub fn attenuate(self, light: Channels<S>) -> Channels<S> {
        let gain: S::u16s = self.gain.bitcast();
        Channels {
            red_blue: ((light.red_blue * gain) >> LIGHT_BITS).min(255),
            green: ((light.green * gain) >> LIGHT_BITS).min(255),
        }
    }

    /// Shades `texels` with attenuated `light`. The glow term is skipped unless `is_emissive`.
    #[inline(always)]
    pub fn shade_texels(
        self,
        texels: S::u32s,
        mut light: Channels<S>,
        is_emissive: bool,
    ) -> S::u32s {
        if is_emissive {
            // Expand 4-bit glow to a light value in 0..=127.
            let glow = (texels >> Texel::GLOW_SHIFT & Texel::MAX_LEVEL) * (17 * BOTH_HALVES);
            let glow = glow.bitcast::<S::u16s>() >> 1;
            light = Channels { red_blue: light.red_blue.max(glow), green: light.green.max(glow) };
        }
        // Doubling each 9.7 product saturates it and moves the colour to the top byte.
        let texels = Channels::<S>::unpack(texels);
        let (red_blue, green) = (texels.red_blue * light.red_blue, texels.green * light.green);
        let red_blue: S::u32s = (red_blue.saturating_add(red_blue) >> 8).bitcast();
        let lit = red_blue | green.saturating_add(green).bitcast::<S::u32s>() & 0xff00;
        lit.to_bytes().saturating_add(self.inscatter.to_bytes()).bitcast()
    }
}
