//! Measures each row of the table in docs/performance.md.

mod browser;
mod render;
mod report;
mod simulation;
mod terminal;

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

use crate::tools::get_target_directory;
use crate::web;

const SAMPLE_COUNT: usize = 9;
const FIRST_PERSON_GAMES: [&str; 3] = ["escape", "hunt", "zero-day"];

struct Bench<'a> {
    shell: &'a Shell,
    scratch_directory: PathBuf,
    /// The release build of `raycade`.
    binary: PathBuf,
}

impl Bench<'_> {
    fn create_command(&self, arguments: &str) -> Cmd<'_> {
        self.shell.cmd(&self.binary).args(arguments.split_whitespace()).quiet()
    }

    /// The milliseconds per frame, with its two ticks, of a headless demo. `level` is the arguments
    /// that select a game and a level.
    fn measure_demo(&self, level: &str, resolution: &str, frame_count: u32) -> Result<f64> {
        let options = format!("--headless --demo --frames {frame_count} --resolution {resolution}");
        let stdout = self.create_command(&format!("{level} {options}")).read()?;
        let (before_unit, _) = stdout.rsplit_once(" ms each").context("no time was printed")?;
        Ok(before_unit.rsplit(' ').next().unwrap_or_default().parse()?)
    }
}

pub fn run_benchmarks(shell: &Shell) -> Result<()> {
    web::build_site(shell)?;
    cmd!(shell, "cargo build --release").run()?;
    let target = get_target_directory(shell)?;
    let scratch_directory = shell.create_dir(target.join("bench"))?;
    let bench = Bench { shell, scratch_directory, binary: target.join("release/raycade") };
    report::print_header();
    render::run_benchmarks(&bench)?;
    terminal::run_benchmarks(&bench)?;
    simulation::run_benchmarks(&bench)?;
    browser::run_benchmarks(&bench)?;
    println!();
    let mazes = cmd!(shell, "cargo run -q --release --manifest-path benches/mazes/Cargo.toml");
    Ok(mazes.arg("--target-dir").arg(target.join("peers")).quiet().run()?)
}

/// Returns the median of each of `measures`. Their runs alternate, so that a change in the
/// machine's load affects all alike.
fn measure_medians<const N: usize>(measures: [&dyn Fn() -> Result<f64>; N]) -> Result<[f64; N]> {
    let mut samples = [[0.0; SAMPLE_COUNT]; N];
    for round in 0..SAMPLE_COUNT {
        for (samples, measure) in samples.iter_mut().zip(measures) {
            samples[round] = measure()?;
        }
    }
    Ok(samples
        .map(|mut samples| *samples.select_nth_unstable_by(SAMPLE_COUNT / 2, f64::total_cmp).1))
}

/// Parses `json` as an object, and returns its numeric `field`.
fn parse_field(json: &str, field: &str) -> Result<f64> {
    let object: Value = serde_json::from_str(json)?;
    object[field].as_f64().with_context(|| format!("no {field} in {object}"))
}
