//! Emissive textures. Each `phase` is in `0.0..1.0` and loops.

use raycade_engine::art::{Piece, hash_noise, pulse_wave, sample_gradient, value_noise};
use raycade_engine::{IVec2, Rgb, Vec2, ivec2, vec2};
use raycade_raycast::Texel;

use super::{shade_masonry, walls};

const CENTRE: Vec2 = vec2(31.5, 31.5);
const FIRE: [Rgb; 4] = [Rgb(0xe03c10), Rgb(0xff9420), Rgb(0xffdc60), Rgb(0xfffce0)];
const ARCANE: [Rgb; 3] = [Rgb(0x5420a0), Rgb(0xb858ff), Rgb(0xf8dcff)];
/// The gradient of an open exit, from rim to centre.
pub const GREEN: [Rgb; 4] = [Rgb(0x04601c), Rgb(0x10c040), Rgb(0x5fff87), Rgb(0xeaffe4)];
/// The gradient of a locked exit, from rim to centre.
pub const RED: [Rgb; 4] = [Rgb(0x500408), Rgb(0xb81418), Rgb(0xff5030), Rgb(0xffc8a0)];
const SPIRIT: [Rgb; 3] = [Rgb(0x3860ff), Rgb(0x70c8ff), Rgb(0xffffff)];

/// Dark stone cut with four runes. A wave of light climbs through them.
pub fn paint_runes(uv: IVec2, phase: f32) -> Texel {
    const GLYPH: IVec2 = ivec2(24, 26);
    let panel = uv - ivec2(8, 6);
    let wave = pulse_wave(phase + (uv.y + uv.x / 3) as f32 / 80.0);
    let is_on_panel = panel.cmpge(IVec2::ZERO).all() && panel.cmplt(2 * GLYPH).all();
    let distance =
        if is_on_panel { get_rune_distance(panel / GLYPH, panel % GLYPH - GLYPH / 2) } else { 9.0 };
    if distance < 1.3 {
        return Texel::new(sample_gradient(&ARCANE, 0.25 + 0.75 * wave)).glowing(1.0);
    }
    let piece = Piece::of_courses(uv, ivec2(32, 32), 0);
    let stone = shade_masonry(uv, piece, [Rgb(0x363048), Rgb(0x4a425c)], Rgb(0x1a1624));
    let halo = (1.0 - distance / 5.0).max(0.0) * (0.3 + 0.7 * wave);
    Texel::new(walls::darken_edges(uv, stone).mix(ARCANE[0], halo * 1.3)).glowing(halo * 1.6)
}

/// Returns the distance from `uv` to a rune: a stem, with three branches that `glyph` seeds.
fn get_rune_distance(glyph: IVec2, uv: IVec2) -> f32 {
    let get_stroke_distance = |from: Vec2, line: Vec2| {
        let offset = uv.as_vec2() - from;
        offset.distance(line * (offset.dot(line) / line.length_squared()).clamp(0.0, 1.0))
    };
    let branches = [-7.0, -1.0, 4.0].into_iter().zip(20..).map(|(y, seed)| {
        let sign = |seed| hash_noise(glyph, seed).signum();
        get_stroke_distance(vec2(0.0, y), vec2(7.0 * sign(seed), 4.5 * sign(seed + 7)))
    });
    branches.fold(get_stroke_distance(vec2(0.0, -9.5), vec2(0.0, 19.0)), f32::min)
}

/// An arch of stone around rings of green light that flow inward.
pub fn paint_gate(uv: IVec2, phase: f32) -> Texel {
    let outside = vec2(uv.x as f32 - CENTRE.x, (uv.y as f32 - 30.0).min(0.0)).length() - 25.0;
    if outside > 0.0 {
        let piece = Piece::of_courses(uv, ivec2(16, 8), 8);
        let stone = shade_masonry(uv, piece, [Rgb(0x405048), Rgb(0x5c6c60)], Rgb(0x1c2420));
        let rim = (1.0 - outside / 4.0).max(0.0);
        return Texel::new(stone.mix(GREEN[2], rim)).glowing(0.3 + rim);
    }
    let radius = ((uv.as_vec2() - vec2(CENTRE.x, 36.0)) * vec2(1.0, 0.8)).length();
    paint_rings(uv, radius, phase, &GREEN)
}

/// A free-standing oval of the rings that [`paint_gate`] has.
pub fn paint_portal(uv: IVec2, phase: f32, colours: &[Rgb; 4]) -> Texel {
    let radius = ((uv.as_vec2() - CENTRE) * vec2(1.4, 1.0)).length();
    match radius {
        ..25.0 => paint_rings(uv, radius, phase, colours),
        _ => Texel::new(colours[2]).glowing(1.0).covering((31.0 - radius) / 4.5),
    }
}

fn paint_rings(uv: IVec2, radius: f32, phase: f32, colours: &[Rgb; 4]) -> Texel {
    let wave = pulse_wave(radius / 11.0 + phase * 2.0 + 0.3 * value_noise(uv, IVec2::splat(8), 9));
    Texel::new(sample_gradient(colours, 0.92 - radius / 34.0 + 0.26 * wave)).glowing(1.0)
}

/// A flame in an iron cup, with a halo.
pub fn paint_torch(uv: IVec2, phase: f32) -> Texel {
    const CUP_TOP: i32 = 38;
    let x_offset = uv.x as f32 - CENTRE.x;
    let half_width = match uv.y - CUP_TOP {
        0..2 => 6.5,
        2..8 => 6.5 - (uv.y - CUP_TOP) as f32 * 0.6,
        8..24 => 2.0,
        _ => 0.0,
    };
    if x_offset.abs() < half_width {
        let metal =
            if uv.y < CUP_TOP + 8 || uv.y / 2 == 27 { Rgb(0x54484c) } else { Rgb(0x60401f) };
        return Texel::new(metal.scale(0.85 - x_offset / half_width * 0.35));
    }
    let turbulence = value_noise(uv + ivec2(0, (phase * 64.0) as i32), ivec2(4, 8), 10);
    let flame_height = (CUP_TOP - uv.y) as f32 / (25.0 + 4.0 * pulse_wave(phase));
    let sway = (pulse_wave(phase - flame_height * 0.8) - 0.5) * 5.0 * flame_height;
    let flame_radius = (0.72 + flame_height * 2.0).min(1.25 - flame_height * 1.25) * 8.0;
    let heat = (flame_radius - (x_offset - sway).abs()) / 7.5 + turbulence * 0.3 * flame_height;
    if flame_height > 0.0 && heat > 0.0 {
        let colour = sample_gradient(&FIRE, heat * 1.15);
        return Texel::new(colour).glowing(1.0).covering(0.5 + heat * 4.0);
    }
    paint_halo(uv, FIRE[1], 0.4 + 0.08 * pulse_wave(phase))
}

/// A ball of cold light.
pub fn paint_orb(uv: IVec2) -> Texel {
    let depth = 1.0 - uv.as_vec2().distance(CENTRE) / 13.0;
    if depth > 0.0 {
        Texel::new(sample_gradient(&SPIRIT, 0.25 + depth * 1.3)).glowing(1.0)
    } else {
        paint_halo(uv, SPIRIT[0], 1.9)
    }
}

fn paint_halo(uv: IVec2, colour: Rgb, strength: f32) -> Texel {
    let falloff = (1.0 - uv.as_vec2().distance(CENTRE) / 32.0).max(0.0);
    Texel::new(colour).glowing(1.0).covering(falloff * falloff * strength)
}
