//! Path distances to the player, for enemies that have no line of sight. Closed doors block paths.

use raycade_engine::{Checksum, DistanceField, IVec2, Size};
use raycade_raycast::Obstacle;

use crate::{Player, World};

/// The length of the longest path, in cells.
const MAX_DISTANCE: i32 = 64;

/// A breadth-first distance field, recomputed on demand after the player's cell or the world changes.
#[derive(Clone, Debug, Default)]
pub struct FlowField {
    /// Covers the cells within `MAX_DISTANCE` of the player, with `origin` at its top left.
    distances: DistanceField,
    origin: IVec2,
    /// The player's cell, the map's revision and the doors' revision.
    cache_key: Option<(IVec2, Checksum, u32)>,
}

impl FlowField {
    /// Returns the cell after `cell` on the shortest path to the player.
    pub fn find_next_cell(&mut self, world: &World, player: &Player, cell: IVec2) -> Option<IVec2> {
        self.update_distances(world, player);
        let next = self.distances.find_closer_neighbour(cell - self.origin)?;
        (self.distances.get_distance(next)? < MAX_DISTANCE as u32).then_some(self.origin + next)
    }

    /// Returns the length of the shortest path from `cell` to the player.
    pub fn get_distance(&mut self, world: &World, player: &Player, cell: IVec2) -> Option<u32> {
        self.update_distances(world, player);
        self.distances.get_distance(cell - self.origin)
    }

    fn update_distances(&mut self, World { map, doors, .. }: &World, player: &Player) {
        let cache_key = Some((player.cell(), map.revision(), doors.revision()));
        if core::mem::replace(&mut self.cache_key, cache_key) != cache_key {
            let origin = (player.cell() - MAX_DISTANCE).max(IVec2::ZERO);
            let end = (player.cell() + MAX_DISTANCE + 1).min(map.size().end());
            self.distances.reset(Size::from_extent(end - origin));
            self.distances.add_source(player.cell() - origin);
            let is_open = |offset| map.get_obstacle(origin + offset) == Obstacle::None;
            self.distances.expand(u32::MAX, &is_open);
            self.origin = origin;
        }
    }
}
