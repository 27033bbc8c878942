//! SIMD primitives for the kernels. A vector has the native width: 4, 8 or 16 pixels.

pub mod level;
#[cfg(target_arch = "x86_64")]
mod x86;

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use crate::texture::mipmap::{IMAGE_TEXELS, Image};

/// The widest vector on this architecture, in pixels.
pub const MAX_LANES: usize = if cfg!(target_arch = "x86_64") { 16 } else { 4 };

pub const fn lane_count<S: Simd>() -> usize {
    const { assert!(S::u32s::LEN <= MAX_LANES) };
    S::u32s::LEN
}

/// Loads the start of `values`, which must hold at least one vector.
#[inline(always)]
pub fn load_vector<S: Simd>(simd: S, values: &[u32]) -> S::u32s {
    S::u32s::from_slice(simd, &values[..lane_count::<S>()])
}

/// Stores to the start of `values`, which must hold at least one vector.
#[inline(always)]
pub fn store_vector<S: Simd>(vector: S::u32s, values: &mut [u32]) {
    vector.store_slice(&mut values[..lane_count::<S>()]);
}

/// Converts integers below 2^31 to floats.
#[inline(always)]
pub fn to_f32s<S: Simd>(numbers: S::u32s) -> S::f32s {
    numbers.cast_signed().to_float()
}

/// Truncates floats in `0.0..2^31` to integers.
#[inline(always)]
pub fn to_u32s<S: Simd>(numbers: S::f32s) -> S::u32s {
    numbers.to_int::<S::i32s>().cast_unsigned()
}

/// Copies bits 16 to 23 of each lane to all four of its bytes.
#[inline(always)]
pub fn broadcast_byte_2<S: Simd>(values: S::u32s) -> S::u16s {
    let byte_indices =
        u32x4::from_slice(values.token(), &[0x0202_0202, 0x0606_0606, 0x0a0a_0a0a, 0x0e0e_0e0e]);
    values.swizzle_dyn_within_blocks(S::u32s::block_splat(byte_indices).to_bytes()).bitcast()
}

/// Loads `image[index % IMAGE_TEXELS]` for each lane.
#[inline(always)]
pub fn gather_texels<S: Simd>(image: &Image, indices: S::u32s) -> S::u32s {
    #[cfg(target_arch = "x86_64")]
    if let Some(texels) = x86::try_gather(indices.token(), image, indices) {
        return texels;
    }
    let mut texels = indices;
    for texel in texels.as_mut_slice() {
        *texel = image[*texel as usize % IMAGE_TEXELS];
    }
    texels
}

/// Loads `strip[first + offset]` for each lane. Each offset must be below the lane count. Past the
/// end of `strip`, the result is an arbitrary texel.
#[inline(always)]
pub fn permute_strip<S: Simd>(simd: S, strip: &[u32], first: u32, offsets: S::u32s) -> S::u32s {
    let texels = load_vector(simd, &strip[(first as usize).min(strip.len() - lane_count::<S>())..]);
    #[cfg(target_arch = "x86_64")]
    if let Some(permuted) = x86::try_permute(simd, texels, offsets) {
        return permuted;
    }
    texels.swizzle_dyn((offsets * 0x0404_0404 + 0x0302_0100).to_bytes())
}

/// Transposes a square tile of pixels.
#[inline(always)]
pub fn transpose_tile<S: Simd>(simd: S, tile: &mut [S::u32s; MAX_LANES]) {
    #[cfg(target_arch = "x86_64")]
    if x86::try_transpose(simd, tile) {
        return;
    }
    // Each perfect shuffle moves one bit of the row index into the column index.
    let (half, mut shuffled) = (lane_count::<S>() / 2, [S::u32s::splat(simd, 0); MAX_LANES]);
    for _ in 0..lane_count::<S>().ilog2() {
        for row in 0..half {
            (shuffled[2 * row], shuffled[2 * row + 1]) = tile[row].interleave(tile[row + half]);
        }
        tile[..2 * half].copy_from_slice(&shuffled[..2 * half]);
    }
}

/// Loads the start of `row`, padding with zeros if it is shorter than a vector.
#[inline(always)]
pub fn load_partial<S: Simd>(simd: S, row: &[u32]) -> S::u32s {
    let is_full = row.len() >= lane_count::<S>();
    if is_full { load_vector(simd, row) } else { load_vector(simd, &pad_row(row)) }
}

/// Stores to the start of `row`, dropping the lanes that do not fit.
#[inline(always)]
pub fn store_partial<S: Simd>(pixels: S::u32s, row: &mut [u32]) {
    match row.get_mut(..lane_count::<S>()) {
        Some(lanes) => pixels.store_slice(lanes),
        None => copy_truncated(pixels.to_array().as_ref(), row),
    }
}

#[cold]
fn pad_row(row: &[u32]) -> [u32; MAX_LANES] {
    core::array::from_fn(|lane| row.get(lane).copied().unwrap_or(0))
}

#[cold]
fn copy_truncated(pixels: &[u32], row: &mut [u32]) {
    row.copy_from_slice(&pixels[..row.len()]);
}
