//! Depth-first search. It backtracks along the grid's parent directions, so it needs no stack.

use super::{Algorithm, SearchGrid};
use crate::{Cell, CellState, Outcome, Watch};

#[derive(Clone, Debug)]
pub struct DepthFirst {
    cell: Cell,
}

impl DepthFirst {
    pub const fn new(start: Cell) -> Self {
        Self { cell: start }
    }
}

impl Algorithm for DepthFirst {
    #[inline]
    fn step(&mut self, grid: &mut SearchGrid, watch: &mut impl Watch) -> Option<Outcome> {
        let (cell, mut exits) = (self.cell, grid.get_exits(self.cell));
        if grid.explored_count == 0 {
            grid.explore_cell(cell, watch);
        } else if let Some(exit) =
            exits.find(|&exit| grid.discover_cell(grid.get_neighbour(cell, exit), exit))
        {
            self.cell = grid.get_neighbour(cell, exit);
            watch.set_state(cell, CellState::Frontier);
            grid.explore_cell(self.cell, watch);
        } else if cell == grid.start {
            return Some(Outcome::NoRoute);
        } else {
            self.cell = grid.get_neighbour(cell, grid.get_parent_direction(cell));
            watch.set_state(cell, CellState::Explored);
            watch.visit(self.cell);
        }
        grid.check_goal(self.cell)
    }
}
