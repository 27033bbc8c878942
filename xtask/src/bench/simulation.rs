//! The tick rate without rendering, and the frame time of levels at the size and actor limits.

use std::time::Instant;

use anyhow::{Context, Result};

use super::report::{Series, print_row};
use super::{Bench, measure_medians, parse_field};

/// Each line of a script runs 1,000 ticks.
const SCRIPT_LINE_COUNT: usize = 300;
/// The side, in cells, of a level that has a monster in every fourth cell.
const CROWD_SIDE: usize = 128;

pub fn run_benchmarks(bench: &Bench<'_>) -> Result<()> {
    // Circling near the start while firing keeps the player alive for the whole script.
    let circling = "forward turn=150 fire";
    let rates = measure_medians([
        &|| measure_tick_rate(bench, "escape", circling),
        &|| measure_tick_rate(bench, "hunt", circling),
        &|| measure_tick_rate(bench, "zero-day --level 7", circling),
        &|| measure_tick_rate(bench, "bounce", "left bounce"),
    ])?;
    let rates = Series(rates.into());
    let workload = "Scripted steps: Escape, Hunt, Zero Day 7, Bounce";
    print_row(workload, "A million a second", &format!("{rates:.1} million"), rates.min() >= 1.0);

    let _directory_guard = bench.shell.push_dir(&bench.scratch_directory);
    let two_rows = format!("...{}\n...{}\n", "m.".repeat(CROWD_SIDE / 2), ".".repeat(CROWD_SIDE));
    let crowd_level = format!("game: hunt\nS.E\n{}", two_rows.repeat(CROWD_SIDE / 2));
    bench.shell.write_file("crowd.level", crowd_level)?;
    let millis = measure_medians([
        &|| bench.measure_demo("escape --size 1023x1023", "1280x720", 1800),
        &|| bench.measure_demo("crowd.level", "1280x720", 1800),
    ])?;
    let millis = Series(millis.into());
    let workload = "A 1023x1023 level, and 4,096 enemies, 1280x720";
    print_row(workload, "16.7 ms a frame", &format!("{millis:.1} ms"), millis.max() <= 16.7);
    Ok(())
}

/// Millions of ticks per second, in a headless script that holds `actions`.
fn measure_tick_rate(bench: &Bench<'_>, game: &str, actions: &str) -> Result<f64> {
    let script = format!("1000 {actions}\n").repeat(SCRIPT_LINE_COUNT);
    let command = bench.create_command(&format!("{game} --headless --script -")).stdin(script);
    let start_time = Instant::now();
    let stdout = command.read()?;
    let ticks = parse_field(stdout.lines().last().context("no state was printed")?, "tick")?;
    Ok(ticks / start_time.elapsed().as_secs_f64() / 1e6)
}
