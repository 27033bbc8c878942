//! Wall textures, and ornaments that are drawn over them.

use raycade_engine::art::{Piece, hash_noise, mottle, pulse_wave, sample_gradient, value_noise};
use raycade_engine::{IVec2, Rgb, ivec2, vec2};
use raycade_raycast::Texel;

use super::shade_masonry;

const GOLD: Rgb = Rgb(0xe8b84a);
const IRON: Rgb = Rgb(0x2a2630);
const MARBLE: [Rgb; 2] = [Rgb(0x9c98a4), Rgb(0xbcb8b8)];
const SKIRTING: [Rgb; 2] = [Rgb(0x4a3450), Rgb(0x5e4468)];
const NIGHT_SKY: [Rgb; 2] = [Rgb(0x141c50), Rgb(0x5474c8)];

/// Darkens `colour` near the top and bottom of a wall, as a contact shadow.
pub fn darken_edges(uv: IVec2, colour: Rgb) -> Rgb {
    colour.scale((0.62 + uv.y.min(63 - uv.y) as f32 * 0.055).min(1.0))
}

/// Red brick.
pub fn paint_brick(uv: IVec2) -> Rgb {
    let piece = Piece::of_courses(uv, ivec2(16, 8), 8);
    shade_masonry(uv, piece, [Rgb(0x884a3a), Rgb(0xac6c50)], Rgb(0x4e3a34))
}

/// Rough stone, damp at its foot.
pub fn paint_rubble(uv: IVec2) -> Rgb {
    let piece = Piece::of_voronoi(uv, 16);
    let stone = shade_masonry(uv, piece, [Rgb(0x747a78), Rgb(0xa4a498)], Rgb(0x34382f));
    let damp = mottle(uv, 3) + (uv.y - 50) as f32 / 40.0;
    stone.mix(Rgb(0x5c6c38), (damp * 2.5).min(0.7))
}

/// Large blocks under a painted frieze.
pub fn paint_sandstone(uv: IVec2) -> Rgb {
    const FRIEZE: core::ops::Range<i32> = 16..26;
    if FRIEZE.contains(&uv.y) {
        let zigzag = (uv.x % 16 - 8).abs() - (uv.y - FRIEZE.start - 1);
        let is_gold = uv.y == FRIEZE.start || uv.y == FRIEZE.end - 1 || (0..2).contains(&zigzag);
        return if is_gold { GOLD } else { Rgb(0x27708a) }.scale(1.0 + 0.2 * mottle(uv, 4));
    }
    let piece = Piece::of_courses(uv, ivec2(32, 16), 16);
    shade_masonry(uv, piece, [Rgb(0xa88858), Rgb(0xc4a878)], Rgb(0x70522e))
        .scale(1.0 + 0.06 * value_noise(uv, ivec2(32, 2), 5))
}

/// Blue blocks of two sizes.
pub fn paint_slate(uv: IVec2) -> Rgb {
    let piece = Piece::of_courses(uv, ivec2(if uv.y / 16 % 2 == 0 { 32 } else { 16 }, 16), 8);
    shade_masonry(uv, piece, [Rgb(0x4c5c8c), Rgb(0x7488b4)], Rgb(0x22263c))
}

/// Veined panels over a dark skirting.
pub fn paint_marble(uv: IVec2) -> Rgb {
    match uv.y {
        7 | 8 | 46 | 47 => GOLD.scale(1.0 - (uv.y % 2) as f32 * 0.25),
        48.. => shade_masonry(uv, Piece::of_courses(uv, ivec2(32, 16), 0), SKIRTING, IRON),
        _ => {
            let panel = Piece::of_courses(uv, ivec2(32, 64), 0);
            add_veins(uv, shade_masonry(uv, panel, MARBLE, Rgb(0x706870)))
        }
    }
}

/// Upright planks, held by two rails.
pub fn paint_timber(uv: IVec2) -> Rgb {
    let is_rail = matches!(uv.y, 8..16 | 48..56);
    let (size, grain) =
        if is_rail { (ivec2(64, 8), ivec2(16, 1)) } else { (ivec2(16, 64), ivec2(1, 16)) };
    let piece = Piece::of_courses(uv, size, 0);
    let wood = shade_masonry(uv, piece, [Rgb(0x80562e), Rgb(0xa87844)], Rgb(0x302014));
    let is_stud = uv.x % 16 / 2 == 4 && uv.y % 40 / 2 == 6;
    let shade = if is_rail { 0.8 } else { 1.0 } + 0.14 * value_noise(uv, grain, 11);
    if is_stud { IRON } else { wood.scale(shade) }
}

/// Riveted plates, streaked with rust.
pub fn paint_metal(uv: IVec2) -> Rgb {
    let piece = Piece::of_courses(uv, ivec2(32, 32), 16);
    let plate = shade_masonry(uv, piece, [Rgb(0x5c7080), Rgb(0x7890a0)], IRON);
    let rivet = ivec2((uv.x + uv.y / 32 * 16) % 32 % 24, uv.y % 32 % 24) - 4;
    let rust = (value_noise(uv, ivec2(2, 16), 12) + mottle(uv, 13) - 0.45).min(0.7);
    let shine =
        if rivet.length_squared() < 3 { 1.25 - 0.3 * rivet.element_sum() as f32 } else { 1.0 };
    plate.mix(Rgb(0x8a4c28), rust).scale(shine)
}

/// A fluted marble column. A pillar is narrower than a cell, so only the left part is visible.
pub fn paint_pillar(uv: IVec2) -> Rgb {
    match uv.y.min(63 - uv.y) {
        0..5 => add_veins(uv, MARBLE[0]),
        5..8 => GOLD.scale(1.1 - (uv.y % 4) as f32 * 0.12),
        _ => add_veins(uv, MARBLE[1]).scale(1.05 - 0.36 * pulse_wave(uv.x as f32 / 6.4)),
    }
}

fn add_veins(uv: IVec2, stone: Rgb) -> Rgb {
    stone.scale((0.84 + (mottle(uv + ivec2(uv.y, 0), 6)).abs() * 2.0).min(1.0))
}

/// A banner on `wall`.
pub fn paint_banner(uv: IVec2, wall: Rgb) -> Texel {
    let x_distance = (uv.x as f32 - 31.5).abs();
    let hem = 54.0 - x_distance * 0.7 - uv.y as f32;
    let edge = (13.0 - x_distance).min(hem);
    let emblem = x_distance + (uv.y as f32 - 27.0).abs() * 0.7;
    Texel::new(match uv.y {
        6 | 7 if x_distance < 17.0 => IRON,
        8.. if edge > 0.0 => {
            let is_gold =
                (1.0..2.5).contains(&edge) || (4.5..7.0).contains(&emblem) || emblem < 2.0;
            let fold = 0.8 + 0.25 * pulse_wave(uv.x as f32 / 9.0);
            if is_gold { GOLD } else { Rgb(0x34449c) }.scale(fold)
        }
        8.. if edge > -2.0 => wall.scale(0.6),
        _ => wall,
    })
}

/// Ivy on `wall`.
pub fn paint_ivy(uv: IVec2, wall: Rgb) -> Texel {
    let length = 26.0
        + 24.0 * value_noise(ivec2(uv.x, 0), ivec2(4, 64), 7)
        + 14.0 * pulse_wave(uv.x as f32 / 64.0);
    let leaf = Piece::of_voronoi(uv, 4);
    let is_leaf = (uv.y as f32) < length + leaf.tone * 8.0 && leaf.tone > -0.6;
    let colour = Rgb(0x3c5226).mix(Rgb(0x86903c), 0.4 + leaf.tone * 0.4 + leaf.bevel * 0.3);
    Texel::new(if is_leaf { colour } else { wall })
}

/// A gilded sun on `wall`.
pub fn paint_sun(uv: IVec2, wall: Rgb) -> Texel {
    let offset = uv.as_vec2() - vec2(31.5, 36.0);
    let (radius, slant) =
        (offset.length(), offset.abs().min_element() / offset.abs().max_element());
    let shine = 1.0 - offset.element_sum() / 70.0;
    Texel::new(match radius {
        ..6.0 => GOLD.scale(1.15 * shine),
        ..7.5 | 17.0..18.5 => Rgb(0x5a3c1c),
        ..16.0 if radius < 8.0 + 8.0 * pulse_wave(slant * 2.0 + 0.5) => GOLD.scale(shine),
        ..17.0 => Rgb(0x8c3424),
        _ => wall,
    })
}

/// A barred window onto the night.
pub fn paint_window(uv: IVec2, wall: Rgb) -> Texel {
    let axis_distance = vec2(uv.x as f32 - 31.5, (uv.y as f32 - 24.0).min(0.0)).length();
    let outside = (axis_distance - 11.0).max(uv.y as f32 - 42.0);
    match outside {
        3.0.. => Texel::new(wall),
        0.0.. => Texel::new(Rgb(0x98a4c4).scale(0.7 + outside * 0.12)),
        _ if uv.x % 7 == 0 || uv.y == 28 => Texel::new(IRON),
        _ if hash_noise(uv, 8) > 0.96 => Texel::new(Rgb::WHITE).glowing(0.9),
        _ => Texel::new(sample_gradient(&NIGHT_SKY, (uv.y - 12) as f32 / 30.0)).glowing(0.9),
    }
}
