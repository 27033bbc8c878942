//! Conversions between puzzles and file formats.

pub mod blocks;
pub mod level;
pub mod svg;
pub mod text;

use alloc::string::{String, ToString};

use raycade_engine::Grid;

use crate::{Cell, Direction, Puzzle, Solver};

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';
const START: u8 = b'S';
const EXIT: u8 = b'E';
/// Any goal but the first, which is the [`EXIT`].
const GOAL: u8 = b'G';

/// The goal nearest to the start, or the first goal if none is reachable.
fn find_nearest_goal(puzzle: &Puzzle) -> Cell {
    let outcome = Solver::Bfs.solve(puzzle);
    let goal = outcome.route().and_then(|route| route.iter_cells(&puzzle.maze).last());
    goal.unwrap_or(puzzle.goals[0])
}

/// The text of a level of `game` in which the player faces an open side of the start of `puzzle`.
fn format_grid(game: &str, puzzle: &Puzzle, grid: &Grid<u8>) -> String {
    let facing = puzzle.maze.get_passages(puzzle.start).next().unwrap_or(Direction::EAST);
    raycade_engine::level::format_level(game, "", facing.index(), grid).to_string()
}
