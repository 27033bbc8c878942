//! The cells that the player can reach.

use raycade_engine::{DistanceField, IVec2};

use crate::{Item, Player, Tile, TileMap};

/// Which bound on the set of reachable cells to compute.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Bound {
    /// The cells reachable by walking alone.
    Lower,
    /// Also those behind pillars and movable push walls. No play can reach any other cell.
    Upper,
}

/// A flood fill that passes locked doors if it reaches a keycard.
#[derive(Debug)]
pub struct ReachableCells {
    distances: DistanceField,
    pub has_keycard: bool,
}

impl ReachableCells {
    pub fn new(map: &TileMap, start: IVec2, has_keycard: bool, bound: Bound) -> Self {
        let is_wall = |cell| matches!(map.get_tile(cell), Tile::Wall(_));
        let is_movable = |cell: IVec2| {
            IVec2::AXES.iter().any(|axis| !is_wall(cell + axis) && !is_wall(cell - axis))
        };
        let distances =
            DistanceField::compute(map.size(), start, &|cell| match map.get_tile(cell) {
                Tile::PushWall(_) => bound == Bound::Upper && is_movable(cell),
                Tile::Pillar | Tile::Sliding => bound == Bound::Upper,
                tile => tile.is_walkable(has_keycard),
            });
        let reachable = Self { distances, has_keycard };
        let mut keycards = map.find_cells(Tile::Item(Item::Keycard));
        if !has_keycard && keycards.any(|cell| reachable.contains(cell)) {
            Self::new(map, start, true, bound)
        } else {
            reachable
        }
    }

    pub fn contains(&self, cell: IVec2) -> bool {
        self.distances.get_distance(cell).is_some()
    }
}

/// Calls `visit` with each cell that `player` might reach. No play can reach any other cell.
pub fn visit_reachable(map: &TileMap, player: &Player, visit: &mut dyn FnMut(IVec2)) {
    let reachable = ReachableCells::new(map, player.cell(), player.has_keycard(), Bound::Upper);
    map.size().positions().filter(|&cell| reachable.contains(cell)).for_each(visit);
}
