//! The command line's definition, and the checks that do not depend on a game.

mod applicability;
mod options;
mod parsers;

use std::collections::BTreeSet;
use std::io::{self, Write};

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use raycade_engine::{Cartridge, GameOption};

pub use self::applicability::GivenOptions;
pub use self::options::*;

/// Small games on one deterministic engine. With no arguments, it opens the menu.
#[derive(Debug, Parser)]
#[command(name = "raycade", version, args_conflicts_with_subcommands = true)]
#[command(disable_help_subcommand = true, allow_negative_numbers = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The same as the selftest command
    #[arg(long, exclusive = true, hide = true)]
    pub selftest: bool,
    #[command(flatten)]
    pub play: PlayOptions,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Write a small level to start from, or one of a game's own
    New(NewOptions),
    /// Prove that levels can be won
    Check(CheckOptions),
    /// Watch a replay, verify it or save it as a GIF
    Replay(ReplayOptions),
    /// Generate and solve mazes
    #[command(subcommand)]
    Maze(MazeCommand),
    /// Time the engine on this machine
    Bench(BenchOptions),
    /// Check this program on this machine
    Selftest,
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Builds the command line's definition for `games`. The help and the man pages come from it.
pub fn build_command(games: &[Cartridge]) -> clap::Command {
    let rows: Vec<String> =
        games.iter().map(|game| format!("  {:<10}{}", game.spec.name, game.spec.blurb)).collect();
    let arguments =
        list_game_options(games).into_iter().map(|option| build_argument(option).requires("game"));
    Arguments::command().args(arguments).after_help(format!("Games:\n{}", rows.join("\n")))
}

/// Lists the options that `games` declare. Games that declare the same name share one argument.
fn list_game_options(games: &[Cartridge]) -> Vec<&'static GameOption> {
    let mut names = BTreeSet::new();
    let options = games.iter().flat_map(|game| game.spec.parameters.options).copied();
    options.filter(|option| names.insert(option.name)).collect()
}

/// The selected game validates the value, so `option.values` appears only in the help.
fn build_argument(option: &GameOption) -> Arg {
    let help = format!("{} [possible values: {}]", option.help, option.values.join(", "));
    let argument = Arg::new(option.name).long(option.name).value_name("NAME");
    argument.help(help).help_heading("Options of single games")
}

/// As [`build_command`], with each game as a subcommand so that a shell completes its name.
pub fn build_completion_command(games: &[Cartridge]) -> clap::Command {
    build_command(games).subcommands(games.iter().map(|game| {
        PlayOptions::augment_args(clap::Command::new(game.spec.name))
            .about(game.spec.blurb)
            .args(game.spec.parameters.options.iter().copied().map(build_argument))
    }))
}

pub fn print_completions(games: &[Cartridge], shell: clap_complete::Shell) -> anyhow::Result<()> {
    // Buffered, because the generator panics on a broken pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut build_completion_command(games), "raycade", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

impl Arguments {
    /// Parses the process's arguments. Exits after printing help, the version or a usage error.
    pub fn from_process(games: &[Cartridge]) -> (Self, GivenOptions) {
        let matches = build_command(games).get_matches();
        let mut arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let get_value = |option: &GameOption| {
            Some((option.name, matches.get_one::<String>(option.name)?.clone()))
        };
        arguments.play.game_options =
            list_game_options(games).into_iter().filter_map(get_value).collect();
        (arguments, GivenOptions::new(&Self::command(), &matches))
    }
}
