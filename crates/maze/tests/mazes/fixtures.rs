//! Test mazes, and a distance oracle that shares no code with the solvers.

use raycade_engine::{DistanceField, Rng, Size};
use raycade_maze::level::get_tile;
use raycade_maze::{Direction, Generator, Maze, Puzzle, Recipe};

pub fn build_recipe(generator: Generator, width: u32, height: u32, seed: u64) -> Recipe {
    Recipe { generator, size: Size::new(width, height), seed, braid: 0.0 }
}

/// Random walls, start and goals, so the puzzle can have cycles, open areas and unreachable cells.
pub fn generate_random_puzzle(seed: u64) -> Puzzle {
    let mut rng = Rng::new(seed, 9);
    let mut maze = Maze::new_closed(Size::new(1 + rng.next_below(14), 1 + rng.next_below(14)));
    let open_probability = rng.next_between(0.35, 1.05);
    for cell in maze.cells() {
        for direction in [Direction::EAST, Direction::SOUTH] {
            if maze.get_inner_sides(cell).contains(direction) && rng.next_bool(open_probability) {
                maze.toggle_wall(cell, direction);
            }
        }
    }
    let cell_count = maze.cells().end;
    let mut goals: Vec<_> = (0..=rng.next_below(4)).map(|_| rng.next_below(cell_count)).collect();
    goals.sort_unstable();
    goals.dedup();
    Puzzle { maze, start: rng.next_below(cell_count), goals }
}

/// The distance in moves from the start to each cell, or `None` if the cell is unreachable.
pub fn compute_distances(Puzzle { maze, start, .. }: &Puzzle) -> Vec<Option<usize>> {
    let walls = maze.to_wall_grid();
    let mut field = DistanceField::new(walls.size(), get_tile(maze, *start));
    field.expand(u32::MAX, &|position| !walls[position]);
    maze.cells().map(|cell| Some(field.get_distance(get_tile(maze, cell))? as usize / 2)).collect()
}
