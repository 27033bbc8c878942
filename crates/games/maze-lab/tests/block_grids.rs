//! Maze Lab's result for a random block grid must agree with a reference search.

use std::collections::{BTreeMap, VecDeque};

use raycade_engine::{Cartridge, Field, Grid, Input, Level, Rng, Setup, Size, WAYS, ivec2};
use raycade_maze::blocks::is_cell_grid;
use raycade_maze_lab::MazeLab;

const GAME: Cartridge = Cartridge::of::<MazeLab>();

/// An even `seed` gives a cell grid with at most one tile flipped, the hardest case to classify.
fn generate_grid(seed: u64) -> Grid<u8> {
    let mut rng = Rng::new(seed, 0);
    let is_structured = seed.is_multiple_of(2);
    let [width, height] = [(); 2]
        .map(|()| if is_structured { 5 + 2 * rng.next_below(3) } else { 2 + rng.next_below(8) });
    let size = Size::new(width, height);
    let mut grid = Grid::from_fn(size, |position| {
        let is_border = position.min_element() == 0 || (size.end() - position).min_element() == 1;
        let is_wall = match (position.x % 2, position.y % 2) {
            _ if is_structured && is_border => true,
            (x, y) if is_structured && x == y => x == 0,
            _ => rng.next_bool(0.35),
        };
        if is_wall { b'#' } else { b'.' }
    });
    if rng.next_bool(0.5) {
        let tile = &mut grid[ivec2(rng.next_below(width) as i32, rng.next_below(height) as i32)];
        *tile = if *tile == b'#' { b'.' } else { b'#' };
    }
    let is_in_cell = is_structured && rng.next_bool(0.7);
    let mut positions: Vec<_> = size
        .positions()
        .filter(|position| !is_in_cell || position.x % 2 == 1 && position.y % 2 == 1)
        .collect();
    rng.shuffle(&mut positions);
    (grid[positions[0]], grid[positions[1]]) = (b'S', b'E');
    grid
}

/// The distance in tiles from `S` to `E`.
fn find_shortest_distance(level: &Level) -> Option<i32> {
    let (mut distances, mut queue) = (BTreeMap::new(), VecDeque::from([(level.find(b'S')?, 0)]));
    while let Some((position, distance)) = queue.pop_front() {
        if level.grid.get(position).is_some_and(|&tile| tile != b'#')
            && !distances.contains_key(&(position.x, position.y))
        {
            distances.insert((position.x, position.y), distance);
            queue.extend(WAYS.map(|direction| (position + direction, distance + 1)));
        }
    }
    distances.get(&level.find(b'E')?.into()).copied()
}

#[test]
fn reachability_and_route_length_match_a_reference_search() {
    // Indexed by whether the grid is a cell grid, then by whether it has a route.
    let mut case_counts = [[0; 2]; 2];
    for seed in 0..2000 {
        let level = Level::from_grid(GAME.spec, generate_grid(seed));
        let (expected, is_cell_format) =
            (find_shortest_distance(&level), is_cell_grid(&level.grid));
        let mut run = GAME.start(&Setup {
            custom_levels: Some([level.clone()].into()),
            ..GAME.spec.default_setup(0)
        });
        assert_eq!(run.survey()[0].obstacle.is_none(), expected.is_some(), "{level}");
        while !run.is_idle() {
            run.step(&Input::default(), &mut Vec::new());
        }
        let mut tile_count = None;
        run.report(&mut |name, field| {
            if let ("moves", Field::Count(moves)) = (name, field) {
                tile_count = Some(if is_cell_format { 2 * moves } else { moves });
            }
        });
        assert_eq!(tile_count, expected, "{level}");
        case_counts[usize::from(is_cell_format)][usize::from(expected.is_some())] += 1;
    }
    assert!(case_counts.as_flattened().iter().all(|&count| count > 30), "{case_counts:?}");
}
