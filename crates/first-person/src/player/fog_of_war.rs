//! The cells that the player has seen, for the minimap.

use raycade_engine::{Grid, IVec2, Size, cell_of};
use raycade_raycast::{Obstacle, cast_ray};

use crate::movement::DEGREE;
use crate::{Pose, TileMap};

/// The range of the rays in cells, and the angle that they cover.
const MAX_DISTANCE: u32 = 12;
const FIELD_OF_VIEW: i32 = 110 * DEGREE;
/// The angle between successive rays. The golden ratio spreads them evenly over the field of view.
const ANGLE_STEP: i32 = FIELD_OF_VIEW * 618 / 1000 + 1;

/// How far a cell has been explored.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Visibility {
    Unseen,
    Seen,
    Visited,
}

/// The explored cells of a level. Casts one ray per tick, which keeps the cost constant.
#[derive(Clone, Debug)]
pub struct FogOfWar {
    cells: Grid<Visibility>,
    ray_angle: i32,
}

impl FogOfWar {
    pub fn new(size: Size) -> Self {
        Self { cells: Grid::filled(size, Visibility::Unseen), ray_angle: 0 }
    }

    pub fn get_visibility(&self, cell: IVec2) -> Visibility {
        self.cells.get(cell).copied().unwrap_or(Visibility::Unseen)
    }

    pub fn step(&mut self, map: &TileMap, pose: &Pose) {
        let origin = cell_of(pose.position);
        self.ray_angle = (self.ray_angle + ANGLE_STEP) % FIELD_OF_VIEW;
        // Also reveal one cell of the 3x3 neighbourhood, whatever the heading.
        let neighbour = origin + IVec2::new(self.ray_angle % 3, self.ray_angle / 3 % 3) - 1;
        self.reveal_cell(neighbour, Visibility::Seen);
        self.reveal_cell(origin, Visibility::Visited);
        let ray = pose.heading.rotated_by(self.ray_angle - FIELD_OF_VIEW / 2).direction();
        cast_ray(pose.position, ray, |cell| {
            self.reveal_cell(cell, Visibility::Seen);
            let is_in_range = cell.chebyshev_distance(origin) < MAX_DISTANCE;
            if is_in_range { map.get_obstacle(cell) } else { Obstacle::Solid }
        });
    }

    fn reveal_cell(&mut self, cell: IVec2, visibility: Visibility) {
        if self.cells.get(cell).is_some_and(|&before| before < visibility) {
            self.cells[cell] = visibility;
        }
    }
}
