//! The conformance suite: the properties that the runtime assumes of every game.
//!
//! ```no_run
//! # let games: &[raycade_engine::Cartridge] = &[];
//! for (name, result) in raycade_conformance::self_test(games) {
//!     assert_eq!(result, Ok(()), "{name}");
//! }
//! ```
#![no_std]

extern crate alloc;

mod content;
mod determinism;
mod driver;
mod robustness;

use alloc::format;
use alloc::string::String;

use raycade_engine::{Cartridge, Check, CheckResult};

type GameCheck = fn(&Cartridge) -> CheckResult;

const GAME_CHECKS: &[(&str, GameCheck)] = &[
    ("the same seed and inputs give the same checksums, drawn or not", determinism::check_repeat),
    ("30, 60, 144 and 240 frames a second play the same game", determinism::check_frame_rates),
    ("a clone goes on as the original does, and draws the same", determinism::check_clone),
    ("any canvas from 1x1 up is painted all over", robustness::check_frame_sizes),
    ("random input never leaves the world", robustness::check_random_input),
    ("the autopilot wins every level", content::check_winnable),
    ("a replay of random input plays back the same", determinism::check_replay),
    ("every level reads back as it is written", content::check_level_round_trip),
    (
        "its guide has only letters of its legend, and a starter that can be won",
        content::check_guide,
    ),
    ("no key or name is declared twice", content::check_controls),
];

/// Checks the renderer, the terminal encoder and each of `games`, and yields each check's name and
/// result. The iterator is lazy: a check runs when its item is taken.
pub fn self_test(games: &[Cartridge]) -> impl Iterator<Item = (String, CheckResult)> {
    let game_results = games.iter().flat_map(|game| {
        let prefix = game.spec.name;
        let common =
            GAME_CHECKS.iter().map(move |(name, run)| (format!("{prefix}: {name}"), run(game)));
        run_checks(prefix, game.tooling.checks).chain(common)
    });
    run_checks("renderer", raycade_raycast::CHECKS)
        .chain(run_checks("terminal", raycade_terminal::CHECKS))
        .chain(game_results)
}

fn run_checks(prefix: &str, checks: &[Check]) -> impl Iterator<Item = (String, CheckResult)> {
    checks.iter().map(move |check| (format!("{prefix}: {}", check.name), (check.run)()))
}
