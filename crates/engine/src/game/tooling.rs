//! Self-tests and benchmark data. They are compiled in, so that they run on the user's machine.

use alloc::string::String;

/// What the conformance suite and the benchmarks need to know about a game.
#[derive(Clone, Copy, Debug)]
pub struct Tooling {
    /// Checks for `raycade selftest`, in addition to the conformance suite.
    pub checks: &'static [Check],
    /// The text of a level that has many sprites in view at the start, for `raycade bench`.
    pub benchmark_level: Option<&'static str>,
    /// Whether the player has a position, which [`Game::report`](crate::Game::report) must then
    /// give as `x` and `y`, in cells. The conformance suite checks that it stays in the level.
    pub reports_position: bool,
}

impl Tooling {
    /// A game with a player position, no extra checks and no benchmark level.
    pub const DEFAULT: Self = Self { checks: &[], benchmark_level: None, reports_position: true };
}

/// The result of a [`Check`]: success, or a description of the first failure.
pub type CheckResult = Result<(), String>;

/// One line of `raycade selftest`.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    /// The rule that is checked.
    pub name: &'static str,
    /// Runs the check.
    pub run: fn() -> CheckResult,
}

/// Returns a formatted error from a check unless a condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(alloc::format!($($message)+));
        }
    };
}
