//! The grid graph: cells are its vertices, and passages are its edges.

mod direction;
mod maze;
mod puzzle;

pub use direction::{Direction, DirectionSet};
pub(crate) use maze::Strides;
pub use maze::{Cell, Maze};
pub use puzzle::{Puzzle, Route};
