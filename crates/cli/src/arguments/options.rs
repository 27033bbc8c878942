//! The options of each command. A field's name is its flag, and its doc comment is its help text.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand, ValueEnum, value_parser};
use raycade_engine::Size;
use raycade_maze::{Generator, Solver};
use raycade_raycast::SimdLevel;
use raycade_terminal::{ColourMode, GraphicsMode};

use super::parsers::{
    build_choice_parser, build_graphics_parser, parse_fraction, parse_maze_size, parse_resolution,
    parse_screen_size, parse_simd_level,
};

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct NewOptions {
    /// The game that the level is for
    pub game: String,
    /// The file to create, such as mine.level. It must not exist yet
    pub file: PathBuf,
    /// Write the game's own level with this number
    #[arg(long, value_name = "N")]
    pub level: Option<String>,
    /// Write the level that this seed generates
    #[arg(long, value_name = "N")]
    pub seed: Option<String>,
    /// Write a generated level of this size
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("sized").args(["window", "headless"]))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct PlayOptions {
    /// The game to play, or a level or replay file
    #[arg(value_name = "GAME|FILE")]
    pub game: Option<PathBuf>,
    /// The random seed [default: a new one, or 1 when headless]
    #[arg(long, value_name = "N", requires = "game")]
    pub seed: Option<String>,
    /// The size of a generated world, in cells
    #[arg(long, value_name = "WxH", requires = "game")]
    pub size: Option<String>,
    /// A maze's text file, to use in place of a generated one
    #[arg(long, value_name = "FILE", requires = "game", conflicts_with = "size")]
    pub maze: Option<PathBuf>,
    /// The level to start on
    #[arg(long, value_name = "N", requires = "game")]
    pub level: Option<String>,
    /// The difficulty: easy, normal or hard
    #[arg(long, value_name = "HOW", requires = "game")]
    pub difficulty: Option<String>,
    // The name and value of each given option that a game declares, in declaration order.
    #[arg(skip)]
    pub game_options: Vec<(&'static str, String)>,
    /// Play by typed commands and plain lines, for a screen reader
    #[arg(long, conflicts_with_all = ["demo", "watch", "headless", "DisplayOptions"])]
    pub narrate: bool,
    /// Let the autopilot play
    #[arg(long, requires = "game")]
    pub demo: bool,
    /// The field of view, in degrees
    #[arg(long, value_name = "DEG")]
    pub fov: Option<i32>,
    /// Leave the floor and the ceiling plain
    #[arg(long)]
    pub no_floor: bool,
    /// Hide the minimap
    #[arg(long)]
    pub no_map: bool,
    /// Play today's maze, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "level", "size"])]
    pub daily: bool,
    /// Start with sound off
    #[arg(long)]
    pub mute: bool,
    /// Turn on all the aids for play without sight; a window then prints its narration to the terminal
    #[arg(long)]
    pub aids: bool,
    /// Save a replay of the run
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Reload the level file each time it is saved
    #[arg(long, requires = "game", conflicts_with_all = ["record", "headless", "maze"])]
    pub watch: bool,
    /// The size of the window or of a headless picture, in pixels
    #[arg(long, value_name = "WxH", requires = "sized", value_parser = parse_resolution)]
    pub resolution: Option<Size>,
    #[command(flatten)]
    pub display: DisplayOptions,
    #[command(flatten)]
    pub headless: HeadlessOptions,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayOptions {
    /// Use a window instead of the terminal
    #[arg(long, conflicts_with_all = ["truecolor", "palette", "graphics"])]
    pub window: bool,
    /// The maximum frame rate [default: 60, or the display's rate in a window]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    pub fps: Option<u32>,
    /// Stop after this many frames
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub frames: Option<u64>,
    /// Use 24-bit colour, whatever the terminal reports
    #[arg(long)]
    truecolor: bool,
    /// Use 256 colours, whatever the terminal reports
    #[arg(long = "256", conflicts_with = "truecolor")]
    palette: bool,
    /// How to draw in a terminal [default: auto]
    #[arg(long, value_name = "HOW", ignore_case = true, value_parser = build_graphics_parser())]
    pub graphics: Option<GraphicsMode>,
}

impl DisplayOptions {
    /// The colour mode that `--truecolor` or `--256` forces, if any.
    pub fn colour_mode(&self) -> Option<ColourMode> {
        let indexed = self.palette.then_some(ColourMode::Indexed);
        self.truecolor.then_some(ColourMode::TrueColour).or(indexed)
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Without a terminal")]
pub struct HeadlessOptions {
    /// Play as fast as possible, on a clock of 60 frames a second, and print the result
    #[arg(long, requires = "game", conflicts_with_all = ["fps", "window"])]
    pub headless: bool,
    /// Print the result as one line of JSON
    #[arg(long, requires = "headless")]
    pub json: bool,
    /// The size of the simulated terminal, in cells [default: 100x40]
    #[arg(long, value_name = "WxH", requires = "headless", value_parser = parse_screen_size)]
    pub screen: Option<Size>,
    /// Save the last frame, with its HUD
    #[arg(long, value_name = "FILE", requires = "headless")]
    pub png: Option<PathBuf>,
    /// Save each frame's terminal bytes, and the pixels that they encode
    #[arg(long, value_name = "DIR", requires = "headless")]
    pub dump: Option<PathBuf>,
    /// Play lines of "TICKS [ACTION]..." from a file, or - for standard input
    #[arg(long, value_name = "FILE", requires = "headless")]
    pub script: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct CheckOptions {
    /// Games, level files or winning replays [default: every game]
    #[arg(value_name = "GAME|FILE")]
    pub targets: Vec<PathBuf>,
    /// Print a line of JSON for each level
    #[arg(long)]
    pub json: bool,
    /// Draw the map, with the route and the reachable area. A second level goes to FILE-2
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Save the winning replay. A second level's goes to FILE-2
    #[arg(long, value_name = "FILE")]
    pub proof: Option<PathBuf>,
    /// How long to search, as a multiple of the default
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000))]
    pub effort: u32,
    /// The random seed [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<String>,
    /// The difficulty: easy, normal or hard
    #[arg(long, value_name = "HOW")]
    pub difficulty: Option<String>,
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("sized").args(["window", "gif"]))]
pub struct ReplayOptions {
    /// The replay
    pub file: PathBuf,
    /// Simulate the replay without showing it, and compare its checksums
    #[arg(long)]
    pub verify: bool,
    /// Verify the replay, and print the last state as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Save the replay as an animated GIF
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// The size of the window or of the GIF, in pixels [default for a GIF: 480x300]
    #[arg(long, value_name = "WxH", requires = "sized", value_parser = parse_resolution)]
    pub resolution: Option<Size>,
    /// The second at which the GIF starts
    #[arg(long, value_name = "SECONDS", default_value_t = 0, requires = "gif")]
    pub from: u32,
    /// The second at which the GIF ends [default: the end]
    #[arg(long, value_name = "SECONDS", requires = "gif")]
    pub to: Option<u32>,
    #[command(flatten)]
    pub display: DisplayOptions,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct BenchOptions {
    /// What to time [default: all]
    pub what: Option<Benchmark>,
    /// The size of the picture, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_resolution)]
    pub resolution: Size,
    /// The size of the mazes, in cells
    #[arg(long, value_name = "WxH", default_value = "1000x1000", value_parser = parse_maze_size)]
    pub size: Size,
    /// The maze generator
    #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true, value_parser = build_choice_parser(Generator::NAMES, Generator::ALL))]
    pub algorithm: Generator,
    /// The maze solver
    #[arg(long, value_name = "NAME", default_value = "bfs", ignore_case = true, value_parser = build_choice_parser(Solver::NAMES, Solver::ALL))]
    pub solver: Solver,
    /// The frames to time. For the renderer they span one lap of the camera's path
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    pub frames: u32,
    /// The frames that a terminal gets for each second of play
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(4..=240))]
    pub fps: u32,
    /// The number of rendering threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub threads: u16,
    /// The vector instructions to use [default: the best that this machine has]
    #[arg(long, value_name = "LEVEL", value_parser = parse_simd_level)]
    pub simd: Option<SimdLevel>,
    /// Print the result as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Save the frame halfway round the lap
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Benchmark {
    /// The renderer, on a fixed scene
    Render,
    /// Each game in half blocks, and over a slow link
    Terminal,
    /// Each game as kitty's pixels and as sixels
    Pixels,
    /// Each game's steps and frames
    Step,
    /// Generating and solving mazes
    Maze,
}

#[derive(Debug, Subcommand)]
pub enum MazeCommand {
    /// Generate a maze
    Gen(GenerateOptions),
    /// Find the route through a maze's text file
    Solve(SolveOptions),
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct GenerateOptions {
    /// The size, in cells
    #[arg(long, value_name = "WxH", default_value = "25x15", value_parser = parse_maze_size)]
    pub size: Size,
    /// The random seed [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The generator
    #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true, value_parser = build_choice_parser(Generator::NAMES, Generator::ALL))]
    pub algorithm: Generator,
    /// The fraction of dead ends to open into loops, from 0 to 1
    #[arg(long, value_name = "FRACTION", default_value_t = 0.0, value_parser = parse_fraction)]
    pub braid: f32,
    /// Show the shortest route
    #[arg(long)]
    pub solution: bool,
    /// Save the maze as .txt, .svg, .png, .gif or .level, instead of printing it
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct SolveOptions {
    /// The maze, or - for standard input
    pub file: PathBuf,
    /// The solver. The first three find a shortest route
    #[arg(long, value_name = "NAME", default_value = "bfs", ignore_case = true, value_parser = build_choice_parser(Solver::NAMES, Solver::ALL))]
    pub solver: Solver,
    /// Print the result as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Save the maze with its route, as .txt, .svg, .png, .gif or .level
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}
