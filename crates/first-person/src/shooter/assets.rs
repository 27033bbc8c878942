//! The art that a shooter supplies.

use raycade_engine::Setting;
use raycade_raycast::Atlas;

use crate::LevelAssets;
use crate::art::figure::Part;

/// The frame indices of an enemy's figure. Frames 0 and 1 are the walk cycle.
pub mod frames {
    /// Preparing to attack.
    pub const WIND_UP: u32 = 2;
    /// Attacking.
    pub const ATTACK: u32 = 3;
    /// Recoiling from a hit.
    pub const FLINCH: u32 = 4;
    /// The first frame of dying.
    pub const FALL: u32 = 5;
    /// The second frame of dying.
    pub const COLLAPSE: u32 = 6;
    /// The corpse.
    pub const DEAD: u32 = 7;
}

/// A shooter's art, and the view settings whose defaults differ between games.
#[derive(Debug)]
pub struct ShooterAssets {
    /// The storage of the textures in `level`.
    pub atlas: Atlas,
    /// The textures of tiles.
    pub level: LevelAssets,
    /// In the order of [`Rules::enemies`](super::Rules::enemies).
    pub enemies: &'static [EnemyArt],
    /// In the order of [`Rules::weapons`](super::Rules::weapons).
    pub weapons: &'static [WeaponArt],
    /// The field of view setting.
    pub field_of_view: &'static Setting,
    /// The minimap setting.
    pub minimap: &'static Setting,
}

/// The appearance of an enemy.
#[derive(Clone, Copy, Debug)]
pub struct EnemyArt {
    /// The figure. Parts can be limited to some of the [`frames`].
    pub parts: &'static [Part],
    /// The height, in cells.
    pub size: f32,
    /// The colour of its hit particles and projectiles, as `0xRRGGBB`.
    pub spark_colour: u32,
}

/// The appearance of a weapon.
#[derive(Clone, Copy, Debug)]
pub struct WeaponArt {
    /// The weapon from behind, with the muzzle near the top. A gauge part shows the ammo.
    pub parts: &'static [Part],
    /// The colour of the muzzle flash and its light, as `0xRRGGBB`.
    pub flash_colour: u32,
}
