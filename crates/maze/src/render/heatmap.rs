//! Colours cells by their distance from the start.

use alloc::vec::Vec;

use raycade_engine::art::sample_gradient;
use raycade_engine::{DistanceField, Rgb};

use crate::level::get_tile;
use crate::{Cell, Puzzle};

/// From near to far, with rising luma.
pub const GRADIENT: [Rgb; 5] =
    [Rgb(0x2b2a8f), Rgb(0x7b2fb0), Rgb(0xc43c8c), Rgb(0xf0605d), Rgb(0xff9d5c)];

/// The distance in moves from the start of a puzzle to each reachable cell.
#[derive(Clone, Debug)]
pub struct Heatmap {
    distances: Vec<Option<u32>>,
    /// The distance to the farthest reachable cell.
    pub max_distance: u32,
}

impl Heatmap {
    /// Computes the distances by breadth-first search.
    pub fn new(Puzzle { maze, start, .. }: &Puzzle) -> Self {
        let (walls, source) = (maze.to_wall_grid(), get_tile(maze, *start));
        let field = DistanceField::compute(walls.size(), source, &|tile| !walls[tile]);
        let distances: Vec<_> =
            maze.cells().map(|cell| Some(field.get_distance(get_tile(maze, cell))? / 2)).collect();
        Self { max_distance: distances.iter().flatten().copied().max().unwrap_or(0), distances }
    }

    /// `None` if `cell` is unreachable.
    pub(super) fn get_colour(&self, cell: Cell) -> Option<Rgb> {
        let fraction = self.distances[cell as usize]? as f32 / self.max_distance.max(1) as f32;
        Some(sample_gradient(&GRADIENT, fraction))
    }
}
