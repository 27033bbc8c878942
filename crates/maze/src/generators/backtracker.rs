//! Recursive backtracking, with an explicit stack.

use alloc::vec::Vec;

use super::{Algorithm, Context};
use crate::{Cell, CellState, Direction, Watch};

#[derive(Clone, Debug, Default)]
pub struct Backtracker {
    cell: Cell,
    /// The moves from the top left to `cell`.
    stack: Vec<Direction>,
}

impl Algorithm for Backtracker {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        if let Some(direction) = context.maze.find_unvisited(self.cell).choose(&mut context.rng) {
            watch.set_state(self.cell, CellState::Frontier);
            self.cell = context.toggle_wall(self.cell, direction);
            self.stack.push(direction);
        } else if let Some(direction) = self.stack.pop() {
            watch.set_state(self.cell, CellState::Unmarked);
            self.cell = context.maze.get_neighbour(self.cell, direction.opposite());
        }
        watch.visit(self.cell);
    }
}
