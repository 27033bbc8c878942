//! Tests of the autopilot over many mazes.

use raycade_engine::{Cartridge, DynGame, Game, Input, Rng, STEPS_PER_SECOND, Setup, Size, Status};
use raycade_escape::Escape;

fn start_game(seed: u64, size: Size) -> Box<dyn DynGame> {
    Cartridge::of::<Escape>().start(&Setup { size, ..Escape::SPEC.default_setup(seed) })
}

/// Plays until the game is won or `seconds` have passed, and returns the input of each tick.
fn run_autopilot(game: &mut dyn DynGame, seconds: u32) -> Vec<Input> {
    let inputs = (0..seconds * STEPS_PER_SECOND).map_while(|_| {
        (game.status() == Status::Playing).then(|| {
            let input = game.steer(20_000).unwrap_or_default();
            game.step(&input, &mut Vec::new());
            input
        })
    });
    inputs.collect()
}

#[test]
fn the_autopilot_wins_a_thousand_mazes_within_two_minutes_each() {
    let sweep: u64 = std::env::var("RAYCADE_SWEEP").map_or(1, |factor| factor.parse().unwrap());
    let mut slowest = 0;
    for seed in 0..1000 * sweep {
        // Covers every square size. Odd seeds have a random height.
        let width = 7 + 2 * (seed / 2 % 29) as u32;
        let height = if seed % 2 == 0 { width } else { 7 + 2 * Rng::new(seed, 0).next_below(29) };
        let mut game = start_game(seed, Size::new(width, height));
        slowest = slowest.max(run_autopilot(&mut *game, 120).len());
        assert_eq!(game.status(), Status::Won, "seed {seed}, {width}x{height}");
    }
    println!("the slowest took {:.1} s", slowest as f32 / STEPS_PER_SECOND as f32);
}

#[test]
fn the_autopilot_limits_its_turn_rate_and_acceleration() {
    for seed in 0..20 {
        let inputs = run_autopilot(&mut *start_game(seed, Size::square(31)), 120);
        let get_turn_rate = |input: &Input| f32::from(input.axes[2]) * 1.2;
        let rates: Vec<f32> = inputs.iter().map(get_turn_rate).collect();
        assert!(rates.iter().all(|rate| rate.abs() <= 241.0), "seed {seed}");
        assert!(rates.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 20.0), "seed {seed}");
    }
}

#[test]
fn the_autopilot_wins_the_largest_maze() {
    let mut game = start_game(1, Size::square(1023));
    run_autopilot(&mut *game, 3600);
    assert_eq!(game.status(), Status::Won);
}
