//! Times maze generation and solving, as `raycade maze` runs them.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Result, anyhow};
use raycade_maze::Recipe;
use serde_json::json;

use super::{Measurement, time_call};
use crate::arguments::BenchOptions;
use crate::progress::{generate_with_progress, search_with_progress};

/// Consecutive seeds are timed until the total reaches this.
const MIN_DURATION: Duration = Duration::from_millis(500);

pub fn measure_mazes(options: &BenchOptions) -> Result<Measurement> {
    let BenchOptions { size, algorithm: generator, solver, .. } = *options;
    generator.check_size(size).map_err(|message| anyhow!("--size: {message}"))?;
    let (mut generate_time, mut solve_time, mut count) = (Duration::ZERO, Duration::ZERO, 0);
    while generate_time + solve_time < MIN_DURATION {
        let recipe = Recipe { generator, size, seed: count, braid: 0.0 };
        let puzzle = time_call(&mut generate_time, || generate_with_progress(&recipe));
        let solve = || drop(black_box(search_with_progress(solver, &puzzle).finish()));
        time_call(&mut solve_time, solve);
        count += 1;
    }

    let [generate_ns, solve_ns] = [generate_time, solve_time]
        .map(|time| time.as_secs_f64() * 1e9 / (count as f64 * size.area() as f64));
    let (generator, solver) = (generator.name(), solver.name());
    let json = json!({
        "bench": "maze", "width": size.width, "height": size.height, "mazes": count,
        "algorithm": generator, "solver": solver,
        "generate_ns_per_cell": generate_ns, "solve_ns_per_cell": solve_ns,
    });
    let text = format!(
        "maze: {count} of {size}, {generator} {generate_ns:.2} ns a cell, \
         {solver} {solve_ns:.2} ns a cell"
    );
    Ok(Measurement { json, text })
}
