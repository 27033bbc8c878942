//! The binary tree, sidewinder and Eller algorithms, which make one pass in row-major order.

use alloc::vec::Vec;

use super::{Algorithm, Context};
use crate::{Cell, CellState, Direction, DirectionSet, Maze, Watch};

#[derive(Clone, Debug, Default)]
pub struct BinaryTree {
    cell: Cell,
}

impl Algorithm for BinaryTree {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        self.cell += 1;
        let mask = Direction::WEST.to_bit() | Direction::NORTH.to_bit();
        let backward = DirectionSet(context.maze.get_inner_sides(self.cell).0 & mask);
        if let Some(direction) = backward.choose(&mut context.rng) {
            context.toggle_wall(self.cell, direction);
        }
        watch.visit(self.cell);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sidewinder {
    cell: Cell,
    /// The first cell of the run that has no passage north yet.
    run_start: Cell,
}

impl Algorithm for Sidewinder {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        let (cell, sides) = (self.cell, context.maze.get_inner_sides(self.cell));
        let is_first_row = !sides.contains(Direction::NORTH);
        self.cell += 1;
        if sides.contains(Direction::EAST) && (is_first_row || context.random_bool()) {
            context.toggle_wall(cell, Direction::EAST);
            watch.set_state(cell, CellState::Frontier);
        } else {
            if !is_first_row {
                let chosen = self.run_start + context.rng.next_below(self.cell - self.run_start);
                context.toggle_wall(chosen, Direction::NORTH);
            }
            (self.run_start..cell).for_each(|cell| watch.set_state(cell, CellState::Unmarked));
            self.run_start = self.cell;
        }
        watch.visit(cell);
    }
}

/// The columns of each component form a sorted circular linked list. Components never cross, so
/// column `x` is connected to `x + 1` exactly when `next[x] == x + 1`.
#[derive(Clone, Debug)]
pub struct Eller {
    cell: Cell,
    column: usize,
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Eller {
    pub fn new(maze: &Maze) -> Self {
        let singletons: Vec<u32> = (0..maze.size().width).collect();
        Self { cell: 0, column: 0, next: singletons.clone(), previous: singletons }
    }

    #[inline]
    fn link_columns(&mut self, first: u32, second: u32) {
        (self.next[first as usize], self.previous[second as usize]) = (second, first);
    }
}

impl Algorithm for Eller {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        let (cell, x, column) = (self.cell, self.column, self.column as u32);
        let sides = context.maze.get_inner_sides(cell);
        let is_last_column = !sides.contains(Direction::EAST);
        let is_last_row = !sides.contains(Direction::SOUTH);
        if !is_last_column && self.next[x] != column + 1 && (is_last_row || context.random_bool()) {
            self.link_columns(self.previous[x + 1], self.next[x]);
            self.link_columns(column, column + 1);
            context.toggle_wall(cell, Direction::EAST);
        }
        if !is_last_row {
            // The last cell of a component must open south, or the component is disconnected.
            if self.next[x] == column || context.random_bool() {
                watch.set_state(context.toggle_wall(cell, Direction::SOUTH), CellState::Frontier);
            } else {
                self.link_columns(self.previous[x], self.next[x]);
                self.link_columns(column, column);
            }
        }
        (self.cell, self.column) = (cell + 1, if is_last_column { 0 } else { x + 1 });
        watch.set_state(cell, CellState::Unmarked);
        watch.visit(cell);
    }
}
