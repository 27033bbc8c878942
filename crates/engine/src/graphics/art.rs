//! Noise and patterns for procedural textures. Each tiles with a period of [`TILE_SIZE`] texels.

use glam::{FloatExt, IVec2, Vec2, ivec2, vec2};

use crate::{Rgb, Size};

/// The period of every pattern, in texels.
pub const TILE_SIZE: i32 = 64;

/// Returns white noise from -1 to 1. Each `salt` gives an independent field.
pub fn hash_noise(position: IVec2, salt: u32) -> f32 {
    let mut bits = (position.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (position.y as u32).wrapping_mul(0x85eb_ca77);
    bits = bits.wrapping_add(salt.wrapping_mul(0x27d4_eb2f));
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// Returns smooth noise from -1 to 1, on a lattice of `grain` texels that divides [`TILE_SIZE`].
pub fn value_noise(position: IVec2, grain: IVec2, salt: u32) -> f32 {
    // A divisor of `TILE_SIZE` is a power of two, so shifts and masks replace division.
    let bits = grain.map(|side| side.trailing_zeros() as i32);
    let (cell, mask) = (position >> bits, IVec2::splat(TILE_SIZE - 1) >> bits);
    let fraction = (position - cell * grain).as_vec2() / grain.as_vec2();
    let fraction = fraction.smoothstep(Vec2::ZERO, Vec2::ONE);
    let corner = |x, y| hash_noise((cell + ivec2(x, y)) & mask, salt);
    let row = |y| corner(0, y).lerp_monotonic(corner(1, y), fraction.x);
    row(0).lerp_monotonic(row(1), fraction.y)
}

/// Returns three octaves of [`value_noise`], from -1 to 1.
pub fn mottle(position: IVec2, salt: u32) -> f32 {
    let octave = |grain| value_noise(position, IVec2::splat(grain), salt);
    octave(16) * 0.5 + octave(8) * 0.3 + octave(2) * 0.2
}

/// Interpolates between evenly spaced `stops`, at a `fraction` from 0 to 1.
pub fn sample_gradient(stops: &[Rgb], fraction: f32) -> Rgb {
    let position = fraction.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let index = (position as usize).min(stops.len() - 2);
    stops[index].mix(stops[index + 1], position - index as f32)
}

/// Returns a smoothed triangle wave from 0 to 1 and back, with a period of 1.
pub fn pulse_wave(phase: f32) -> f32 {
    let rise = 1.0 - (2.0 * phase.fract_gl() - 1.0).abs();
    rise.smoothstep(0.0, 1.0)
}

/// A texel's position in a pattern of bricks, tiles, planks or cobbles.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// A random value from -1 to 1 that is constant over one piece.
    pub tone: f32,
    /// The distance to the piece's edge, in texels. Below 1 is the joint.
    pub inset: f32,
    /// How much the edge faces a light at the top left, from -1 to 1. It is 0 away from the edge.
    pub bevel: f32,
}

impl Piece {
    /// Samples rectangles of `size`, with each row offset by `stagger` texels from the one above.
    pub fn of_courses(position: IVec2, size: IVec2, stagger: i32) -> Self {
        let position = ivec2((position.x + position.y / size.y * stagger) % TILE_SIZE, position.y);
        let offset = position % size;
        let (lit, shaded) = (offset.min_element(), (size - offset).min_element());
        let bevel = f32::from(lit == 1) - f32::from(shaded == 1);
        let tone = hash_noise(position / size, size.x as u32);
        Self { tone, inset: lit.min(shaded) as f32, bevel }
    }

    /// Samples Voronoi cells about `size` texels across. `size` must divide [`TILE_SIZE`].
    pub fn of_voronoi(position: IVec2, size: i32) -> Self {
        let (mut nearest, mut second_nearest) = (f32::MAX, f32::MAX);
        let (mut offset, mut tone) = (Vec2::ZERO, 0.0);
        for neighbour in Size::square(3).positions() {
            let cell = position / size + neighbour - 1;
            let random = |salt| hash_noise(cell & (TILE_SIZE / size - 1), salt);
            let centre = (cell.as_vec2() + 0.5 + vec2(random(1), random(2)) * 0.32) * size as f32;
            let distance = position.as_vec2().distance(centre);
            second_nearest = second_nearest.min(distance.max(nearest));
            if distance < nearest {
                (nearest, offset, tone) = (distance, position.as_vec2() - centre, random(3));
            }
        }
        let inset = (second_nearest - nearest) * 0.7;
        let facing = -offset.element_sum() / (nearest + 1.0);
        Self { tone, inset, bevel: facing * (1.0 - inset / 4.0).max(0.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_repeat_after_one_tile() {
        for position in Size::square(5).positions() {
            let shifted = position + TILE_SIZE;
            assert_eq!(mottle(position, 7).to_bits(), mottle(shifted, 7).to_bits());
            let [expected, actual] =
                [position, shifted].map(|position| Piece::of_voronoi(position, 16).inset);
            assert!((expected - actual).abs() < 1e-3);
        }
    }
}
