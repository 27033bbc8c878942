//! Block grids: level grids with wall tiles at any position, in which every tile is a cell.

use alloc::string::String;

use raycade_engine::{Grid, IVec2, WAYS};

use super::{EXIT, FLOOR, GOAL, START, WALL, find_nearest_goal, format_grid, level};
use crate::{Direction, Maze, Puzzle};

/// Whether [`level::from_grid`] reads `grid` without loss: it has a closed border, an open tile at
/// each odd column and row, its start and goals on those tiles, and no route through a post.
pub fn is_cell_grid(grid: &Grid<u8>) -> bool {
    let extent = grid.size().end();
    let is_valid = |position: IVec2| {
        let is_border = position.min_element() == 0 || (extent - position).min_element() == 1;
        match (grid[position], position.x % 2, position.y % 2) {
            (tile, ..) if is_border => tile == WALL,
            (tile, 1, 1) => tile != WALL,
            (FLOOR, 0, 0) => WAYS.iter().all(|offset| grid[position + offset] != WALL),
            (tile, ..) => tile == WALL || tile == FLOOR,
        }
    };
    extent % 2 == IVec2::ONE && grid.size().positions().all(is_valid)
}

/// Like [`level::to_grid`], but a goal that is also the start is written on an adjacent tile, so
/// that it is reachable in a block grid.
pub fn to_grid(puzzle: &Puzzle) -> Grid<u8> {
    let mut grid = level::to_grid(puzzle);
    if puzzle.goals.contains(&puzzle.start) {
        let start = level::get_tile(&puzzle.maze, puzzle.start);
        grid[start + IVec2::X] = core::mem::replace(&mut grid[start + IVec2::ONE], WALL);
    }
    grid
}

/// Reads a block grid. A `#` becomes a cell with no passages.
pub fn from_grid(grid: &Grid<u8>) -> Puzzle {
    let mut maze = Maze::new_closed(grid.size());
    let is_open = |position| grid.get(position).is_some_and(|&tile| tile != WALL);
    for position in grid.size().positions().filter(|&position| is_open(position)) {
        for side in [Direction::EAST, Direction::SOUTH] {
            if is_open(position + side.to_vector()) {
                maze.toggle_wall(maze.get_cell(position), side);
            }
        }
    }
    let tiles = grid.cells();
    let start = maze.cells().find(|&cell| tiles[cell as usize] == START).unwrap_or(0);
    let goals = maze.cells().filter(|&cell| matches!(tiles[cell as usize], EXIT | GOAL)).collect();
    Puzzle { maze, start, goals }
}

/// Formats a `puzzle` from [`from_grid`] as a level file for the game named `game`. The only exit
/// is at the nearest goal.
pub fn format_level(puzzle: &Puzzle, game: &str) -> String {
    let maze = &puzzle.maze;
    let mut grid = Grid::from_fn(maze.size(), |position| {
        if maze.get_passages(maze.get_cell(position)).is_empty() { WALL } else { FLOOR }
    });
    grid[maze.get_position(puzzle.start)] = START;
    grid[maze.get_position(find_nearest_goal(puzzle))] = EXIT;
    format_grid(game, puzzle, &grid)
}
