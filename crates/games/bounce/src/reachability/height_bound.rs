//! An upper bound on the height that the ball can reach, ignoring all obstacles.

use alloc::vec::Vec;

use raycade_engine::{IVec2, ivec2};

use crate::physics::ball::BOUNCE_HEIGHT;
use crate::physics::tile_map::{Tile, TileMap};

/// From a surface, the ball can land on one that is at most this many rows higher.
const MAX_CLIMB: i32 = BOUNCE_HEIGHT as i32;
/// The ball can touch an object this many rows above the surface's tile.
const MAX_TOUCH: i32 = MAX_CLIMB + 1;
/// One row above `MAX_TOUCH`, the gap at the apex of a bounce is exactly zero, and rounding
/// decides. That apex is within this many columns of the surface.
const MAX_COLUMNS_TO_APEX: i32 = 6;

/// The row and the columns of the highest surfaces that the ball might reach.
#[derive(Debug)]
pub struct HeightBound {
    row: i32,
    columns: Vec<i32>,
}

impl HeightBound {
    /// `region` lists the cells that are connected to `start`.
    pub fn new(map: &TileMap, region: impl Iterator<Item = IVec2>, start: IVec2) -> Self {
        // A ball that spawns in a cell gets no higher than one that bounces `MAX_TOUCH` rows below.
        let as_surface = |spawn: IVec2| spawn + ivec2(0, MAX_TOUCH);
        // Each surface, with the lowest row from which it can be reached.
        let mut surfaces = alloc::vec![(i32::MAX, as_surface(start))];
        for cell in region {
            if map.is_solid(cell + IVec2::Y, false) {
                surfaces.push((cell.y + 1 + MAX_CLIMB, cell + IVec2::Y));
            }
            if matches!(map.get_tile(cell), Tile::Checkpoint { .. }) {
                surfaces.push((cell.y + MAX_TOUCH + 1, as_surface(cell)));
            }
        }
        surfaces.sort_unstable_by_key(|&(from_row, _)| core::cmp::Reverse(from_row));
        let mut bound = Self { row: i32::MAX, columns: Vec::new() };
        for (from_row, surface) in surfaces {
            if bound.row > from_row {
                break;
            }
            if surface.y < bound.row {
                bound = Self { row: surface.y, columns: Vec::new() };
            }
            if surface.y == bound.row {
                bound.columns.push(surface.x);
            }
        }
        bound
    }

    /// Whether no input sequence can touch an object in `cell`.
    pub fn is_too_high(&self, cell: IVec2) -> bool {
        let is_near = |column: &i32| (column - cell.x).abs() <= MAX_COLUMNS_TO_APEX;
        let excess = self.row - cell.y - MAX_TOUCH;
        excess > 1 || excess == 1 && !self.columns.iter().any(is_near)
    }
}
