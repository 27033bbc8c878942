//! Randomised Kruskal's algorithm, with a union-find forest.

use alloc::vec::Vec;

use super::{Algorithm, Context};
use crate::{Cell, Direction, Watch};

const SIDES: [Direction; 2] = [Direction::EAST, Direction::SOUTH];

#[derive(Clone, Debug)]
pub struct Kruskal {
    /// The untried walls in random order, each encoded as `2 * cell` plus an index into `SIDES`.
    walls: Vec<u32>,
    /// Each cell's parent in the forest or, for a root, the negated size of its component.
    parents: Vec<i32>,
}

impl Kruskal {
    pub fn new(Context { maze, rng, .. }: &mut Context) -> Self {
        let is_inner =
            |&wall: &u32| maze.get_inner_sides(wall / 2).contains(SIDES[wall as usize % 2]);
        let mut walls = Vec::with_capacity(2 * maze.size().area());
        walls.extend((0..2 * maze.cells().end).filter(is_inner));
        rng.shuffle(&mut walls);
        Self { walls, parents: alloc::vec![-1; maze.size().area()] }
    }

    /// Uses path splitting: each cell on the path is linked to its grandparent.
    #[inline]
    fn find_root(&mut self, cell: Cell) -> usize {
        let mut cell = cell as usize;
        while let Ok(parent) = usize::try_from(self.parents[cell]) {
            if self.parents[parent] >= 0 {
                self.parents[cell] = self.parents[parent];
            }
            cell = parent;
        }
        cell
    }
}

impl Algorithm for Kruskal {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        let Some(wall) = self.walls.pop() else { return };
        let (cell, side) = (wall / 2, SIDES[wall as usize % 2]);
        let (a, b) = (self.find_root(cell), self.find_root(context.maze.get_neighbour(cell, side)));
        if a != b {
            let (larger, smaller) = if self.parents[a] < self.parents[b] { (a, b) } else { (b, a) };
            self.parents[larger] += self.parents[smaller];
            self.parents[smaller] = larger as i32;
            context.toggle_wall(cell, side);
        }
        watch.visit(cell);
    }
}
