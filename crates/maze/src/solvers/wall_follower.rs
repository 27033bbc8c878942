//! The right-hand rule. The route that it returns omits the detours of the walk.

use super::{Algorithm, SearchGrid};
use crate::{Cell, Direction, Outcome, Watch};

#[derive(Clone, Debug)]
pub struct WallFollower {
    cell: Cell,
    heading: Direction,
    /// Each move has a unique predecessor, so if any move repeats, this one repeats first.
    first_move: Option<Direction>,
}

impl WallFollower {
    pub const fn new(start: Cell) -> Self {
        Self { cell: start, heading: Direction::EAST, first_move: None }
    }
}

impl Algorithm for WallFollower {
    #[inline]
    fn step(&mut self, grid: &mut SearchGrid, watch: &mut impl Watch) -> Option<Outcome> {
        let (cell, is_start) = (self.cell, self.cell == grid.start);
        if grid.explored_count == 0 {
            grid.explore_cell(cell, watch);
            return grid.check_goal(cell);
        }
        let is_open = |&side: &Direction| {
            grid.get_exits(cell).contains(side)
                || !is_start && side == grid.get_parent_direction(cell)
        };
        // Right, ahead, left, back.
        let candidates = [1, 0, 3, 2].map(|quarter_turns| self.heading.turn_right(quarter_turns));
        let Some(direction) = candidates.into_iter().find(is_open) else {
            return Some(Outcome::NoRoute);
        };
        if is_start && self.first_move == Some(direction) {
            return Some(Outcome::Cycle);
        }
        self.first_move.get_or_insert(direction);
        (self.cell, self.heading) = (grid.get_neighbour(cell, direction), direction);
        if grid.discover_cell(self.cell, direction) {
            grid.explore_cell(self.cell, watch);
        }
        watch.visit(self.cell);
        grid.check_goal(self.cell)
    }
}
