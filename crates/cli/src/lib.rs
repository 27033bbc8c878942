//! The `raycade` command line, for any list of games.
//!
//! [`main`] parses the arguments and dispatches to one of `commands`. The other modules are shared
//! by the commands, and never import one.

mod arguments;
mod commands;
mod errors;
mod image;
mod input;
mod interactive;
mod launch;
mod output;
mod parallel_render;
mod progress;
mod recording;
mod report;
mod storage;
mod system;

use std::io::{self, Write};
use std::process::ExitCode;

use raycade_engine::Cartridge;

use crate::arguments::{Arguments, Command, MazeCommand, print_completions};
pub use crate::arguments::{build_command, build_completion_command};
use crate::commands::{bench, check, maze, new, play, replay, selftest};
use crate::errors::{EXIT_BAD_INPUT, EXIT_NEGATIVE, is_broken_pipe};
use crate::system::signals;

/// Runs the command that the process's arguments name, with `games` as the available games.
pub fn main(games: &[Cartridge]) -> ExitCode {
    let (arguments, given) = Arguments::from_process(games);
    #[cfg(unix)]
    signals::catch_file_size_signal();
    let outcome = match arguments.command {
        Some(Command::Bench(options)) => bench::run(games, &options, &given).map(|()| true),
        Some(Command::Check(options)) => check::run(games, &options, &given),
        Some(Command::Completions { shell }) => print_completions(games, shell).map(|()| true),
        Some(Command::Maze(MazeCommand::Gen(options))) => maze::run_gen(&options).map(|()| true),
        Some(Command::Maze(MazeCommand::Solve(options))) => maze::run_solve(&options),
        Some(Command::New(options)) => new::run(games, &options).map(|()| true),
        Some(Command::Replay(options)) => replay::run(games, &options, &given),
        Some(Command::Selftest) => selftest::run(games),
        None if arguments.selftest => selftest::run(games),
        None => play::run(games, &arguments.play, &given),
    };
    if outcome.as_ref().err().is_none_or(is_broken_pipe) {
        signals::exit_if_pending();
    }
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(EXIT_NEGATIVE),
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(EXIT_BAD_INPUT)
        }
    }
}
