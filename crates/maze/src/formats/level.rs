//! Cell grids: level grids with a cell at each odd column and row, and wall tiles between them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Grid, IVec2, Size};

use super::{EXIT, FLOOR, GOAL, START, WALL, find_nearest_goal, format_grid};
use crate::{Cell, Direction, DirectionSet, Maze, Puzzle};

/// The maximum width and height, in cells, of a maze in a level.
pub const MAX_SIDE: u32 = 511;

/// Checks that a maze of `size` cells fits in a level.
///
/// # Errors
///
/// Returns a message that states the limit if a side exceeds [`MAX_SIDE`].
pub fn check_size(size: Size) -> Result<(), String> {
    let fits = size.width.max(size.height) <= MAX_SIDE;
    fits.ok_or_else(|| format!("a maze in a game is at most {}", Size::square(MAX_SIDE)))
}

/// Formats `puzzle` as a level file for the game named `game`. The only exit is at the nearest
/// goal, or in the border if the goal is adjacent to it.
pub fn format_level(puzzle: &Puzzle, game: &str) -> String {
    let (maze, goal) = (&puzzle.maze, find_nearest_goal(puzzle));
    let border = DirectionSet(DirectionSet::MASK).difference(&maze.get_inner_sides(goal)).next();
    let exit_side = border.or((goal == puzzle.start).then_some(Direction::EAST));
    let mut grid = build_grid_without_goals(puzzle);
    grid[get_tile(maze, goal) + exit_side.map_or(IVec2::ZERO, Direction::to_vector)] = EXIT;
    format_grid(game, puzzle, &grid)
}

/// The inverse of [`from_grid`]. The first goal is `E`, and the others are `G`.
pub fn to_grid(puzzle: &Puzzle) -> Grid<u8> {
    let mut grid = build_grid_without_goals(puzzle);
    for (index, &goal) in puzzle.goals.iter().enumerate() {
        // A goal that is also the start is written on the post to its south-east.
        let offset = if goal == puzzle.start { IVec2::ONE } else { IVec2::ZERO };
        grid[get_tile(&puzzle.maze, goal) + offset] = if index == 0 { EXIT } else { GOAL };
    }
    grid
}

/// The size of the maze that [`from_grid`] reads from a grid of `grid_size` tiles.
pub fn get_maze_size(grid_size: Size) -> Size {
    Size::from_extent((grid_size.end() / 2).max(IVec2::ONE))
}

/// Reads a cell grid. Only `#` is a wall. A start or goal that is not in a cell belongs to the
/// cell to its left or above it.
pub fn from_grid(grid: &Grid<u8>) -> Puzzle {
    let mut maze = Maze::new_closed(get_maze_size(grid.size()));
    for cell in maze.cells() {
        for side in [Direction::EAST, Direction::SOUTH] {
            let tile = grid.get(get_tile(&maze, cell) + side.to_vector());
            if tile.is_some_and(|&tile| tile != WALL) && maze.get_inner_sides(cell).contains(side) {
                maze.toggle_wall(cell, side);
            }
        }
    }
    let (mut start, mut goals) = (0, Vec::new());
    for position in grid.size().positions() {
        let cell = maze.get_cell(((position - 1) / 2).min(maze.size().end() - 1));
        match grid[position] {
            START => start = cell,
            EXIT | GOAL => goals.push(cell),
            _ => {}
        }
    }
    goals.sort_unstable();
    goals.dedup();
    Puzzle { maze, start, goals }
}

/// The position of `cell` in the cell grid of `maze`.
pub fn get_tile(maze: &Maze, cell: Cell) -> IVec2 {
    2 * maze.get_position(cell) + 1
}

fn build_grid_without_goals(puzzle: &Puzzle) -> Grid<u8> {
    let walls = puzzle.maze.to_wall_grid();
    let mut grid = Grid::from_fn(walls.size(), |tile| if walls[tile] { WALL } else { FLOOR });
    grid[get_tile(&puzzle.maze, puzzle.start)] = START;
    grid
}
