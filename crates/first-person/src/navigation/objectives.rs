//! Lists a level's remaining objectives, and diagnoses those that cannot be reached.

use alloc::vec::Vec;

use raycade_engine::{IVec2, PendingObjective, WAYS};

use super::push_planner::PushPlanner;
use super::reachability::{Bound, ReachableCells};
use crate::{Item, Player, Tile, TileMap};

/// The maximum number of items behind push walls for which the push planner is run.
const MAX_PLANNED_ITEMS: u32 = 32;
const ITEM_NAMES: [(Item, &str); 5] = [
    (Item::Keycard, "keycard"),
    (Item::Ammo, "ammo"),
    (Item::Health, "health pack"),
    (Item::SecondWeapon, "weapon"),
    (Item::ThirdWeapon, "weapon"),
];

/// Lists what `player` has yet to reach, with the reason for each objective that is blocked.
/// `enemies` is the name, spawn cell and current cell of each enemy that must be killed.
pub fn list_objectives(
    map: &TileMap,
    player: &Player,
    enemies: &[(&'static str, IVec2, IVec2)],
) -> Vec<PendingObjective> {
    let flood = |has_keycard, bound| ReachableCells::new(map, player.cell(), has_keycard, bound);
    let walkable = flood(player.has_keycard(), Bound::Lower);
    let reachable = flood(player.has_keycard(), Bound::Upper);
    let unlocked = flood(true, Bound::Upper);
    let (exit, mut objectives) = (map.exit(), Vec::new());
    let mut add = |cell, name, obstacle, is_required| {
        objectives.push(PendingObjective { cell, name, obstacle, is_required });
    };

    let mut required_cells = enemies.iter().map(|&(.., cell)| cell).chain([exit]);
    if required_cells.any(|cell| !reachable.contains(cell) && unlocked.contains(cell)) {
        let keycards = || map.find_cells(Tile::Item(Item::Keycard));
        let mut locked_doors = map.find_cells(Tile::Door { is_locked: true, open_ticks: 0 });
        if let Some(cell) = keycards().find(|&cell| unlocked.contains(cell)) {
            add(cell, "keycard", Some("is behind the door that it opens"), true);
        } else if let Some(cell) = keycards().next() {
            add(cell, "keycard", Some("is sealed off"), true);
        } else if let Some(cell) = locked_doors.find(|&cell| unlocked.contains(cell)) {
            add(cell, "locked door", Some("has no keycard"), true);
        }
    }
    for &(name, spawn_cell, cell) in enemies {
        add(spawn_cell, name, (!unlocked.contains(cell)).then_some("is walled in"), true);
    }
    add(exit, "exit", (!unlocked.contains(exit)).then_some("is sealed off"), true);

    // A pushed wall can block the corridor that it opens, so cells behind one need the planner.
    let needs_push = |cell| reachable.contains(cell) && !walkable.contains(cell);
    let is_blocked = needs_push(exit) && !PushPlanner::is_solvable(map, player, &[]);
    let is_accessible_push_wall = |&cell: &IVec2| {
        map.get_tile(cell).is_push_wall() && WAYS.iter().any(|side| walkable.contains(cell + side))
    };
    if is_blocked && let Some(cell) = map.size().positions().find(is_accessible_push_wall) {
        add(cell, "push wall", Some("seems to block the way however it is pushed"), false);
    }
    let mut run_count = 0;
    for (item, name) in ITEM_NAMES {
        for cell in map.find_cells(Tile::Item(item)) {
            let mut obstacle = (!reachable.contains(cell)).then_some("is out of reach");
            if needs_push(cell) && !is_blocked && run_count < MAX_PLANNED_ITEMS {
                run_count += 1;
                let is_solvable = PushPlanner::is_solvable(map, player, &[cell]);
                obstacle = (!is_solvable).then_some("seems out of reach however walls are pushed");
            }
            add(cell, name, obstacle, false);
        }
    }
    objectives
}
