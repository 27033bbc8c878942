//! Procedural textures for the games that are set underground. `uv` is in texels, in `0..64`.

pub mod emissive;
pub mod floors;
pub mod walls;

use alloc::vec::Vec;

use raycade_engine::art::{Piece, mottle};
use raycade_engine::{IVec2, Rgb};
use raycade_raycast::{Atlas, Texel};

use crate::art::figure::Shading::{Flat, Glow, Halo};
use crate::art::figure::{Part, add_static, capsule, rect, sphere};
use crate::{LampStyle, LevelAssets, Theme};

/// The colour of a torch's light.
pub const TORCH_LIGHT: Rgb = Rgb(0xd08834);

const DOOR: &[Part] = &[
    rect(0x8a5a30, [-32, 0, -24, 64]).repeated(8, [8, 0]),
    rect(0x44404c, [-32, 9, 32, 16]).repeated(2, [0, 39]),
    sphere(0x9894a4, [4, 12, 2]).repeated(4, [8, 0]).mirrored(),
    sphere(0x9894a4, [4, 51, 2]).repeated(4, [8, 0]).mirrored(),
    sphere(0x9894a4, [21, 33, 5]),
    sphere(0x4a3018, [21, 33, 3]).shaded(Flat),
];
const LOCK: &[Part] = &[
    rect(0x44404c, [-32, 28, 32, 36]),
    sphere(0xffb030, [0, 32, 16]).shaded(Halo),
    rect(0xf0b040, [-8, 22, 8, 42]),
    capsule(0x180c04, [0, 29, 3], [0, 37, 1]).shaded(Flat),
];
/// The keycard, which is the same in every game.
pub const KEYCARD: &[Part] = &[
    sphere(0xff9420, [0, 32, 32]).shaded(Halo),
    rect(0x402400, [-23, 16, 23, 48]).shaded(Flat),
    rect(0xffc030, [-21, 18, 21, 46]).shaded(Glow),
    rect(0x402400, [-21, 22, 21, 27]).shaded(Flat),
    rect(0xfff6d0, [-16, 32, -6, 41]).shaded(Glow),
    rect(0x8a5a10, [-1, 33, 16, 35]).shaded(Flat).repeated(2, [0, 5]),
];

/// Returns the colour of the texel at integer texture coordinates.
pub type ColourFn = fn(IVec2) -> Rgb;

/// Builds a torch-lit theme. `planes` is the floor, then the ceiling.
pub fn build_theme(
    atlas: &mut Atlas,
    wall: ColourFn,
    planes: [ColourFn; 2],
    ambient: Rgb,
) -> Theme {
    let [floor, ceiling] = planes.map(|get_colour| atlas.add(move |uv| Texel::new(get_colour(uv))));
    let wall = atlas.add(move |uv| Texel::new(walls::darken_edges(uv, wall(uv))));
    Theme { wall, floor, ceiling, ambient, lamp_colour: TORCH_LIGHT }
}

/// Adds wooden doors, torches, the keycard and a portal to `themes`.
pub fn build_assets(atlas: &mut Atlas, themes: Vec<Theme>) -> LevelAssets {
    let portal =
        atlas.add_animated(16, |uv, phase| emissive::paint_portal(uv, phase, &emissive::GREEN));
    LevelAssets {
        doors: [add_static(atlas, &[DOOR]), add_static(atlas, &[DOOR, LOCK])],
        pillar: themes[0].wall,
        themes,
        lamp: LampStyle::Torch(atlas.add_animated(8, emissive::paint_torch)),
        items: [Some(add_static(atlas, &[KEYCARD])), None, None, None, None],
        exits: [portal; 2],
        gate: None,
        fog: Rgb(0x151229),
    }
}

/// Shades stones set in `mortar`. Each `piece` has a tone between `dark` and `light`, a bevelled
/// edge and surface noise.
fn shade_masonry(uv: IVec2, piece: Piece, [dark, light]: [Rgb; 2], mortar: Rgb) -> Rgb {
    let stone = dark.mix(light, 0.5 + piece.tone / 2.0);
    let face = stone.scale(1.0 + 0.2 * piece.bevel + 0.24 * mottle(uv, dark.0));
    mortar.mix(face, piece.inset)
}
