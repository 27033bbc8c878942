//! The hunt-and-kill algorithm.

use super::{Algorithm, Context};
use crate::{Cell, Watch};

/// The walk starts at the top left, so the first unvisited cell is always adjacent to the tree,
/// and the scan never has to move backwards.
#[derive(Clone, Debug, Default)]
pub struct HuntAndKill {
    cell: Cell,
    /// Every cell before this one is in the tree.
    scan_cursor: Cell,
}

impl Algorithm for HuntAndKill {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        let maze = &context.maze;
        if let Some(direction) = maze.find_unvisited(self.cell).choose(&mut context.rng) {
            self.cell = context.toggle_wall(self.cell, direction);
        } else {
            while !maze.get_passages(self.scan_cursor).is_empty() {
                self.scan_cursor += 1;
            }
            self.cell = self.scan_cursor;
            let inward =
                maze.get_inner_sides(self.cell).difference(&maze.find_unvisited(self.cell));
            if let Some(direction) = inward.choose(&mut context.rng) {
                context.toggle_wall(self.cell, direction);
            }
        }
        watch.visit(self.cell);
    }
}
