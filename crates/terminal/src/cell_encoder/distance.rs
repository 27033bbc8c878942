//! Colour distances in SIMD. The baseline instruction set suffices, so there is no dispatch cost.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x8, u8x16, u16x8, u32x4};
use raycade_engine::Rgb;

const MAX_RUN_LENGTH: usize = 8;

/// Returns the squared RGB distance between each colour in `actual` and its match in `target`.
#[inline]
pub fn squared_errors(actual: [Rgb; 4], target: [Rgb; 4]) -> [u32; 4] {
    dispatch!(Level::baseline(), simd => {
        squared_distances(to_vector(simd, &actual), to_vector(simd, &target)).into()
    })
}

/// Returns the mean of the leading pixels of `row` that are within the squared distance `threshold`
/// of the first.
#[inline]
pub fn average_run(row: &[Rgb], threshold: u32) -> Rgb {
    let padded = || core::array::from_fn(|index| row.get(index).copied().unwrap_or_default());
    let run: [Rgb; MAX_RUN_LENGTH] = row.first_chunk().copied().unwrap_or_else(padded);
    dispatch!(Level::baseline(), simd => {
        let first = u32x4::splat(simd, run[0].0);
        let halves = [to_vector(simd, &run[..4]), to_vector(simd, &run[4..])];
        let exceeds = halves.map(|half| {
            squared_distances(half, first).cast_signed().simd_gt(threshold as i32).to_bitmask()
        });
        let row_end = 1 << row.len().min(MAX_RUN_LENGTH);
        let count = (exceeds[0] | exceeds[1] << 4 | row_end).trailing_zeros();
        let lanes = u32x4::from_slice(simd, &[0, 1, 2, 3]).cast_signed();
        let [low, high]: [u16x8<_>; 2] = [0, 1].map(|half| {
            let is_in_run = lanes.simd_lt(count as i32 - 4 * half as i32);
            is_in_run.select(halves[half], u32x4::splat(simd, 0)).bitcast()
        });
        let sums = [(low & 0xff) + (high & 0xff), (low >> 8) + (high >> 8)];
        let [red_blue, green] = sums.map(|sums| sums.bitcast::<u32x4<_>>().reduce_sum());
        let totals = [red_blue >> 16, green, red_blue & 0xffff];
        Rgb::new(totals.map(|sum| ((sum + count / 2) / count) as u8))
    })
}

#[inline]
fn to_vector<S: Simd>(simd: S, colours: &[Rgb]) -> u32x4<S> {
    u32x4::from_fn(simd, |lane| colours[lane].0)
}

#[inline]
fn squared_distances<S: Simd>(a: u32x4<S>, b: u32x4<S>) -> u32x4<S> {
    let (a, b): (u8x16<S>, u8x16<S>) = (a.to_bytes(), b.to_bytes());
    let differences: u16x8<S> = (a.max(b) - a.min(b)).bitcast();
    let (red_blue, green): (i16x8<S>, i16x8<S>) =
        ((differences & 0xff).cast_signed(), (differences >> 8).cast_signed());
    (red_blue.pairwise_dot_product(red_blue) + green.pairwise_dot_product(green)).cast_unsigned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_channel_counts_by_its_square() {
        let actual = [0xffffff, 0x030000, 0x000400, 0x010203].map(Rgb);
        assert_eq!(
            squared_errors(actual, [0, 0, 0x000005, 0x010203].map(Rgb)),
            [3 * 255 * 255, 9, 41, 0]
        );
    }

    #[test]
    fn a_run_ends_at_the_first_pixel_over_the_threshold_or_at_the_end_of_its_row() {
        let row = [2, 4, 4, 4, 6, 90, 2, 2, 2].map(|level| Rgb(level * 0x010101));
        assert_eq!(
            [&row[..], &row[..2], &row[5..]].map(|row| average_run(row, 48).0),
            [0x040404, 0x030303, 0x5a5a5a]
        );
    }
}
