//! A pushed wall slides two cells, or until it is blocked, and then becomes an ordinary wall.

use alloc::vec::Vec;

use raycade_engine::{IVec2, Vec2};

use super::tile_map::{Tile, TileMap};

const SLIDE_CELLS: i32 = 2;
const TICKS_PER_CELL: u8 = 60;

/// The cell of a push wall, and the direction in which to push it.
#[derive(Clone, Copy, Debug)]
pub struct Push {
    pub wall: IVec2,
    pub direction: IVec2,
}

impl Push {
    /// Returns where the wall stops if no actor blocks it.
    pub fn get_destination(self, map: &TileMap) -> IVec2 {
        let path = (1..=SLIDE_CELLS).map(|distance| self.wall + self.direction * distance);
        path.take_while(|&next| map.get_tile(next).is_empty_floor()).last().unwrap_or(self.wall)
    }
}

/// A wall that is moving from `cell` to `cell + direction`.
#[derive(Clone, Copy, Debug)]
pub struct SlidingWall {
    pub cell: IVec2,
    pub direction: IVec2,
    pub material: u8,
    ticks: u8,
    cells_left: i32,
}

impl SlidingWall {
    /// Returns the position of the north-west corner.
    pub fn get_corner(&self) -> Vec2 {
        let progress = f32::from(self.ticks) / f32::from(TICKS_PER_CELL);
        self.cell.as_vec2() + self.direction.as_vec2() * progress
    }
}

/// The walls that are in motion.
#[derive(Clone, Debug, Default)]
pub struct PushWalls(Vec<SlidingWall>);

type IsOccupied<'a> = &'a dyn Fn(IVec2) -> bool;

impl PushWalls {
    pub fn iter(&self) -> impl Iterator<Item = &SlidingWall> {
        self.0.iter()
    }

    pub const fn is_moving(&self) -> bool {
        !self.0.is_empty()
    }

    /// Starts `push`. Returns `false` if its cell has no push wall, or the wall is blocked.
    pub fn try_push(&mut self, map: &mut TileMap, push: Push, is_occupied: IsOccupied<'_>) -> bool {
        let Push { wall: cell, direction } = push;
        let Tile::PushWall(material) = map.get_tile(cell) else { return false };
        let wall = SlidingWall { cell, direction, material, ticks: 0, cells_left: SLIDE_CELLS };
        self.try_slide(map, wall, is_occupied)
    }

    pub fn step(&mut self, map: &mut TileMap, is_occupied: IsOccupied<'_>) {
        for wall in core::mem::take(&mut self.0) {
            if wall.ticks + 1 < TICKS_PER_CELL {
                self.0.push(SlidingWall { ticks: wall.ticks + 1, ..wall });
                continue;
            }
            let cell = wall.cell + wall.direction;
            map.set_tile(wall.cell, Tile::Floor);
            let next = SlidingWall { cell, ticks: 0, cells_left: wall.cells_left - 1, ..wall };
            if next.cells_left == 0 || !self.try_slide(map, next, is_occupied) {
                map.set_tile(cell, Tile::Wall(wall.material));
            }
        }
    }

    fn try_slide(&mut self, map: &mut TileMap, wall: SlidingWall, is_occupied: IsOccupied) -> bool {
        let next = wall.cell + wall.direction;
        let is_free = map.get_tile(next).is_empty_floor() && !is_occupied(next);
        if is_free {
            map.set_tile(wall.cell, Tile::Sliding);
            map.set_tile(next, Tile::Sliding);
            self.0.push(wall);
        }
        is_free
    }
}
