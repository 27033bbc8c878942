//! AVX2 and AVX-512 fast paths. Each `try_` function does nothing at other SIMD levels.

use core::arch::x86_64::{
    __m256i, __m512i, _mm256_permute2x128_si256, _mm256_permutevar8x32_epi32,
    _mm256_unpackhi_epi32, _mm256_unpacklo_epi32, _mm512_and_si512, _mm512_i32gather_epi32,
    _mm512_permutexvar_epi32, _mm512_set1_epi32,
};

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u32x16};

use super::{MAX_LANES, lane_count, load_vector};
use crate::texture::mipmap::{IMAGE_TEXELS, Image};

/// Converts between vector types with the same lane count.
#[inline(always)]
fn cast_vector<S: Simd, V: SimdBase<S, Element = u32>>(
    simd: S,
    lanes: &impl SimdBase<S, Element = u32>,
) -> V {
    V::from_slice(simd, lanes.as_slice())
}

#[inline(always)]
pub fn try_permute<S: Simd>(simd: S, texels: S::u32s, offsets: S::u32s) -> Option<S::u32s> {
    if lane_count::<S>() == 16 {
        let raw = |lanes| cast_vector::<S, u32x16<S>>(simd, lanes).into();
        let permuted: u32x16<S> =
            permute_16(simd.level().as_avx512()?, raw(&texels), raw(&offsets)).simd_into(simd);
        Some(load_vector(simd, permuted.as_slice()))
    } else {
        let avx2 = simd.level().as_avx2()?;
        let raw = |lanes| cast_vector::<S, u32x8<S>>(simd, lanes).into();
        let permuted: u32x8<S> = permute_8(avx2, raw(&texels), raw(&offsets)).simd_into(simd);
        Some(load_vector(simd, permuted.as_slice()))
    }
}

/// AVX-512 only: with 8 lanes a hardware gather is no faster than scalar loads.
#[inline(always)]
pub fn try_gather<S: Simd>(simd: S, image: &Image, indices: S::u32s) -> Option<S::u32s> {
    let avx512 = simd.level().as_avx512()?;
    let indices = cast_vector::<S, u32x16<S>>(simd, &indices);
    let texels: u32x16<S> = gather_16(avx512, image, indices.into()).simd_into(simd);
    Some(cast_vector(simd, &texels))
}

/// AVX2 only: the portable interleave is slow across its two 128-bit halves.
#[inline(always)]
pub fn try_transpose<S: Simd>(simd: S, tile: &mut [S::u32s; MAX_LANES]) -> bool {
    let (Some(avx2), 8) = (simd.level().as_avx2(), lane_count::<S>()) else {
        return false;
    };
    let mut raw = [u32x8::splat(simd, 0).into(); 8];
    for lane in 0..8 {
        raw[lane] = cast_vector::<S, u32x8<S>>(simd, &tile[lane]).into();
    }
    raw = transpose_8(avx2, raw);
    for lane in 0..8 {
        tile[lane] = cast_vector(simd, &u32x8::simd_from(simd, raw[lane]));
    }
    true
}

fearless_simd::kernel!(
    #[inline(always)]
    fn permute_16(avx512: Avx512, texels: __m512i, offsets: __m512i) -> __m512i {
        _mm512_permutexvar_epi32(offsets, texels)
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn permute_8(avx2: Avx2, texels: __m256i, offsets: __m256i) -> __m256i {
        _mm256_permutevar8x32_epi32(texels, offsets)
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn transpose_8(avx2: Avx2, vectors: [__m256i; 8]) -> [__m256i; 8] {
        let zip = |a, b| (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
        let within_halves = |four: &[__m256i]| {
            let (even, odd) = (zip(four[0], four[2]), zip(four[1], four[3]));
            let (top, bottom) = (zip(even.0, odd.0), zip(even.1, odd.1));
            [top.0, top.1, bottom.0, bottom.1]
        };
        let (left, right) = (within_halves(&vectors[..4]), within_halves(&vectors[4..]));
        let mut rows = vectors;
        for row in 0..4 {
            rows[row] = _mm256_permute2x128_si256::<0x20>(left[row], right[row]);
            rows[row + 4] = _mm256_permute2x128_si256::<0x31>(left[row], right[row]);
        }
        rows
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    #[expect(unsafe_code, reason = "a gather takes a pointer")]
    fn gather_16(avx512: Avx512, image: &Image, indices: __m512i) -> __m512i {
        let masked = _mm512_and_si512(indices, _mm512_set1_epi32(IMAGE_TEXELS as i32 - 1));
        // SAFETY: the mask keeps each index inside the image, whose length is a power of two.
        unsafe { _mm512_i32gather_epi32::<4>(masked, image.as_ptr().cast()) }
    }
);
