//! Maze generation and pathfinding on a rectangular grid. Every algorithm is an iterative state
//! machine, so the same code can run to completion, be spread over frames or be animated.
//!
//! ```
//! use raycade_engine::Size;
//! use raycade_maze::{Generator, Recipe, Solver, text};
//!
//! let size = Size::new(8, 5);
//! let puzzle = Recipe { generator: Generator::Wilson, size, seed: 7, braid: 0.0 }.make();
//! let outcome = Solver::Bfs.solve(&puzzle);
//! assert!(outcome.route().is_some());
//! println!("{}", text::display(&puzzle, outcome.route()));
//! ```
#![no_std]

extern crate alloc;

mod formats;
mod generators;
mod grid;
pub mod render;
mod solvers;
mod watch;

pub use formats::{blocks, level, svg, text};
pub use generators::{Generation, Generator, Recipe, braid};
pub use grid::{Cell, Direction, DirectionSet, Maze, Puzzle, Route};
pub use render::{Animation, Phase, SolverRun};
pub use solvers::{Outcome, Search, Solver};
pub use watch::{CellState, CellStates, Watch};
