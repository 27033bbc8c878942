//! Braiding: adding cycles to a maze by removing dead ends.

use alloc::vec::Vec;

use raycade_engine::Rng;

use crate::{Cell, Maze};

/// Opens a wall in random dead ends of `maze` until `fraction` of them, from 0 to 1, are gone.
/// The two ends of a maze that is one cell wide have no wall to open.
pub fn braid(maze: &mut Maze, fraction: f32, rng: &mut Rng) {
    let is_dead_end = |maze: &Maze, cell| maze.get_passages(cell).is_single();
    let mut dead_ends: Vec<Cell> = maze.cells().filter(|&cell| is_dead_end(maze, cell)).collect();
    rng.shuffle(&mut dead_ends);
    let mut remaining = (dead_ends.len() as f64 * f64::from(fraction)) as usize;
    for cell in dead_ends {
        if remaining > 0
            && is_dead_end(maze, cell)
            && let Some(side) = maze.get_inner_walls(cell).choose(rng)
        {
            let removed = if is_dead_end(maze, maze.get_neighbour(cell, side)) { 2 } else { 1 };
            remaining = remaining.saturating_sub(removed);
            maze.toggle_wall(cell, side);
        }
    }
}

#[cfg(test)]
mod tests {
    use raycade_engine::Size;

    use super::*;
    use crate::{Generator, Recipe};

    #[test]
    fn braiding_removes_the_requested_fraction_of_dead_ends() {
        for seed in 0..20 {
            let (generator, size) = (Generator::Backtracker, Size::new(20, 15));
            let perfect = Recipe { generator, size, seed, braid: 0.0 }.make().maze;
            let total = perfect.count_dead_ends();
            for (fraction, expected) in [(0.0, total), (0.5, total / 2), (1.0, 0)] {
                let mut maze = perfect.clone();
                braid(&mut maze, fraction, &mut Rng::new(seed, 1));
                assert!(maze.count_dead_ends().abs_diff(expected) <= 1);
            }
        }
    }
}
