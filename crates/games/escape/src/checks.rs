//! Escape's checks in the self-test.

use alloc::vec::Vec;

use raycade_engine::{
    Autopilot, Check, CheckResult, DistanceField, Game, IVec2, Input, Rng, STEPS_PER_SECOND, Setup,
    Size, Status, ensure,
};
use raycade_first_person::{Navigator, Tile};

use crate::Escape;
use crate::generator::{HALL_LETTER, START};

pub const CHECKS: &[Check] = &[
    Check {
        name: "every maze has one gate, in its border, within a walk of 300",
        run: check_gates,
    },
    Check { name: "every floor cell can be reached, and the hall has pillars", run: check_floors },
    Check { name: "the autopilot escapes within 120 seconds", run: check_autopilot },
    Check { name: "no input takes the player into a wall", run: check_collision },
];

/// Generates `count` games with sides from 7 to 63. Seed 0 is the smallest and seed 1 the largest.
fn generate_games(count: u64) -> impl Iterator<Item = Escape> {
    (0..count).map(|seed| {
        let mut rng = Rng::new(seed, 9);
        let mut side = || [7, 63].get(seed as usize).copied().unwrap_or(7 + 2 * rng.next_below(29));
        let setup = Setup { size: Size::new(side(), side()), ..Escape::SPEC.default_setup(seed) };
        Escape::new(&setup, &Escape::levels(&setup).into())
    })
}

fn compute_distances(game: &Escape) -> DistanceField {
    DistanceField::compute(game.level().grid.size(), START, &|cell| {
        game.world.map.get_tile(cell).is_walkable(false)
    })
}

fn check_gates() -> CheckResult {
    for game in generate_games(200) {
        let (seed, map) = (game.seed, &game.world.map);
        let last = map.size().end() - 1;
        let is_border = |cell: IVec2| cell.cmpeq(IVec2::ZERO).any() || cell.cmpeq(last).any();
        let is_gap = |&cell: &IVec2| match map.get_tile(cell) {
            Tile::Wall(0) => false,
            tile => tile == Tile::Exit || is_border(cell),
        };
        let gaps: Vec<IVec2> = map.size().positions().filter(is_gap).collect();
        ensure!(gaps == [map.exit()], "seed {seed} has {} ways out", gaps.len());
        ensure!(is_border(gaps[0]), "seed {seed} has its gate inside");
        let distance = compute_distances(&game).get_distance(gaps[0]);
        ensure!(matches!(distance, Some(..=300)), "seed {seed} has a walk of {distance:?}");
    }
    Ok(())
}

fn check_floors() -> CheckResult {
    for game in generate_games(200) {
        let (seed, grid, distances) = (game.seed, &game.level().grid, compute_distances(&game));
        let mut floor = grid.size().positions().filter(|&cell| !b"#I".contains(&grid[cell]));
        let is_connected = floor.all(|cell| distances.get_distance(cell).is_some());
        ensure!(is_connected, "seed {seed} has floor that is cut off");
        ensure!(game.player.cell() == START, "seed {seed} starts elsewhere");
        let centre_letter = grid[grid.size().end() / 2];
        ensure!(matches!(centre_letter, HALL_LETTER | b'I'), "seed {seed} has its hall off centre");
        ensure!(grid.cells().contains(&b'I'), "seed {seed} has no pillar");
    }
    Ok(())
}

fn check_autopilot() -> CheckResult {
    for mut game in generate_games(30) {
        let mut navigator = Navigator::default();
        while game.status() != Status::Won {
            ensure!(game.ticks < 120 * STEPS_PER_SECOND, "seed {} takes longer", game.seed);
            let input = Autopilot::steer(&mut navigator, &game, 1000);
            game.step(&input.unwrap_or_default(), &mut Vec::new());
        }
    }
    Ok(())
}

fn check_collision() -> CheckResult {
    for mut game in generate_games(10) {
        let mut rng = Rng::new(game.seed, 10);
        for _ in 0..100 {
            let axes = [1, 1, 256, 256].map(|divisor| rng.next_u32() as i16 / divisor);
            let input = Input { buttons: rng.next_u32() as u16, axes, invocation: None };
            for _ in 0..40 {
                game.step(&input, &mut Vec::new());
                let tile = game.world.map.get_tile(game.player.cell());
                ensure!(tile != Tile::Wall(0), "seed {}, step {}", game.seed, game.ticks);
            }
        }
    }
    Ok(())
}
