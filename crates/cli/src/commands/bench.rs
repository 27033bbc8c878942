//! `raycade bench`.

mod maze;
mod render;
mod scene;
mod step;
mod terminal;

use std::io::{self, Write};
use std::slice;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;
use raycade_engine::Cartridge;
use raycade_terminal::Protocol;

use crate::arguments::{BenchOptions, Benchmark, GivenOptions};

/// One result, in both output formats.
struct Measurement {
    json: serde_json::Value,
    text: String,
}

pub fn run(games: &[Cartridge], options: &BenchOptions, given: &GivenOptions) -> Result<()> {
    given.check_bench(options)?;
    let print = |Measurement { json, text }| -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", if options.json { json.to_string() } else { text })?)
    };
    let benchmarks = options.what.as_ref().map_or(Benchmark::value_variants(), slice::from_ref);
    benchmarks.iter().try_for_each(|benchmark| {
        let mut games = games.iter().copied();
        match benchmark {
            Benchmark::Render => print(render::measure_renderer(options)?),
            Benchmark::Terminal => {
                games.try_for_each(|game| print(terminal::measure_blocks(game, options)))
            }
            Benchmark::Pixels => games.try_for_each(|game| {
                print(terminal::measure_pixels(game, Protocol::Kitty, options))?;
                print(terminal::measure_pixels(game, Protocol::Sixel, options))
            }),
            Benchmark::Step => games.try_for_each(|game| print(step::measure_game(game)?)),
            Benchmark::Maze => print(maze::measure_mazes(options)?),
        }
    })
}

/// Calls `operation`, and adds the time that it takes to `total`.
fn time_call<T>(total: &mut Duration, operation: impl FnOnce() -> T) -> T {
    let start_time = Instant::now();
    let result = operation();
    *total += start_time.elapsed();
    result
}
