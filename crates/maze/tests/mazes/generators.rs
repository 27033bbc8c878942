use std::collections::BTreeMap;

use raycade_engine::{Checksum, Size};
use raycade_maze::{CellStates, Generation, Generator, text};

use crate::fixtures::{build_recipe, compute_distances};

#[test]
fn every_generator_makes_a_spanning_tree_at_every_size() {
    let small_sizes =
        Size::square(12).positions().map(|position| (position.x as u32 + 1, position.y as u32 + 1));
    let cases = (0..3).flat_map(|seed| Generator::ALL.map(|generator| (generator, seed)));
    for (width, height) in small_sizes.chain([(200, 1), (1, 200), (97, 2), (61, 47)]) {
        for (generator, seed) in cases.clone() {
            let puzzle = build_recipe(generator, width, height, seed).make();
            let (maze, case) = (&puzzle.maze, format!("{generator:?} {width}x{height} {seed}"));
            let degree_sum: usize = maze.cells().map(|cell| maze.get_passages(cell).count()).sum();
            assert_eq!(
                degree_sum,
                2 * (maze.size().area() - 1),
                "{case}: one passage fewer than cells"
            );
            assert!(compute_distances(&puzzle).iter().all(Option::is_some), "{case}");
            for cell in maze.cells() {
                for direction in maze.get_passages(cell) {
                    let position = maze.get_position(cell) + direction.to_vector();
                    assert!(maze.size().contains(position), "{case}");
                    let neighbour = maze.get_neighbour(cell, direction);
                    assert!(maze.get_passages(neighbour).contains(direction.opposite()), "{case}");
                }
            }
        }
    }
}

#[test]
fn single_stepping_generates_the_same_maze() {
    for recipe in Generator::ALL.map(|generator| build_recipe(generator, 13, 9, 5)) {
        let mut generation = Generation::new(&recipe);
        let mut states = CellStates::new(generation.maze());
        while generation.run(1, &mut states) == 1 {}
        assert_eq!(generation.maze(), &recipe.make().maze, "{recipe:?}");
    }
}

#[test]
fn generated_mazes_match_the_frozen_checksum() {
    let puzzles = Generator::ALL.map(|generator| build_recipe(generator, 25, 15, 7).make());
    let texts = puzzles.map(|puzzle| text::display(&puzzle, None).to_string());
    let checksum: Checksum = texts.concat().bytes().map(u64::from).collect();
    assert_eq!(checksum.to_string(), "fcce66d09069b5e5");
}

#[test]
fn the_random_walks_are_uniform_over_the_192_mazes_of_3x3() {
    let chi_squared = |generator| {
        let mut counts = BTreeMap::new();
        for seed in 0..192 * 200 {
            let walls = build_recipe(generator, 3, 3, seed).make().maze.to_wall_grid();
            *counts.entry(walls.cells().to_vec()).or_insert(0.0) += 1.0;
        }
        let missing = 200.0 * (192 - counts.len()) as f64;
        missing
            + counts.values().map(|count| (count - 200.0) * (count - 200.0) / 200.0).sum::<f64>()
    };
    // For 191 degrees of freedom at p = 0.001.
    let critical_value = 257.1;
    assert!(chi_squared(Generator::Wilson) < critical_value);
    assert!(chi_squared(Generator::AldousBroder) < critical_value);
    assert!(chi_squared(Generator::Kruskal) > critical_value, "the test detects a slight bias");
}

#[test]
fn a_size_over_a_limit_is_rejected_with_that_limit() {
    let check =
        |generator: Generator, width, height| generator.check_size(Size::new(width, height));
    assert!(check(Generator::Prim, 20_000, 20_000).is_ok());
    assert!(check(Generator::Wilson, 4096, 1).is_ok());
    for (width, height) in [(0, 5), (20_001, 20_000), (u32::MAX, u32::MAX)] {
        assert!(check(Generator::Eller, width, height).unwrap_err().contains("400 million"));
    }
    assert!(check(Generator::AldousBroder, 1, 4097).unwrap_err().contains("4096"));
}
