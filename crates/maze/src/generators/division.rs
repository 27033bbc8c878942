//! Recursive division, with an explicit stack. The only generator that adds walls.

use alloc::vec::Vec;
use core::ops::Range;

use raycade_engine::{IVec2, Rect};

use super::{Algorithm, Context};
use crate::{Direction, DirectionSet, Maze, Watch};

#[derive(Clone, Debug)]
pub struct Division {
    /// The regions still to be split.
    stack: Vec<Rect>,
    wall: Wall,
}

/// A wall in progress, which grows by one segment per step.
#[derive(Clone, Debug)]
struct Wall {
    /// The first segment is on `side` of the cell at `start`.
    start: IVec2,
    side: Direction,
    /// The remaining segments, numbered without the gap.
    segments: Range<i32>,
    gap: i32,
}

impl Division {
    pub fn new(context: &mut Context) -> Self {
        let size = context.maze.size();
        context.maze = Maze::from_passages(size, alloc::vec![DirectionSet::MASK; size.area()]);
        context.remaining_walls = (size.width - 1) * (size.height - 1);
        let wall = Wall { start: IVec2::ZERO, side: Direction::EAST, segments: 0..0, gap: 0 };
        Self { stack: alloc::vec![size.into()], wall }
    }

    /// Starts a wall parallel to the shorter side of `region`.
    #[inline]
    fn split_region(&mut self, region: Rect, context: &mut Context) {
        let extent = region.end - region.start;
        let is_vertical =
            if extent.x == extent.y { context.random_bool() } else { extent.x > extent.y };
        let side = if is_vertical { Direction::EAST } else { Direction::SOUTH };
        let (normal, length) = (side.to_vector(), extent.min_element());
        let offset = 1 + context.rng.next_below(extent.max_element() as u32 - 1) as i32;
        let halves = [
            Rect { start: region.start + normal * offset, ..region },
            Rect { end: region.end - normal * (extent.max_element() - offset), ..region },
        ];
        for half in halves {
            if (half.end - half.start).min_element() > 1 {
                self.stack.push(half);
            }
        }
        let start = region.start + normal * (offset - 1);
        let gap = context.rng.next_below(length as u32) as i32;
        self.wall = Wall { start, side, segments: 0..length - 1, gap };
    }
}

impl Algorithm for Division {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        if self.wall.segments.is_empty()
            && let Some(region) = self.stack.pop()
        {
            self.split_region(region, context);
        }
        let Wall { start, side, ref mut segments, gap } = self.wall;
        let Some(segment) = segments.next() else { return };
        let tangent = 1 - side.to_vector();
        let cell = context.maze.get_cell(start + tangent * (segment + i32::from(segment >= gap)));
        context.toggle_wall(cell, side);
        watch.visit(cell);
    }
}
