//! The observer through which generators and solvers report progress.

use alloc::vec::Vec;

use crate::{Cell, Maze};

/// The role of a cell in a running algorithm.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum CellState {
    /// Not discovered yet, or finished by a generator.
    Unmarked,
    /// Queued, or on the stack for backtracking.
    Frontier,
    /// Expanded by a solver.
    Explored,
}

/// An observer of an algorithm. `()` ignores all events, at no run-time cost.
pub trait Watch {
    /// Called when the state of a cell changes.
    fn set_state(&mut self, _cell: Cell, _state: CellState) {}
    /// Called with the cell that a step processed.
    fn visit(&mut self, _cell: Cell) {}
}

impl Watch for () {}

/// A [`Watch`] that records the latest state of every cell.
#[derive(Clone, Debug)]
pub struct CellStates {
    /// Indexed by [`Cell`].
    pub cells: Vec<CellState>,
    /// The most recently visited cell.
    pub current: Option<Cell>,
}

impl CellStates {
    /// Every cell of `maze` starts as [`CellState::Unmarked`].
    pub fn new(maze: &Maze) -> Self {
        Self { cells: alloc::vec![CellState::Unmarked; maze.size().area()], current: None }
    }
}

impl Watch for CellStates {
    fn set_state(&mut self, cell: Cell, state: CellState) {
        self.cells[cell as usize] = state;
    }

    fn visit(&mut self, cell: Cell) {
        self.current = Some(cell);
    }
}
