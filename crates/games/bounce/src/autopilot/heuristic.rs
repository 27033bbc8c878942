//! Estimates the distance to an objective, for the best-first search.

use alloc::collections::{BTreeMap, VecDeque};

use raycade_engine::{IVec2, Vec2, WAYS, cell_of, centre_of, ivec2};

use crate::physics::ball::BOUNCE_HEIGHT;
use crate::physics::tile_map::{Tile, TileMap};

/// The distance field covers at most this many cells, nearest first.
const MAX_CELLS: usize = 4000;
/// The ball is assumed to rise only within this many columns of a floor.
const MAX_RISE_DRIFT: i32 = 1;
/// The ball is assumed to cross at most this many columns away from any floor.
const MAX_FLIGHT_TILES: i32 = 6;

/// A partial distance field, with Manhattan distance as the fallback.
#[derive(Debug)]
pub struct DistanceHeuristic {
    objective: IVec2,
    distances: BTreeMap<[i32; 2], u32>,
    max_distance: u32,
}

impl DistanceHeuristic {
    pub const fn manhattan(objective: IVec2) -> Self {
        Self { objective, distances: BTreeMap::new(), max_distance: 0 }
    }

    /// Searches breadth first, backward from `objective`. The ball may fall anywhere.
    pub fn from_map(map: &TileMap, objective: IVec2) -> Self {
        let is_block = |cell| map.get_tile(cell) == Tile::Block;
        let is_floor = |cell| is_block(cell) && !is_block(cell - IVec2::Y);
        let is_near_floor = |cell: IVec2| {
            (-MAX_RISE_DRIFT..=MAX_RISE_DRIFT)
                .any(|x| (1..=BOUNCE_HEIGHT as i32).any(|y| is_floor(cell + ivec2(x, y))))
        };
        let mut heuristic = Self::manhattan(objective);
        let mut queue = VecDeque::from([(objective, 0, 0)]);
        while heuristic.distances.len() < MAX_CELLS
            && let Some((cell, distance, flight)) = queue.pop_front()
        {
            if is_block(cell) || heuristic.distances.contains_key(&cell.to_array()) {
                continue;
            }
            heuristic.distances.insert(cell.to_array(), distance);
            heuristic.max_distance = distance;
            for direction in WAYS {
                let (source, flight) = (cell + direction, flight + direction.x.abs());
                if is_near_floor(source) {
                    queue.push_back((source, distance + 1, 0));
                } else if source.y <= cell.y && flight <= MAX_FLIGHT_TILES {
                    queue.push_back((source, distance + 1, flight));
                }
            }
        }
        heuristic
    }

    /// Whether the distance field is complete and does not include `cell`.
    pub fn is_unreachable_from(&self, cell: IVec2) -> bool {
        self.distances.len() < MAX_CELLS && !self.distances.contains_key(&cell.to_array())
    }

    /// In tiles. A `position` outside the distance field is further than any inside it.
    pub fn estimate_distance(&self, position: Vec2) -> f32 {
        let manhattan = (position - centre_of(self.objective)).abs().element_sum();
        let distance = self.distances.get(&cell_of(position).to_array());
        distance.map_or(self.max_distance as f32 + manhattan, |&distance| distance as f32)
    }
}
