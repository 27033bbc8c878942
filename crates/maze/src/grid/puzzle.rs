//! A pathfinding problem, and its solution.

use alloc::vec::Vec;

use super::{Cell, Direction, Maze};

/// A maze with a start and one or more goals.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Puzzle {
    /// The graph to search.
    pub maze: Maze,
    /// The first cell of a route.
    pub start: Cell,
    /// The cells at which a route may end. Sorted, and never empty.
    pub goals: Vec<Cell>,
}

impl Puzzle {
    /// The puzzle from the top left cell of `maze` to the bottom right cell.
    pub fn corner_to_corner(maze: Maze) -> Self {
        Self { start: 0, goals: alloc::vec![maze.cells().end - 1], maze }
    }
}

/// A simple path: no cell is visited twice. Stored in one byte per move.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Route {
    /// The first cell.
    pub start: Cell,
    /// The direction from each cell to the next.
    pub moves: Vec<Direction>,
}

impl Route {
    /// The cells of the route in `maze`, including the start and the goal.
    pub fn iter_cells<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = Cell> + 'a {
        let mut cell = self.start;
        core::iter::once(cell).chain(self.moves.iter().map(move |&direction| {
            cell = maze.get_neighbour(cell, direction);
            cell
        }))
    }
}
