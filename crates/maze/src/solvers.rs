//! Six pathfinding algorithms. Each terminates on any maze, even one with cycles or no route.

mod astar;
mod breadth_first;
mod dead_end;
mod depth_first;
mod queue;
mod search_grid;
mod wall_follower;

use self::astar::AStar;
use self::breadth_first::{Bidirectional, BreadthFirst};
use self::dead_end::DeadEnd;
use self::depth_first::DepthFirst;
use self::search_grid::SearchGrid;
use self::wall_follower::WallFollower;
use crate::{Puzzle, Route, Watch};

/// A pathfinding algorithm.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Solver {
    /// Breadth-first search. Finds a shortest route.
    Bfs,
    /// A* with a Manhattan distance heuristic. Finds a shortest route.
    AStar,
    /// Breadth-first search from the start and from the goals. Finds a shortest route.
    Bidirectional,
    /// Depth-first search.
    Dfs,
    /// Fills in every dead end, then searches the remaining cells breadth-first.
    DeadEnd,
    /// The right-hand rule. May end in [`Outcome::Cycle`].
    WallFollower,
}

impl Solver {
    /// Every solver, in the order of [`NAMES`](Self::NAMES).
    pub const ALL: [Self; 6] =
        [Self::Bfs, Self::AStar, Self::Bidirectional, Self::Dfs, Self::DeadEnd, Self::WallFollower];
    /// The names used in options and scripts.
    pub const NAMES: [&str; 6] =
        ["bfs", "astar", "bidirectional", "dfs", "dead-end", "wall-follower"];

    /// This solver's entry in [`NAMES`](Self::NAMES).
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Runs the whole search. Use [`Search`] to run it incrementally.
    pub fn solve(self, puzzle: &Puzzle) -> Outcome {
        Search::new(self, puzzle).finish()
    }
}

/// The result of a search.
#[derive(Clone, Debug, Eq, PartialEq)]
pub enum Outcome {
    /// A route from the start to a goal.
    Found(Route),
    /// No goal is reachable.
    NoRoute,
    /// The wall follower returned to its initial state. A route may still exist.
    Cycle,
}

impl Outcome {
    /// The route, if one was found.
    pub const fn route(&self) -> Option<&Route> {
        if let Self::Found(route) = self { Some(route) } else { None }
    }
}

/// A resumable run of a [`Solver`]. Uses one byte per cell, plus the frontier and the route.
#[derive(Clone, Debug)]
pub struct Search {
    grid: SearchGrid,
    state: State,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug)]
enum State {
    Bfs(BreadthFirst),
    AStar(AStar),
    Bidirectional(Bidirectional),
    Dfs(DepthFirst),
    DeadEnd(DeadEnd),
    WallFollower(WallFollower),
}

impl Search {
    /// Prepares to solve `puzzle`, without taking a step.
    pub fn new(solver: Solver, puzzle: &Puzzle) -> Self {
        let state = match solver {
            Solver::Bfs => State::Bfs(BreadthFirst::new(&[puzzle.start])),
            Solver::AStar => State::AStar(AStar::new(puzzle)),
            Solver::Bidirectional => State::Bidirectional(Bidirectional::new(puzzle)),
            Solver::Dfs => State::Dfs(DepthFirst::new(puzzle.start)),
            Solver::DeadEnd => State::DeadEnd(DeadEnd::new(puzzle.start)),
            Solver::WallFollower => State::WallFollower(WallFollower::new(puzzle.start)),
        };
        Self { grid: SearchGrid::new(puzzle), state, outcome: None }
    }

    /// Takes up to `budget` steps, and returns the number taken.
    pub fn run(&mut self, budget: u64, watch: &mut impl Watch) -> u64 {
        if self.outcome.is_some() {
            return 0;
        }
        let (grid, step_count) = (&mut self.grid, &mut 0);
        self.outcome = match &mut self.state {
            State::Bfs(state) => state.run(grid, budget, step_count, watch),
            State::AStar(state) => state.run(grid, budget, step_count, watch),
            State::Bidirectional(state) => state.run(grid, budget, step_count, watch),
            State::Dfs(state) => state.run(grid, budget, step_count, watch),
            State::DeadEnd(state) => state.run(grid, budget, step_count, watch),
            State::WallFollower(state) => state.run(grid, budget, step_count, watch),
        };
        *step_count
    }

    /// The number of cells explored so far.
    pub const fn explored(&self) -> u32 {
        self.grid.explored_count
    }

    /// The result, or `None` while steps remain.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Takes all remaining steps, and returns the result.
    pub fn finish(mut self) -> Outcome {
        self.run(u64::MAX, &mut ());
        self.outcome.unwrap_or(Outcome::NoRoute)
    }
}

trait Algorithm {
    /// Returns the outcome if this step ends the search.
    fn step(&mut self, grid: &mut SearchGrid, watch: &mut impl Watch) -> Option<Outcome>;

    /// Not inlined, so that each algorithm's loop can keep `grid` in registers.
    #[inline(never)]
    fn run(
        &mut self,
        grid: &mut SearchGrid,
        budget: u64,
        step_count: &mut u64,
        watch: &mut impl Watch,
    ) -> Option<Outcome> {
        while *step_count < budget {
            *step_count += 1;
            if let Some(outcome) = self.step(grid, watch) {
                return Some(outcome);
            }
        }
        None
    }
}
