//! Mipmap storage, generation and level selection.

use fearless_simd::prelude::*;
use raycade_engine::IVec2;

use super::texel::Texel;

/// The width and height of every texture, in texels. One texture covers one cell.
pub const TEXTURE_SIDE: u32 = 1 << MAX_MIP_LEVEL;
/// The mip level at which a texture is a single texel.
pub const MAX_MIP_LEVEL: u32 = 6;
/// All the mip levels of one axis, concatenated, fit in this many texels.
pub const MIP_CHAIN_SIDE: u32 = 2 * TEXTURE_SIDE;
/// The length of an [`Image`]. A power of two, so that a mask can replace a bounds check.
pub const IMAGE_TEXELS: usize = (MIP_CHAIN_SIDE * TEXTURE_SIDE) as usize;

/// The mip chain of one frame in the [`MipLayout::Isotropic`] layout.
pub type Image = [u32; IMAGE_TEXELS];

/// Which mip levels are stored. Each is column-major, and the full-size level comes first.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum MipLayout {
    /// Both axes halve together, for floors, ceilings and sprites.
    Isotropic,
    /// The axes halve independently (a ripmap), so an oblique wall stays sharp vertically.
    Anisotropic,
}

impl MipLayout {
    pub const fn texel_count(self) -> usize {
        IMAGE_TEXELS << self as u32
    }

    /// The index of a texel. The row stride is 1 and the column stride `TEXTURE_SIDE >> level_v`.
    #[inline]
    pub const fn get_index(self, [level_u, level_v]: [u32; 2], position: IVec2) -> usize {
        let column = match self {
            Self::Isotropic => position.x as u32,
            Self::Anisotropic => MIP_CHAIN_SIDE - (MIP_CHAIN_SIDE >> level_u) + position.x as u32,
        };
        self.texel_count() - (self.texel_count() >> level_v)
            + (column * (TEXTURE_SIDE >> level_v) + position.y as u32) as usize
    }

    /// Computes all other levels of `texels` from the full-size level.
    pub fn generate_mipmaps(self, texels: &mut [u32]) {
        // Writes `count` texels at `target`, each the mean of two `stride` apart at `source`.
        let mut downsample = |source: usize, target: usize, count: usize, stride: usize| {
            for index in 0..count {
                let first = source + index + index / stride * stride;
                texels[target + index] =
                    Texel(texels[first]).average_with(Texel(texels[first + stride])).0;
            }
        };
        let side = TEXTURE_SIDE as usize;
        if self == Self::Anisotropic {
            // Each level directly follows its parent, so one pass for each axis makes them all.
            downsample(0, side * side, side * side - side, side);
            downsample(0, IMAGE_TEXELS, IMAGE_TEXELS - 2 * side, 1);
            return;
        }
        for level in 0..MAX_MIP_LEVEL {
            let offset_of = |level| self.get_index([level; 2], IVec2::ZERO);
            let (source, target, side) = (offset_of(level), offset_of(level + 1), side >> level);
            downsample(source, target, side * side / 2, side);
            downsample(target, target, side * side / 4, 1);
        }
    }
}

/// The mip level that scales `texels_per_pixel`, measured at level 0, into 0.75 to 1.5.
#[inline]
pub fn select_mip_level(texels_per_pixel: f32) -> u32 {
    ((texels_per_pixel * (4.0 / 3.0)) as u32 | 1).ilog2().min(MAX_MIP_LEVEL)
}

/// [`select_mip_level`] for each lane, and the scale factor `2^-level`.
#[inline(always)]
pub fn select_mip_levels<S: Simd>(texels_per_pixel: S::f32s) -> (S::u32s, S::f32s) {
    // A float's exponent field is the floor of its base-2 logarithm.
    let (one, exponent_shift) = (1f32.to_bits(), f32::MANTISSA_DIGITS - 1);
    let footprint = (texels_per_pixel * (4.0 / 3.0)).max(1.0).min(TEXTURE_SIDE as f32);
    let level = (footprint.bitcast::<S::u32s>() - one) >> exponent_shift;
    (level, (S::u32s::splat(level.token(), one) - (level << exponent_shift)).bitcast())
}
