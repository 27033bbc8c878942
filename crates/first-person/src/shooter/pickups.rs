//! Health, ammo and weapon items, and the trap that the keycard triggers.

use alloc::format;
use alloc::vec::Vec;

use raycade_engine::Urgency::{Minor, Progress};
use raycade_engine::{Cue, Level, centre_of};

use super::combat::health::{Health, MAX_HEALTH};
use super::combat::weapons::{MAX_AMMO, Weapons};
use super::enemies::Enemies;
use crate::world::CAGE_LETTER;
use crate::{Item, Player, Tile, TileMap, World, sounds};

const HEALTH_PER_PACK: i32 = 25;
const AMMO_PER_PACK: i32 = 10;
const AMMO_LETTER: u8 = b'a';
/// The index, item and level letter of each collectable weapon.
const WEAPON_ITEMS: [(usize, Item, u8); 2] =
    [(1, Item::SecondWeapon, b'x'), (2, Item::ThirdWeapon, b'y')];
/// Enemies within this distance of a cage's door wake when it opens, in cells.
const CAGE_WAKE_RADIUS: f32 = 3.0;

/// Collects the item in the player's cell, unless it is a pack that would have no effect.
pub fn collect_item(
    health: &mut Health,
    weapons: &mut Weapons,
    map: &mut TileMap,
    player: &Player,
    cues: &mut Vec<Cue>,
) {
    let add_ammo_pack = |weapons: &mut Weapons| {
        weapons.update_ammo(|ammo| ammo + AMMO_PER_PACK);
        format!("Ammo up to {}.", weapons.ammo().unwrap_or(MAX_AMMO))
    };
    let mut take_item = |item| player.take_item(map, item);
    let mut weapon_items = WEAPON_ITEMS.into_iter().take(weapons.definitions().len() - 1);
    let text = if let Some((index, ..)) = weapon_items.find(|&(_, item, _)| take_item(item)) {
        let ammo_text = add_ammo_pack(weapons);
        if !weapons.is_owned(index) {
            weapons.acquire_weapon(index);
            let text =
                format!("Weapon {}: the {}! {ammo_text}", index + 1, weapons.selected().name);
            return cues.push(Cue::new(&sounds::KEYCARD, Progress, &text));
        }
        ammo_text
    } else if health.points() < MAX_HEALTH && take_item(Item::Health) {
        health.set_points(health.points() + HEALTH_PER_PACK);
        format!("Health up to {}.", health.points())
    } else if matches!(weapons.ammo(), Some(..MAX_AMMO)) && take_item(Item::Ammo) {
        add_ammo_pack(weapons)
    } else {
        return;
    };
    cues.push(Cue::new(&sounds::PICKUP, Minor, &text));
}

/// Whether `level` has no ammo packs to respawn, and its best weapon cannot deal `damage` with all
/// the ammo available.
pub fn lacks_ammo_for(damage: i32, weapons: &Weapons, level: &Level) -> bool {
    let letters = level.grid.cells();
    let Some(ammo) = weapons.ammo().filter(|_| !letters.contains(&AMMO_LETTER)) else {
        return false;
    };
    let is_weapon = |letter: &&u8| WEAPON_ITEMS.iter().any(|weapon| weapon.2 == **letter);
    let ammo = ammo + AMMO_PER_PACK * letters.iter().filter(is_weapon).count() as i32;
    // The first weapon is always owned.
    let is_available =
        |index| weapons.is_owned(index) || letters.contains(&WEAPON_ITEMS[index - 1].2);
    (0..).zip(weapons.definitions()).all(|(index, weapon)| {
        !is_available(index) || ammo / weapon.ammo_cost * weapon.damage < damage
    })
}

/// Respawns the collected ammo packs of `level`, so that a required enemy can always be killed.
pub fn respawn_ammo(level: &Level, map: &mut TileMap, cues: &mut Vec<Cue>) {
    let mut has_respawned = false;
    for cell in map.size().positions() {
        if level.grid[cell] == AMMO_LETTER && map.get_tile(cell) == Tile::Floor {
            map.set_tile(cell, Tile::Item(Item::Ammo));
            has_respawned = true;
        }
    }
    if has_respawned {
        cues.push(Cue::new(&sounds::CHIME, Progress, "The ammo has been restocked."));
    }
}

/// Opens the cage doors of `level`, and wakes the enemies near them.
pub fn open_cages(level: &Level, world: &mut World, enemies: &mut Enemies, cues: &mut Vec<Cue>) {
    for cell in level.grid.size().positions().filter(|&cell| level.grid[cell] == CAGE_LETTER) {
        world.doors.hold_open(cell);
        enemies.wake_near(centre_of(cell), CAGE_WAKE_RADIUS);
    }
    if level.find(CAGE_LETTER).is_some() {
        cues.push(Cue::new(&sounds::ALARM, Progress, "It was bait. The cages are opening!"));
    }
}
