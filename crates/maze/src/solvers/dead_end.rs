//! Dead-end filling.

use super::breadth_first::BreadthFirst;
use super::{Algorithm, SearchGrid};
use crate::{Cell, Outcome, Watch};

/// Filling leaves only the route and any cycles, so a breadth-first search follows it.
#[derive(Clone, Debug)]
pub struct DeadEnd {
    /// No cell before this one is a dead end, except possibly `cell`.
    scan_cursor: Cell,
    /// The next candidate: the neighbour of the last filled cell, or the last scanned cell.
    cell: Cell,
    search: BreadthFirst,
}

impl DeadEnd {
    pub fn new(start: Cell) -> Self {
        Self { scan_cursor: 0, cell: 0, search: BreadthFirst::new(&[start]) }
    }
}

impl Algorithm for DeadEnd {
    #[inline]
    fn step(&mut self, grid: &mut SearchGrid, watch: &mut impl Watch) -> Option<Outcome> {
        while self.scan_cursor <= grid.cell_count() {
            let mut exits = grid.get_exits(self.cell);
            if exits.is_single()
                && self.cell != grid.start
                && !grid.is_goal(self.cell)
                && let Some(exit) = exits.next()
            {
                grid.explore_cell(self.cell, watch);
                self.cell = grid.close_passage(self.cell, exit);
                return None;
            }
            self.cell = self.scan_cursor.min(grid.cell_count() - 1);
            self.scan_cursor += 1;
        }
        self.search.step(grid, watch)
    }
}
