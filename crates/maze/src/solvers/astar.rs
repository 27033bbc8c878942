//! A* search. The heuristic is the Manhattan distance to the bounding box of the goals.

use alloc::vec::Vec;

use raycade_engine::IVec2;

use super::{Algorithm, SearchGrid};
use crate::{Cell, CellState, Direction, Outcome, Puzzle, Watch};

#[derive(Clone, Copy, Debug)]
struct Node {
    cell: Cell,
    position: IVec2,
    /// The move that leads to `cell`. `None` for the start.
    arrival: Option<Direction>,
}

#[derive(Clone, Debug)]
pub struct AStar {
    /// A bucket queue: `buckets[i]` holds the nodes whose estimated total cost is the minimum plus
    /// `i`. A move adds 0, 1 or 2 to that cost, so no heap is needed.
    buckets: [Vec<Node>; 3],
    /// The minimum and maximum goal coordinates.
    bounds: [IVec2; 2],
}

impl AStar {
    pub fn new(Puzzle { maze, start, goals }: &Puzzle) -> Self {
        let goals = goals.iter().map(|&goal| maze.get_position(goal));
        let bounds =
            goals.fold([IVec2::MAX, IVec2::MIN], |[min, max], goal| [min.min(goal), max.max(goal)]);
        let root = Node { cell: *start, position: maze.get_position(*start), arrival: None };
        Self { buckets: [alloc::vec![root], Vec::new(), Vec::new()], bounds }
    }

    #[inline]
    fn estimate_distance(&self, position: IVec2) -> i32 {
        (position - position.clamp(self.bounds[0], self.bounds[1])).abs().element_sum()
    }

    /// Removes the cheapest node whose cell is undiscovered, and marks that cell as discovered.
    #[inline]
    fn pop(&mut self, grid: &mut SearchGrid) -> Option<Node> {
        loop {
            if let Some(node) = self.buckets[0].pop() {
                if node.arrival.is_none_or(|arrival| grid.discover_cell(node.cell, arrival)) {
                    return Some(node);
                }
            } else if self.buckets.iter().all(Vec::is_empty) {
                return None;
            } else {
                self.buckets.rotate_left(1);
            }
        }
    }
}

impl Algorithm for AStar {
    #[inline]
    fn step(&mut self, grid: &mut SearchGrid, watch: &mut impl Watch) -> Option<Outcome> {
        let Some(node) = self.pop(grid) else { return Some(Outcome::NoRoute) };
        grid.explore_cell(node.cell, watch);
        if grid.is_goal(node.cell) {
            return grid.check_goal(node.cell);
        }
        for direction in grid.get_exits(node.cell) {
            let cell = grid.get_neighbour(node.cell, direction);
            if !grid.is_discovered(cell) {
                let position = node.position + direction.to_vector();
                let cost =
                    1 + self.estimate_distance(position) - self.estimate_distance(node.position);
                self.buckets[cost as usize].push(Node { cell, position, arrival: Some(direction) });
                watch.set_state(cell, CellState::Frontier);
            }
        }
        None
    }
}
