//! Sprite rasterisation: shades a texel row once, then blends it over each screen row it covers.

use fearless_simd::prelude::*;
use raycade_engine::ivec2;

use super::{Band, PreparedFrame};
use crate::Texel;
use crate::geometry::billboards::Billboard;
use crate::shading::{Channels, FogFactors};
use crate::simd::{
    MAX_LANES, gather_texels, lane_count, load_partial, permute_strip, store_partial,
};
use crate::stepper::{FIXED_ONE, FRACTION_BITS, Stepper};
use crate::texture::mipmap::{MipLayout, TEXTURE_SIDE};

/// One texel row, plus one vector of padding.
type Strip = [u32; TEXTURE_SIDE as usize + MAX_LANES];

#[inline(always)]
pub fn draw_sprite<S: Simd>(
    simd: S,
    frame: &PreparedFrame<'_>,
    sprite: &Billboard,
    band: &mut Band<'_>,
) {
    let rows = sprite.rows.start.max(band.top)..sprite.rows.end.min(band.bottom);
    if rows.is_empty() {
        return;
    }
    let (width, lanes) = (sprite.columns.len() as u32, lane_count::<S>());
    // A minified sprite has fewer pixels than texels, so shade one sample per pixel.
    let (samples, count, pixels) = if sprite.u.step > FIXED_ONE {
        (sprite.u, width.min(TEXTURE_SIDE), Stepper::IDENTITY)
    } else {
        (Stepper::IDENTITY, TEXTURE_SIDE, sprite.u)
    };
    let fog = FogFactors::new(&frame.scene, S::f32s::splat(simd, sprite.depth), 1.0);
    let (mut strip, mut shaded_row, mut visible) = ([0; _], None, 0..0);
    for y in rows {
        let row = sprite.v.value_at(y - sprite.rows.start) >> (FRACTION_BITS + sprite.mip_level);
        if shaded_row.replace(row) != Some(row) {
            let coverage = shade_row(simd, frame, (sprite, fog), row, (samples, count), &mut strip);
            let to_pixel = |texel: u32| {
                let distance = (texel * FIXED_ONE).saturating_sub(pixels.start);
                distance.div_ceil(pixels.step.max(1)).min(width)
            };
            visible = to_pixel(coverage.trailing_zeros())..to_pixel(coverage.bit_width());
        }
        let scanline = &mut band.row_mut(y)[..sprite.columns.end as usize];
        for offset in visible.clone().step_by(lanes) {
            let x = (sprite.columns.start + offset) as usize;
            let wall_depths = S::f32s::from_slice(simd, &frame.columns.depths[x..][..lanes]);
            let source = magnify_strip(simd, &strip, pixels.advance_by(offset));
            let target = load_partial(simd, &scanline[x..]);
            let transmitted = Channels::<S>::unpack(target).scale((source >> 24) + 1).pack();
            let blended = (source & 0xffffff) + transmitted;
            let is_in_front = wall_depths.simd_gt(sprite.depth);
            store_partial::<S>(is_in_front.select(blended, target), &mut scanline[x..]);
        }
    }
}

/// Samples `strip` at the first values of `u`, whose step is at most one texel.
#[inline(always)]
fn magnify_strip<S: Simd>(simd: S, strip: &[u32], u: Stepper) -> S::u32s {
    let offsets = Stepper { start: u.start % FIXED_ONE, ..u }.to_vector(simd) >> FRACTION_BITS;
    permute_strip(simd, strip, (u.start as i32 >> FRACTION_BITS) as u32, offsets)
}

/// Fills `strip` with premultiplied colours, with `255 - alpha` in the top byte. Returns a mask
/// with a bit for each texel whose alpha is nonzero.
#[inline(always)]
fn shade_row<S: Simd>(
    simd: S,
    frame: &PreparedFrame<'_>,
    (sprite, fog): (&Billboard, FogFactors<S>),
    row: u32,
    (samples, count): (Stepper, u32),
    strip: &mut Strip,
) -> u64 {
    let (image, is_emissive) = frame.scene.atlas.get_image(sprite.texture, sprite.phase);
    let (level, lanes) = (sprite.mip_level, lane_count::<S>());
    let first = MipLayout::Isotropic.get_index([level; 2], ivec2(0, row as i32)) as u32;
    let light = fog.attenuate(Channels::splat(simd, sprite.light));
    let mut coverage = 0;
    for (index, output) in (0..count).step_by(lanes).zip(strip.chunks_exact_mut(lanes)) {
        let columns = samples.advance_by(index).to_vector(simd) >> (FRACTION_BITS + level);
        let texels = gather_texels::<S>(image, columns * (TEXTURE_SIDE >> level) + first);
        let opacity: S::u32s = (texels >> Texel::OPACITY_SHIFT) * (255 / Texel::MAX_LEVEL);
        let shaded = fog.shade_texels(texels, light, is_emissive);
        let colours = Channels::<S>::unpack(shaded).scale(opacity + 1).pack();
        (colours | !opacity << 24).store_slice(output);
        coverage |= opacity.simd_gt(0).to_bitmask() << index;
    }
    coverage
}
