//! Breadth-first search, unidirectional and bidirectional.

use super::queue::Queue;
use super::{Algorithm, SearchGrid};
use crate::{Cell, CellState, Direction, Outcome, Puzzle, Watch};

#[derive(Clone, Debug)]
pub struct BreadthFirst {
    frontier: Queue,
}

impl BreadthFirst {
    pub fn new(sources: &[Cell]) -> Self {
        Self { frontier: Queue::new(sources) }
    }

    /// Takes the result of [`SearchGrid::try_move`].
    #[inline]
    fn enqueue_if_new(&mut self, (cell, is_new): (Cell, bool), watch: &mut impl Watch) {
        self.frontier.push_if(is_new, cell);
        if is_new {
            watch.set_state(cell, CellState::Frontier);
        }
    }
}

impl Algorithm for BreadthFirst {
    #[expect(clippy::inline_always, reason = "with two callers, `inline` leaves a call per cell")]
    #[inline(always)]
    fn step(&mut self, grid: &mut SearchGrid, watch: &mut impl Watch) -> Option<Outcome> {
        let Some(cell) = self.frontier.pop() else { return Some(Outcome::NoRoute) };
        grid.explore_cell(cell, watch);
        if grid.is_goal(cell) {
            return grid.check_goal(cell);
        }
        // A branch on whether a cell has 0, 1 or 2 exits is unpredictable, so always try two.
        let mut exits = grid.get_exits(cell);
        loop {
            self.enqueue_if_new(grid.try_move(cell, exits.next()), watch);
            self.enqueue_if_new(grid.try_move(cell, exits.next()), watch);
            if exits.is_empty() {
                return None;
            }
        }
    }
}

/// The two searches alternate, one whole layer at a time, so they first meet on a shortest route.
/// The backward search marks every cell that it discovers as a goal.
#[derive(Clone, Debug)]
pub struct Bidirectional {
    searches: [BreadthFirst; 2],
    is_backward: bool,
    remaining_in_layer: usize,
}

impl Bidirectional {
    pub fn new(puzzle: &Puzzle) -> Self {
        let searches = [BreadthFirst::new(&[puzzle.start]), BreadthFirst::new(&puzzle.goals)];
        Self { searches, is_backward: false, remaining_in_layer: 1 }
    }
}

impl Algorithm for Bidirectional {
    #[inline]
    fn step(&mut self, grid: &mut SearchGrid, watch: &mut impl Watch) -> Option<Outcome> {
        let is_backward = self.is_backward;
        let search = &mut self.searches[usize::from(is_backward)];
        let Some(cell) = search.frontier.pop() else { return Some(Outcome::NoRoute) };
        grid.explore_cell(cell, watch);
        if cell == grid.start && grid.is_goal(cell) {
            return grid.check_goal(cell);
        }
        for direction in grid.get_exits(cell) {
            let next = grid.get_neighbour(cell, direction);
            if is_backward && !grid.is_goal(next) && grid.is_discovered(next) {
                return Some(join_routes(grid, next, direction.opposite()));
            } else if !grid.is_goal(next) {
                search.enqueue_if_new(grid.try_move(cell, Some(direction)), watch);
                if is_backward {
                    grid.add_goal(next);
                }
            } else if !is_backward {
                return Some(join_routes(grid, cell, direction));
            }
        }
        self.remaining_in_layer -= 1;
        if self.remaining_in_layer == 0 {
            self.is_backward = !is_backward;
            self.remaining_in_layer = self.searches[usize::from(self.is_backward)].frontier.len();
        }
        None
    }
}

/// `cell` is in the forward tree, and its neighbour in `direction` is in a backward tree, whose
/// root is a goal of the puzzle and is not marked as discovered.
fn join_routes(grid: &SearchGrid, cell: Cell, direction: Direction) -> Outcome {
    let (mut route, mut cell) = (grid.trace_route(cell), grid.get_neighbour(cell, direction));
    route.moves.push(direction);
    while grid.is_discovered(cell) {
        route.moves.push(grid.get_parent_direction(cell));
        cell = grid.get_neighbour(cell, grid.get_parent_direction(cell));
    }
    Outcome::Found(route)
}
