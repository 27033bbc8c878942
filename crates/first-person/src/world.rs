//! The state of a level, apart from the player and the enemies.

mod doors;
mod push_walls;
mod tile_map;

use raycade_engine::{Checksum, IVec2, Level};

use self::doors::Doors;
pub use self::push_walls::Push;
use self::push_walls::PushWalls;
pub use self::tile_map::{CAGE_LETTER, DOOR_OPEN_TICKS, Item, Tile, TileMap};

/// A level's tiles, and the doors and walls that are in motion.
#[derive(Clone, Debug)]
pub struct World {
    /// The current tiles.
    pub map: TileMap,
    pub(crate) doors: Doors,
    pub(crate) push_walls: PushWalls,
}

impl World {
    /// Creates the initial state of `level`.
    pub fn new(level: &Level) -> Self {
        Self { map: TileMap::new(level), doors: Doors::default(), push_walls: PushWalls::default() }
    }

    /// Moves doors and walls by one tick. `is_occupied` returns whether any actor overlaps a cell.
    pub(crate) fn step(&mut self, is_occupied: &dyn Fn(IVec2) -> bool) {
        self.doors.step(&mut self.map, is_occupied);
        self.push_walls.step(&mut self.map, is_occupied);
    }

    pub(crate) fn update_checksum(&self, sum: &mut Checksum) {
        sum.add(self.map.revision().0);
        self.doors.update_checksum(sum);
        self.push_walls.iter().for_each(|wall| sum.add_point(wall.get_corner()));
    }
}
