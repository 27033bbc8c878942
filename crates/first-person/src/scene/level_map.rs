//! Builds the renderer's map for a level: surface textures and static lighting.

use raycade_engine::{Grid, IVec2, Rgb, centre_of};
use raycade_raycast::{Cell, Fill, Map};

use super::lighting::{PointLight, apply_ambient_occlusion};
use super::{LampStyle, LevelAssets};
use crate::{Tile, TileMap};

const LOCKED_EXIT_LIGHT: Rgb = Rgb(0xf01810);
const OPEN_EXIT_LIGHT: Rgb = Rgb(0x18f050);

/// Gives each room the theme of its north-west wall, and bakes the light of the lamps and the exit.
pub fn build_level_map(tiles: &TileMap, assets: &LevelAssets, is_exit_open: bool) -> Map {
    let is_room = |cell| match tiles.get_tile(cell) {
        Tile::Door { .. } => false,
        tile => tile.is_walkable(true),
    };
    let mut materials = Grid::filled(tiles.size(), 0);
    let mut map = Map::new(tiles.size(), |cell| {
        // A cell between two walls of the same material takes that material.
        let between = |axis| match [cell + axis, cell - axis].map(|side| tiles.get_tile(side)) {
            [Tile::Wall(first), Tile::Wall(second)] if first == second => Some(first),
            _ => None,
        };
        // Any other cell inherits it from the west if that cell is open, otherwise from the north.
        let neighbour = cell - if is_room(cell - IVec2::X) { IVec2::X } else { IVec2::Y };
        let inherited = materials.get(neighbour).copied().unwrap_or(0);
        materials[cell] = match tiles.get_tile(cell) {
            Tile::Wall(material) | Tile::PushWall(material) => material,
            _ => IVec2::AXES.into_iter().find_map(between).unwrap_or(inherited),
        };
        let theme = assets.get_theme(materials[cell]);
        let ceiling = match (tiles.get_tile(cell), assets.lamp) {
            (Tile::Lamp, LampStyle::Panel(panel)) => panel,
            _ => theme.ceiling,
        };
        let fill = if is_room(cell) { Fill::Open } else { Fill::Wall(theme.wall) };
        Cell { fill, floor: theme.floor, ceiling }
    });
    let get_theme = |cell| assets.get_theme(materials.get(cell).copied().unwrap_or(0));
    for corner in map.lights().size().positions() {
        let cell = if is_room(corner) { corner } else { corner - 1 };
        *map.light_mut(corner) = get_theme(cell).ambient;
    }
    for cell in tiles.size().positions() {
        let (colour, range) = match tiles.get_tile(cell) {
            Tile::Lamp => (get_theme(cell).lamp_colour, 5.2),
            Tile::Exit => (if is_exit_open { OPEN_EXIT_LIGHT } else { LOCKED_EXIT_LIGHT }, 3.6),
            _ => continue,
        };
        PointLight { position: centre_of(cell), colour, range }.add_to_map(&mut map);
    }
    apply_ambient_occlusion(&mut map);
    map
}
