//! Randomised Prim's algorithm, in the variant that chooses a random frontier cell.

use alloc::vec::Vec;

use super::{Algorithm, Context};
use crate::{Cell, CellState, DirectionSet, Maze, Watch};

#[derive(Clone, Debug)]
pub struct Prim {
    frontier: Vec<Cell>,
    /// For each cell, the bits of the directions to its neighbours in the tree.
    inward: Vec<u8>,
}

impl Prim {
    pub fn new(Context { maze, rng, .. }: &mut Context) -> Self {
        Self {
            frontier: alloc::vec![rng.next_below(maze.cells().end)],
            inward: alloc::vec![0; maze.size().area()],
        }
    }

    #[inline]
    fn expand(&mut self, cell: Cell, outward: DirectionSet, maze: &Maze, watch: &mut impl Watch) {
        for direction in outward {
            let next = maze.get_neighbour(cell, direction);
            if self.inward[next as usize] == 0 {
                self.frontier.push(next);
                watch.set_state(next, CellState::Frontier);
            }
            self.inward[next as usize] |= direction.opposite().to_bit();
        }
    }
}

impl Algorithm for Prim {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        let index = context.rng.next_below(self.frontier.len() as u32);
        let cell = self.frontier.swap_remove(index as usize);
        let inward = DirectionSet(self.inward[cell as usize]);
        if let Some(direction) = inward.choose(&mut context.rng) {
            context.toggle_wall(cell, direction);
        }
        let outward = context.maze.get_inner_sides(cell).difference(&inward);
        self.expand(cell, outward, &context.maze, watch);
        watch.set_state(cell, CellState::Unmarked);
        watch.visit(cell);
    }
}
