//! The renderer's frame time, relative to the baseline `benches/textbook.c`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use raycade_catalog::GAMES;
use xshell::cmd;

use super::report::{Series, print_row};
use super::{Bench, FIRST_PERSON_GAMES, measure_medians, parse_field};

/// A resolution, and the number of frames in one lap of the camera path.
type Lap = (&'static str, &'static str);

const SMALL: Lap = ("320x200", "4000");
const HD: Lap = ("1280x720", "400");
const FULL_HD: Lap = ("1920x1080", "200");
const ULTRA_HD: Lap = ("3840x2160", "60");

pub fn run_benchmarks(bench: &Bench<'_>) -> Result<()> {
    let native = build_baseline(bench, "native")?;
    let compare = |workload: &str, baseline: &Path, laps: &[Lap], options: &str, target: f64| {
        let (mut ratios, mut millis) = (Series::default(), Series::default());
        for &lap in laps {
            let [baseline_millis, raycade_millis] =
                measure_medians([&|| measure_baseline(bench, baseline, lap), &|| {
                    measure_renderer(bench, lap, options)
                }])?;
            ratios.0.push(baseline_millis / raycade_millis);
            millis.0.push(raycade_millis);
        }
        let result = format!("{ratios:.2} times ({millis:.3} ms)");
        print_row(workload, &format!("{target} times textbook.c"), &result, ratios.min() >= target);
        anyhow::Ok(())
    };
    compare("Renderer, one thread, 1280x720 and 1920x1080", &native, &[HD, FULL_HD], "", 2.0)?;
    compare("The same at 320x200", &native, &[SMALL], "", 1.3)?;
    if cfg!(target_arch = "x86_64") {
        let workload = "The same held to AVX2, 1280x720 and 1920x1080";
        compare(workload, &build_baseline(bench, "haswell")?, &[HD, FULL_HD], "--simd avx2", 2.0)?;
    }

    let measure_ultra_hd = |options| measure_renderer(bench, ULTRA_HD, options);
    let [serial, parallel] =
        measure_medians([&|| measure_ultra_hd(""), &|| measure_ultra_hd("--threads 2")])?;
    let result = format!("{:.2} times ({parallel:.2} ms)", serial / parallel);
    print_row("Two threads, 3840x2160", "1.7 times one", &result, serial / parallel >= 1.7);

    let level = find_slowest_level(bench)?;
    let [baseline, demo] =
        measure_medians([&|| measure_baseline(bench, &native, FULL_HD), &|| {
            bench.measure_demo(&level, "1920x1080", 1200)
        }])?;
    let result = format!("{:.2} times ({demo:.2} ms, `{level}`)", baseline / demo);
    print_row("The heaviest level, 1920x1080", "As fast as textbook.c", &result, demo <= baseline);
    Ok(())
}

/// Compiles the baseline with `-march={processor}`, and returns the path of the program.
fn build_baseline(bench: &Bench<'_>, processor: &str) -> Result<PathBuf> {
    let program = bench.scratch_directory.join(format!("textbook-{processor}"));
    let gcc = cmd!(bench.shell, "gcc -O3 -march={processor} benches/textbook.c -o {program} -lm");
    gcc.quiet().run()?;
    Ok(program)
}

fn measure_baseline(bench: &Bench<'_>, program: &Path, (size, frames): Lap) -> Result<f64> {
    parse_field(&cmd!(bench.shell, "{program} {size} {frames}").read()?, "ms_per_frame")
}

fn measure_renderer(bench: &Bench<'_>, (size, frames): Lap, options: &str) -> Result<f64> {
    let arguments = format!("bench render --resolution {size} --frames {frames} --json {options}");
    parse_field(&bench.create_command(&arguments).read()?, "ms_per_frame")
}

/// Returns the arguments that select the built-in level with the longest frame time.
fn find_slowest_level(bench: &Bench<'_>) -> Result<String> {
    let mut timings = Vec::new();
    for game in GAMES.iter().filter(|game| FIRST_PERSON_GAMES.contains(&game.spec.name)) {
        for number in game.spec.levels_to_verify() {
            let name = game.spec.name;
            let level = if number == 1 { name.into() } else { format!("{name} --level {number}") };
            timings.push((bench.measure_demo(&level, "1920x1080", 1200)?, level));
        }
    }
    Ok(timings.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).context("no levels")?.1)
}
