//! Combines the dungeon textures and Hunt's figures into its assets.

use alloc::vec;

use raycade_engine::Rgb;
use raycade_first_person::art::dungeon::floors::{
    paint_beams, paint_cobbles, paint_flagstones, paint_rock, paint_terracotta,
};
use raycade_first_person::art::dungeon::{self, emissive, walls};
use raycade_first_person::art::figure::add_static;
use raycade_first_person::shooter::{EnemyArt, ShooterAssets, WeaponArt};
use raycade_first_person::spec::settings::MINIMAP;
use raycade_first_person::{Item, Theme};
use raycade_raycast::Atlas;

use crate::figures::{GUN, IMP, MONSTER, POTION, SPITTER};
use crate::spec::FIELD_OF_VIEW;

const ENEMY_ART: &[EnemyArt] = &[
    EnemyArt { parts: MONSTER, size: 0.86, spark_colour: 0xd02018 },
    EnemyArt { parts: IMP, size: 0.7, spark_colour: 0xff8020 },
    EnemyArt { parts: SPITTER, size: 0.8, spark_colour: 0x90f030 },
];

const IRON: [Rgb; 4] = [Rgb(0x201014); 4];

pub fn build_assets() -> ShooterAssets {
    let mut atlas = Atlas::default();
    let mut build_theme =
        |wall, planes, ambient| dungeon::build_theme(&mut atlas, wall, planes, Rgb(ambient));
    let stone = build_theme(walls::paint_rubble, [paint_cobbles, paint_rock], 0x4c5854);
    let brick = build_theme(walls::paint_brick, [paint_flagstones, paint_rock], 0x584c58);
    let wood = build_theme(walls::paint_timber, [paint_terracotta, paint_beams], 0x544c4c);
    let metal = build_theme(walls::paint_metal, [paint_flagstones, paint_rock], 0x485870);
    let metal = Theme { lamp_colour: Rgb(0xb0a070), ..metal };

    let mut level = dungeon::build_assets(&mut atlas, vec![stone, brick, stone, wood, metal]);
    // The bars show the locked state without relying on red-green colour vision.
    level.exits[0] = atlas.add_animated(16, |uv, phase| {
        emissive::paint_portal(uv, phase, if uv.x % 10 < 3 { &IRON } else { &emissive::RED })
    });
    level.items[Item::Health as usize] = Some(add_static(&mut atlas, &[POTION]));
    ShooterAssets {
        atlas,
        level,
        enemies: ENEMY_ART,
        weapons: &[WeaponArt { parts: GUN, flash_colour: 0xff8420 }],
        field_of_view: &FIELD_OF_VIEW,
        minimap: &MINIMAP,
    }
}
