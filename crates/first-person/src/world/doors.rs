//! Doors slide open, wait, and close once their cell is unoccupied.

use alloc::vec::Vec;

use raycade_engine::{Checksum, IVec2, STEPS_PER_SECOND};

use super::tile_map::{DOOR_OPEN_TICKS, DOOR_PASSABLE_TICKS, Tile, TileMap};

/// How long a door stays open after it was last opened or occupied.
const CLOSE_DELAY_TICKS: u32 = 3 * STEPS_PER_SECOND;

/// The timers of the doors that are not fully closed.
#[derive(Clone, Debug, Default)]
pub struct Doors {
    /// The cell of each, and the ticks until it starts to close.
    timers: Vec<(IVec2, u32)>,
    revision: u32,
}

impl Doors {
    /// How many times a door has become passable or impassable, for use as a cache key.
    pub const fn revision(&self) -> u32 {
        self.revision
    }

    /// Opens the door in `cell`, or restarts its timer. Returns whether it was closed.
    pub fn open_door(&mut self, cell: IVec2) -> bool {
        self.set_timer(cell, CLOSE_DELAY_TICKS)
    }

    /// Opens the door in `cell`, and keeps it open until the next [`Self::open_door`] for it.
    pub fn hold_open(&mut self, cell: IVec2) {
        self.set_timer(cell, u32::MAX);
    }

    fn set_timer(&mut self, cell: IVec2, ticks: u32) -> bool {
        let count = self.timers.len();
        self.timers.retain(|&(other, _)| other != cell);
        let was_closed = self.timers.len() == count;
        self.timers.push((cell, ticks));
        was_closed
    }

    pub fn step(&mut self, map: &mut TileMap, is_occupied: &dyn Fn(IVec2) -> bool) {
        self.timers.retain_mut(|(cell, delay)| {
            let Tile::Door { open_ticks, .. } = map.get_tile_mut(*cell) else { return false };
            let was_passable = *open_ticks >= DOOR_PASSABLE_TICKS;
            *delay = if was_passable && is_occupied(*cell) {
                CLOSE_DELAY_TICKS.max(*delay)
            } else {
                delay.saturating_sub(1)
            };
            *open_ticks =
                if *delay > 0 { (*open_ticks + 1).min(DOOR_OPEN_TICKS) } else { *open_ticks - 1 };
            self.revision += u32::from(was_passable != (*open_ticks >= DOOR_PASSABLE_TICKS));
            *open_ticks > 0
        });
    }

    pub fn update_checksum(&self, sum: &mut Checksum) {
        for &(cell, delay) in &self.timers {
            sum.add_point(cell.as_vec2());
            sum.add(delay.into());
        }
    }
}

#[cfg(test)]
mod test_support {
    use super::*;

    impl Doors {
        /// Returns the column of each door that has a timer.
        pub fn get_active_columns(&self) -> Vec<i32> {
            self.timers.iter().map(|(cell, _)| cell.x).collect()
        }
    }
}
