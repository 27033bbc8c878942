//! Combines Zero Day's figures into its assets.

use alloc::vec::Vec;

use raycade_engine::Rgb;
use raycade_first_person::art::dungeon::KEYCARD;
use raycade_first_person::art::figure::{Part, add_static};
use raycade_first_person::shooter::{EnemyArt, ShooterAssets, WeaponArt};
use raycade_first_person::spec::settings::FIELD_OF_VIEW;
use raycade_first_person::{LampStyle, LevelAssets, Theme};
use raycade_raycast::Atlas;

use crate::figures;
use crate::spec::MINIMAP;
use crate::surfaces::{
    CARPET, CEILING, CIRCUITS, CONCRETE, CRATES, DEAD_RACKS, DOOR, DUCTS, EXIT_SIGNS, FREEZER,
    GRATING, GRID, ICE, LIGHT, LOCK, OFFICE, PANELS, PILLAR, PIPES, RACKS, SCREENS, SOFT_CEILING,
    TILES, WINDOW,
};

/// A wall, the layers of a floor, a ceiling, the ambient light, and the lamp colour.
type ThemeStyle = (&'static [Part], &'static [&'static [Part]], &'static [Part], u32, u32);

/// Indexed by wall material: `#`, then each digit.
const THEME_STYLES: &[ThemeStyle] = &[
    (&[], &[TILES], CEILING, 0x404660, 0xc0c4c8),
    (RACKS, &[TILES], DUCTS, 0x34446c, 0x88c0f8),
    (OFFICE, &[CARPET], SOFT_CEILING, 0x504c60, 0xd8a858),
    (SCREENS, &[TILES], CEILING, 0x4c3048, 0xf88058),
    (PIPES, &[GRATING], DUCTS, 0x3c4c54, 0x90d8b8),
    (WINDOW, &[CARPET], SOFT_CEILING, 0x504c60, 0xd8a858),
    (FREEZER, &[ICE], CEILING, 0x344868, 0x98c8e0),
    (CRATES, &[CONCRETE], DUCTS, 0x4c444c, 0xf0a840),
    (DEAD_RACKS, &[GRATING, EXIT_SIGNS], DUCTS, 0x1a1e2e, 0xd02818),
    (CIRCUITS, &[GRID], DUCTS, 0x483858, 0xf060a0),
];
const ENEMY_ART: &[EnemyArt] = &[
    EnemyArt { parts: figures::ROGUE, size: 0.86, spark_colour: 0xff8020 },
    EnemyArt { parts: figures::GLITCH, size: 0.86, spark_colour: 0xe050ff },
    EnemyArt { parts: figures::BOMB, size: 0.58, spark_colour: 0xff7018 },
    EnemyArt { parts: figures::FIREWALL, size: 0.9, spark_colour: 0xffc030 },
    EnemyArt { parts: figures::ROOTKIT, size: 1.12, spark_colour: 0x40ff70 },
];
/// Indexed by [`Item`](raycade_first_person::Item).
const ITEM_FIGURES: [&[Part]; 5] =
    [KEYCARD, figures::AMMO, figures::HEALTH, figures::SHREDDER_PICKUP, figures::LANCE_PICKUP];
const WEAPON_ART: &[WeaponArt] = &[
    WeaponArt { parts: figures::PISTOL, flash_colour: 0x20a8ff },
    WeaponArt { parts: figures::SHREDDER, flash_colour: 0xff9020 },
    WeaponArt { parts: figures::LANCE, flash_colour: 0xff30d0 },
];

pub fn build_assets() -> ShooterAssets {
    let mut atlas = Atlas::default();
    let mut add_texture = |layers: &[&[Part]]| add_static(&mut atlas, layers);
    let mut themes = Vec::new();
    for &(wall, floor, ceiling, ambient, lamp) in THEME_STYLES {
        let (wall, floor, ceiling) =
            (add_texture(&[PANELS, wall]), add_texture(floor), add_texture(&[ceiling]));
        themes.push(Theme { wall, floor, ceiling, ambient: Rgb(ambient), lamp_colour: Rgb(lamp) });
    }
    let level = LevelAssets {
        themes,
        doors: [add_texture(&[DOOR]), add_texture(&[DOOR, LOCK])],
        pillar: add_texture(&[PANELS, PILLAR]),
        lamp: LampStyle::Panel(add_texture(&[CEILING, LIGHT])),
        items: ITEM_FIGURES.map(|parts| Some(add_texture(&[parts]))),
        exits: [add_texture(&[figures::LOCKED_UPLINK]), add_texture(&[figures::UPLINK])],
        gate: None,
        fog: Rgb(0x080c18),
    };
    ShooterAssets {
        atlas,
        level,
        enemies: ENEMY_ART,
        weapons: WEAPON_ART,
        field_of_view: &FIELD_OF_VIEW,
        minimap: &MINIMAP,
    }
}
