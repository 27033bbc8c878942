//! Floor and ceiling textures. They have less contrast than the walls, so that the walls stand out.

use raycade_engine::art::{Piece, mottle, value_noise};
use raycade_engine::{IVec2, Rgb, ivec2};

use super::shade_masonry;

/// Square slabs of grey stone.
pub fn paint_flagstones(uv: IVec2) -> Rgb {
    let piece = Piece::of_courses(uv, ivec2(32, 32), 16);
    shade_masonry(uv, piece, [Rgb(0x625c60), Rgb(0x7c7674)], Rgb(0x363036))
}

/// Worn cobbles.
pub fn paint_cobbles(uv: IVec2) -> Rgb {
    let piece = Piece::of_voronoi(uv, 16);
    shade_masonry(uv, piece, [Rgb(0x5c584c), Rgb(0x787060)], Rgb(0x363a28))
}

/// Clay tiles, laid on the diagonal.
pub fn paint_terracotta(uv: IVec2) -> Rgb {
    let diagonal = ivec2(uv.x + uv.y, uv.x - uv.y + 64) % 64;
    let piece = Piece::of_courses(diagonal, ivec2(32, 32), 0);
    shade_masonry(uv, piece, [Rgb(0x7c5038), Rgb(0x986c48)], Rgb(0x483222))
}

/// Marble in two colours.
pub fn paint_chequers(uv: IVec2) -> Rgb {
    let stone = if (uv.x ^ uv.y) & 32 == 0 { Rgb(0xb0a8a4) } else { Rgb(0x463a52) };
    let piece = Piece::of_courses(uv, ivec2(32, 32), 0);
    shade_masonry(uv, piece, [stone; 2], Rgb(0x5c5460))
}

/// Planks on crossed beams.
pub fn paint_beams(uv: IVec2) -> Rgb {
    const OAK: [Rgb; 2] = [Rgb(0x4c3424), Rgb(0x644630)];
    let beam_distance = (uv.x - 32).abs().min((uv.y - 32).abs());
    if beam_distance < 5 {
        return OAK[1].scale(1.15 + 0.15 * mottle(uv, 1));
    }
    let planks = shade_masonry(uv, Piece::of_courses(uv, ivec2(64, 8), 0), OAK, Rgb(0x2c1e16));
    planks.scale((0.1 * beam_distance as f32).min(0.9) + 0.08 * value_noise(uv, ivec2(16, 2), 2))
}

/// Rough slabs.
pub fn paint_rock(uv: IVec2) -> Rgb {
    let piece = Piece::of_voronoi(uv, 32);
    shade_masonry(uv, piece, [Rgb(0x42424c), Rgb(0x56545c)], Rgb(0x2a2830))
}

/// Blue and gold panels.
pub fn paint_coffers(uv: IVec2) -> Rgb {
    let piece = Piece::of_courses(uv, ivec2(32, 32), 0);
    match piece.inset {
        ..3.0 => Rgb(0x8c8488),
        ..5.0 => Rgb(0xa8843c),
        14.0.. => Rgb(0xe8c060),
        inset => Rgb(0x283068).scale(0.6 + inset / 22.0),
    }
}
