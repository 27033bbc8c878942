//! Chooses where the ball respawns after a life is lost.

use raycade_engine::{Checksum, IVec2};

use crate::physics::ball::{BOUNCE_HEIGHT, Ball};
use crate::physics::tile_map::{Tile, TileMap};

/// Prevents a respawn over a spike, where the ball would burst again without any input.
#[derive(Clone, Copy, Debug)]
pub struct SafeRespawn {
    /// The latest checkpoint or, for one over a spike, the ground from which the ball reached it.
    pub cell: IVec2,
    /// The last cell in which the ball was on solid ground.
    last_ground: Option<IVec2>,
    /// Whether the ball is frozen until the next input, because it would otherwise hit a spike.
    pub is_waiting: bool,
}

impl SafeRespawn {
    pub const fn new(start: IVec2) -> Self {
        Self { cell: start, last_ground: None, is_waiting: false }
    }

    /// Call after each step of `ball`.
    pub fn track_ground(&mut self, map: &TileMap, ball: &Ball) {
        let is_on_block = ball.is_grounded && map.get_tile(ball.cell() + IVec2::Y) == Tile::Block;
        if is_on_block && map.get_tile(ball.cell()) != Tile::Spike {
            self.last_ground = Some(ball.cell());
        }
    }

    pub fn set_checkpoint(&mut self, map: &TileMap, checkpoint: IVec2) {
        let is_safe = find_landing(map, checkpoint).is_some();
        self.cell = self.last_ground.filter(|_| !is_safe).unwrap_or(checkpoint);
    }

    /// Call at each respawn. With `auto_bounces`, a spike overhead is also unsafe.
    pub fn wait_if_unsafe(&mut self, map: &TileMap, auto_bounces: bool) {
        let has_spike_above = |ground: IVec2| {
            let above = (1..=BOUNCE_HEIGHT as i32 + 1).map(|y| map.get_tile(ground - IVec2::Y * y));
            above.take_while(|&tile| tile != Tile::Block).any(|tile| tile == Tile::Spike)
        };
        let landing = find_landing(map, self.cell);
        self.is_waiting = landing.is_none_or(|ground| auto_bounces && has_spike_above(ground));
    }

    pub fn add_to_checksum(&self, checksum: &mut Checksum) {
        checksum.add_point(self.cell.as_vec2());
        checksum.add_point(self.last_ground.unwrap_or(IVec2::NEG_ONE).as_vec2());
        checksum.add(self.is_waiting.into());
    }
}

/// The cell in which a ball dropped from `cell` comes to rest, or `None` if it hits a spike first.
fn find_landing(map: &TileMap, mut cell: IVec2) -> Option<IVec2> {
    while map.get_tile(cell) != Tile::Spike {
        if map.is_solid(cell + IVec2::Y, false) {
            return Some(cell);
        }
        cell += IVec2::Y;
    }
    None
}
