//! The geometry of tiles that do not fill their cell: pillars, doors, sliding walls and the gate.

use raycade_engine::{IVec2, Vec2, vec2};
use raycade_raycast::{Block, Obstacle};

use super::LevelAssets;
use crate::world::{DOOR_OPEN_TICKS, Tile, TileMap, World};

/// The distance from a cell's edge to the face of a door, and of the gate, in cells.
const DOOR_INSET: f32 = 0.42;
const GATE_INSET: f32 = 0.4;

/// Returns the box to draw in `cell`, or `None` if the cell is a whole wall or is open.
#[inline]
pub fn get_block(world: &World, assets: &LevelAssets, cell: IVec2) -> Option<Block> {
    let map = &world.map;
    let unit_block = |min: Vec2, texture| Some(Block { min, max: min + 1.0, texture });
    match map.get_tile(cell) {
        Tile::Pillar => {
            let Obstacle::Box(min, max) = map.get_obstacle(cell) else { return None };
            Some(Block { min, max, texture: assets.pillar })
        }
        Tile::Sliding => {
            let mut walls = world.push_walls.iter();
            let wall =
                walls.find(|wall| [wall.cell, wall.cell + wall.direction].contains(&cell))?;
            unit_block(wall.get_corner(), assets.get_theme(wall.material).wall)
        }
        Tile::Exit if map.get_open_directions(cell).count() == 1 => {
            let approach = map.get_open_directions(cell).next()?;
            unit_block(cell.as_vec2() - approach.as_vec2() * GATE_INSET, assets.gate?)
        }
        Tile::Door { is_locked, open_ticks } if open_ticks < DOOR_OPEN_TICKS => {
            let open_fraction = f32::from(open_ticks) / f32::from(DOOR_OPEN_TICKS);
            let (min, max) = get_door_bounds(map, cell, open_fraction);
            Some(Block { min, max, texture: assets.doors[usize::from(is_locked)] })
        }
        _ => None,
    }
}

/// A door between two walls slides into one. Any other door fills its cell and narrows.
fn get_door_bounds(map: &TileMap, cell: IVec2, open_fraction: f32) -> (Vec2, Vec2) {
    let is_solid = |cell| !map.get_tile(cell).is_walkable(true);
    match IVec2::AXES.into_iter().find(|axis| is_solid(cell + axis) && is_solid(cell - axis)) {
        Some(axis) => {
            let corner = cell.as_vec2() - axis.as_vec2() * open_fraction;
            let inset = (1.0 - axis.as_vec2()) * DOOR_INSET;
            (corner + inset, corner + 1.0 - inset)
        }
        None => (cell.as_vec2(), cell.as_vec2() + vec2(1.0 - open_fraction, 1.0)),
    }
}
