//! Generates the endless levels: mazes with halls, whose size and enemy count grow with depth.

use alloc::format;
use alloc::vec::Vec;

use raycade_engine::{DistanceField, Grid, IVec2, Level, Rect, Rng, Size, WAYS, ivec2};
use raycade_maze::{Generator, Recipe, braid};

use crate::spec::SPEC;

/// The rooms along a side are `MIN_ROOMS + depth / 2`, up to `MAX_ROOMS`.
const MIN_ROOMS: u32 = 6;
const MAX_ROOMS: u32 = 14;
/// The fraction of dead ends that are opened into loops, which let enemies flank the player.
const BRAID_FRACTION: f32 = 0.7;
/// No enemy or potion is placed within this path length of the start, in cells.
const SAFE_DISTANCE: u32 = 7;
const CELLS_PER_TORCH: usize = 11;
const MONSTERS_PER_POTION: usize = 7;
const MIN_CELLS_PER_MONSTER: usize = 3;
/// The letter and first depth of each enemy other than the monster. Its probability grows with
/// depth, until these enemies together are two thirds of all.
const DEEP_ENEMIES: [(u8, u32); 2] = [(b'i', 2), (b's', 3)];
const START: IVec2 = ivec2(1, 1);

pub fn generate_level(seed: u64, depth: u32) -> Level {
    let mut rng = Rng::new(seed, depth.into());
    let mut grid = generate_walls((MIN_ROOMS + depth / 2).min(MAX_ROOMS), &mut rng);
    spawn_entities(&mut grid, depth, &mut rng);
    let facing = usize::from(grid[START + IVec2::X].is_ascii_digit());
    Level { name: format!("Depth {depth}"), facing, ..Level::from_grid(&SPEC, grid) }
}

/// Generates a maze of `rooms` by `rooms`, with halls that each have a central pillar.
fn generate_walls(rooms: u32, rng: &mut Rng) -> Grid<u8> {
    let (generator, size) = (Generator::Backtracker, Size::square(rooms));
    let mut maze = Recipe { generator, size, seed: rng.next_u32().into(), braid: 0.0 }.make().maze;
    braid(&mut maze, BRAID_FRACTION, rng);
    let (walls, first_material) = (maze.to_wall_grid(), rng.next_below(4) as i32);
    // Each quadrant has its own wall material.
    let mut grid = Grid::from_fn(walls.size(), |cell| {
        let quadrant = cell / (rooms as i32 + 1);
        let material = (first_material + quadrant.x + 2 * quadrant.y) % 4;
        if walls[cell] { b'1' + material as u8 } else { b'.' }
    });
    for _ in 0..rooms / 3 {
        let corner =
            ivec2(rng.next_below(rooms - 3) as i32, rng.next_below(rooms - 3) as i32) * 2 + 3;
        for cell in Rect::new(corner, IVec2::splat(5)).positions() {
            grid[cell] = b'.';
        }
        grid[corner + 2] = b'I';
    }
    grid
}

/// Adds the start, the exit at the greatest distance from it, enemies, potions and torches.
fn spawn_entities(grid: &mut Grid<u8>, depth: u32, rng: &mut Rng) {
    let distances = DistanceField::compute(grid.size(), START, &|cell| grid[cell] == b'.');
    let with_distance = |cell| Some((distances.get_distance(cell)?, cell));
    let mut cells: Vec<_> = grid.size().positions().filter_map(with_distance).collect();
    let exit = cells.iter().max_by_key(|entry| entry.0).map_or(START, |entry| entry.1);
    (grid[START], grid[exit]) = (b'S', b'E');
    let monster_count = (3 + 3 * depth as usize).min(cells.len() / MIN_CELLS_PER_MONSTER);
    let (torch_count, potion_count) =
        (cells.len() / CELLS_PER_TORCH, monster_count / MONSTERS_PER_POTION);
    for index in 0..monster_count + potion_count + torch_count {
        let letter = match index {
            _ if index < monster_count => choose_enemy_letter(depth, rng),
            _ if index < monster_count + potion_count => b'h',
            _ => b't',
        };
        while !cells.is_empty() {
            let (distance, cell) = cells.swap_remove(rng.next_below(cells.len() as u32) as usize);
            let is_by_wall = WAYS.iter().any(|direction| grid[cell + direction].is_ascii_digit());
            let is_suitable = if letter == b't' { is_by_wall } else { distance > SAFE_DISTANCE };
            if grid[cell] == b'.' && is_suitable {
                grid[cell] = letter;
                break;
            }
        }
    }
}

fn choose_enemy_letter(depth: u32, rng: &mut Rng) -> u8 {
    let (letter, first_depth) = DEEP_ENEMIES[rng.next_below(DEEP_ENEMIES.len() as u32) as usize];
    let probability = (0.15 * (depth + 1).saturating_sub(first_depth) as f32).min(2.0 / 3.0);
    if rng.next_bool(probability) { letter } else { b'm' }
}
