//! Wall rasterisation: builds a square tile with one vector per column, then transposes it.

use fearless_simd::prelude::*;

use super::Band;
use crate::geometry::columns::WallColumns;
use crate::simd::{
    MAX_LANES, lane_count, load_partial, load_vector, permute_strip, store_partial, store_vector,
    transpose_tile,
};
use crate::stepper::{FIXED_ONE, FRACTION_BITS, Stepper};

#[inline(always)]
pub fn draw_walls<S: Simd>(simd: S, columns: &WallColumns, band: &mut Band<'_>) {
    let (top, bottom, width, lanes) = (band.top, band.bottom, band.width, lane_count::<S>());
    let strips = &columns.texels[..];
    assert!(strips.len() >= lanes, "hoists the bounds check out of the column loop");
    // Declared outside the loop, because wasm would zero it for every group.
    let mut tile = [S::u32s::splat(simd, 0); MAX_LANES];
    for (x, group) in (0..).step_by(lanes).zip(&columns.groups) {
        if bottom <= group.any_wall.0 || top >= group.any_wall.1 {
            continue;
        }
        let steps = &columns.v_steps[x..][..lanes];
        let starts = load_vector(simd, &columns.v_starts[x..]) + load_vector(simd, steps) * top;
        let integer_parts = (starts.cast_signed() >> FRACTION_BITS).cast_unsigned();
        let first_texels = load_vector(simd, &columns.strip_offsets[x..]) + integer_parts;
        let starts = starts & (FIXED_ONE - 1);
        for (lane, column) in tile[..lanes].iter_mut().enumerate() {
            let v = Stepper { start: starts[lane], step: steps[lane] }.to_vector(simd);
            *column = permute_strip(simd, strips, first_texels[lane], v >> FRACTION_BITS);
        }
        // A minified column spans more texels than one vector holds, so it needs a second permute.
        if group.is_minified {
            for (lane, column) in tile[..lanes].iter_mut().enumerate() {
                let v = Stepper { start: starts[lane], step: steps[lane] }.to_vector(simd);
                let offsets = v >> FRACTION_BITS;
                let next = first_texels[lane].wrapping_add(lanes as u32);
                let second_half = permute_strip(simd, strips, next, offsets - lanes as u32);
                *column = offsets.cast_signed().simd_lt(lanes as i32).select(*column, second_half);
            }
        }
        transpose_tile(simd, &mut tile);

        let is_full_tile = x + lanes <= width && bottom - top == lanes as u32;
        if is_full_tile && top >= group.all_wall.0 && bottom <= group.all_wall.1 {
            for (row, &pixels) in tile[..lanes].iter().enumerate() {
                store_vector::<S>(pixels, &mut band.pixels[row * width + x..]);
            }
        } else {
            let tops = load_vector(simd, &columns.tops[x..]);
            let bottoms = load_vector(simd, &columns.bottoms[x..]);
            for (y, &pixels) in (top..bottom).zip(&tile) {
                let row = &mut band.row_mut(y)[x..];
                let is_wall = tops.simd_le(y) & bottoms.simd_gt(y);
                store_partial::<S>(is_wall.select(pixels, load_partial(simd, row)), row);
            }
        }
    }
}
