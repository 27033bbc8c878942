//! Combines the dungeon textures into Escape's themes.

use alloc::vec::Vec;

use raycade_engine::{IVec2, Rgb};
use raycade_first_person::art::dungeon::floors::{
    paint_beams, paint_chequers, paint_cobbles, paint_coffers, paint_flagstones, paint_rock,
    paint_terracotta,
};
use raycade_first_person::art::dungeon::{self, ColourFn, emissive, walls};
use raycade_first_person::{LevelAssets, SceneBuilder, Theme};
use raycade_raycast::{Atlas, Texel, Texture};

/// The number of zone themes. The hall's theme follows them, and then that of rune walls.
pub const ZONE_COUNT: usize = 4;

/// The textures that Escape needs besides its [`LevelAssets`].
#[derive(Debug)]
pub struct DecorTextures {
    /// Each theme's wall with an ornament on it.
    pub ornaments: Vec<Texture>,
    pub runes: Texture,
    pub orb: Texture,
}

/// A wall, its ornament, the floor and ceiling, and the ambient light.
type ZoneStyle = (ColourFn, fn(IVec2, Rgb) -> Texel, [ColourFn; 2], Rgb);

const ZONE_STYLES: [ZoneStyle; ZONE_COUNT + 1] = [
    (walls::paint_brick, walls::paint_banner, [paint_flagstones, paint_beams], Rgb(0x565060)),
    (walls::paint_rubble, walls::paint_ivy, [paint_cobbles, paint_rock], Rgb(0x505862)),
    (walls::paint_sandstone, walls::paint_sun, [paint_terracotta, paint_beams], Rgb(0x504a50)),
    (walls::paint_slate, walls::paint_window, [paint_flagstones, paint_rock], Rgb(0x545a70)),
    (walls::paint_marble, walls::paint_banner, [paint_chequers, paint_coffers], Rgb(0x44425a)),
];

pub fn build_scene() -> (DecorTextures, SceneBuilder) {
    let (mut atlas, mut themes, mut ornaments) = (Atlas::default(), Vec::new(), Vec::new());
    for (wall, ornament, planes, ambient) in ZONE_STYLES {
        themes.push(dungeon::build_theme(&mut atlas, wall, planes, ambient));
        ornaments.push(atlas.add(move |uv| ornament(uv, walls::darken_edges(uv, wall(uv)))));
    }
    let decor = DecorTextures {
        ornaments,
        runes: atlas.add_animated(16, emissive::paint_runes),
        orb: atlas.add(emissive::paint_orb),
    };
    themes.push(Theme { wall: decor.runes, ..themes[0] });
    let assets = LevelAssets {
        pillar: atlas.add(|uv| Texel::new(walls::paint_pillar(uv))),
        gate: Some(atlas.add_animated(16, emissive::paint_gate)),
        ..dungeon::build_assets(&mut atlas, themes)
    };
    (decor, SceneBuilder::new(atlas, assets))
}
