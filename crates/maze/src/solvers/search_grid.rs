//! A solver's copy of the maze, with each cell's search state packed into one byte.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::grid::Strides;
use crate::{Cell, CellState, Direction, DirectionSet, Outcome, Puzzle, Route, Watch};

/// Bits 0 to 3 are the cell's exits. Bits 4 and 5 are the index of the move that discovered it.
const ARRIVAL_SHIFT: u8 = 4;
const DISCOVERED: u8 = 1 << 6;
const GOAL: u8 = 1 << 7;

#[derive(Clone, Debug)]
pub struct SearchGrid {
    cells: Vec<u8>,
    strides: Strides,
    pub start: Cell,
    pub explored_count: u32,
}

impl SearchGrid {
    pub fn new(Puzzle { maze, start, goals }: &Puzzle) -> Self {
        let mut cells: Vec<u8> = maze.iter_passages().map(|passages| passages.0).collect();
        for &goal in goals {
            cells[goal as usize] |= GOAL;
        }
        cells[*start as usize] |= DISCOVERED;
        Self { cells, strides: maze.strides(), start: *start, explored_count: 0 }
    }

    pub fn cell_count(&self) -> Cell {
        self.cells.len() as Cell
    }

    #[inline]
    pub fn get_neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.strides.get_neighbour(cell, direction)
    }

    /// The passages of `cell`, except the one to its parent.
    #[inline]
    pub fn get_exits(&self, cell: Cell) -> DirectionSet {
        DirectionSet(self.cells[cell as usize] & DirectionSet::MASK)
    }

    /// The direction to the cell from which `cell` was discovered.
    #[inline]
    pub fn get_parent_direction(&self, cell: Cell) -> Direction {
        Direction::WEST.turn_right(self.cells[cell as usize] >> ARRIVAL_SHIFT)
    }

    #[inline]
    pub fn is_discovered(&self, cell: Cell) -> bool {
        self.cells[cell as usize] & DISCOVERED != 0
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.cells[cell as usize] & GOAL != 0
    }

    #[inline]
    pub fn add_goal(&mut self, cell: Cell) {
        self.cells[cell as usize] |= GOAL;
    }

    /// Records `arrival` as the move into `cell`, if `cell` is new. Returns whether it is.
    #[inline]
    pub fn discover_cell(&mut self, cell: Cell, arrival: Direction) -> bool {
        let bits = &mut self.cells[cell as usize];
        let is_new = *bits & DISCOVERED == 0;
        let masks = const { [build_mask(0), build_mask(1), build_mask(2), build_mask(3)] };
        *bits ^= select_unpredictable(is_new, masks[arrival.index()], 0);
        is_new
    }

    /// Returns the neighbour across `exit` and whether this call discovered it, without a branch.
    /// `cell` must be discovered if `exit` is `None`, and the result is then `(cell, false)`.
    #[inline]
    pub fn try_move(&mut self, cell: Cell, exit: Option<Direction>) -> (Cell, bool) {
        let direction = exit.unwrap_or(Direction::EAST);
        let next = select_unpredictable(exit.is_some(), self.get_neighbour(cell, direction), cell);
        (next, self.discover_cell(next, direction))
    }

    /// Returns the neighbour of `cell` across `side`.
    #[inline]
    pub fn close_passage(&mut self, cell: Cell, side: Direction) -> Cell {
        let neighbour = self.get_neighbour(cell, side);
        self.cells[cell as usize] &= !side.to_bit();
        self.cells[neighbour as usize] &= !side.opposite().to_bit();
        neighbour
    }

    #[inline]
    pub fn explore_cell(&mut self, cell: Cell, watch: &mut impl Watch) {
        self.explored_count += 1;
        watch.set_state(cell, CellState::Explored);
        watch.visit(cell);
    }

    /// The outcome of the search, if `cell` is a goal.
    #[inline]
    pub fn check_goal(&self, cell: Cell) -> Option<Outcome> {
        self.is_goal(cell).then(|| Outcome::Found(self.trace_route(cell)))
    }

    /// The route from the start to `cell`, rebuilt from the parent directions.
    pub fn trace_route(&self, mut cell: Cell) -> Route {
        let mut moves = Vec::new();
        while cell != self.start {
            let to_parent = self.get_parent_direction(cell);
            moves.push(to_parent.opposite());
            cell = self.get_neighbour(cell, to_parent);
        }
        moves.reverse();
        Route { start: cell, moves }
    }
}

/// The XOR mask that sets `DISCOVERED`, stores `arrival_index` and clears the exit to the parent.
const fn build_mask(arrival_index: u8) -> u8 {
    DISCOVERED | arrival_index << ARRIVAL_SHIFT | Direction::WEST.turn_right(arrival_index).to_bit()
}
