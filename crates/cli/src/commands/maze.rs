//! `raycade maze`.

mod images;
mod output;

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow, ensure};
use raycade_maze::{Outcome, Recipe, Solver, text};
use raycade_runtime::Runtime;
use serde_json::json;

use self::output::MazeOutput;
use crate::arguments::{GenerateOptions, SolveOptions};
use crate::input::maze_file::read_maze;
use crate::output::OutputRegistry;
use crate::progress::{generate_with_progress, search_with_progress};
use crate::system::get_entropy;

/// `solve` prints the maze only if neither side exceeds this many cells.
const MAX_PRINTED_SIDE: u32 = 64;

pub fn run_gen(options: &GenerateOptions) -> Result<()> {
    let GenerateOptions { size, algorithm: generator, braid, .. } = *options;
    generator.check_size(size).map_err(|message| anyhow!("--size: {message}"))?;
    let mut output = MazeOutput::claim(options.output.as_deref(), OutputRegistry::new([]))?;
    ensure!(
        !options.solution || output.uses_route(),
        "--solution has no effect on a .gif, which always shows the route, or on a .level"
    );
    output.check_size(size)?;
    let seed = options.seed.unwrap_or_else(|| Runtime::generate_seed(get_entropy()));
    let recipe = Recipe { generator, size, seed, braid };

    let puzzle = generate_with_progress(&recipe);
    let outcome = options.solution.then(|| search_with_progress(Solver::Bfs, &puzzle).finish());
    output.write(&puzzle, outcome.as_ref().and_then(Outcome::route), Some(&recipe), Solver::Bfs)?;
    if options.seed.is_none() && io::stderr().is_terminal() {
        writeln!(io::stderr(), "To make this maze again, add --seed {seed}")?;
    }
    Ok(())
}

/// Returns false if the solver finds no route.
pub fn run_solve(options: &SolveOptions) -> Result<bool> {
    let outputs = OutputRegistry::new([&options.file]);
    let mut output = MazeOutput::claim(options.output.as_deref(), outputs)?;
    let puzzle = read_maze(&options.file, |size| output.check_size(size))?;
    let search = search_with_progress(options.solver, &puzzle);
    let (explored, outcome) = (search.explored(), search.finish());
    let route = outcome.route();
    if options.output.is_some() {
        output.write(&puzzle, route, None, options.solver)?;
    }

    let (size, dead_ends) = (puzzle.maze.size(), puzzle.maze.count_dead_ends());
    let (mut out, solver) = (io::stdout().lock(), options.solver.name());
    let (outcome_name, summary) = match &outcome {
        Outcome::Found(route) => ("found", format!("Moves: {}", route.moves.len())),
        Outcome::NoRoute => ("no-route", "There is no route".into()),
        Outcome::Cycle => {
            ("circled", "The wall follower went round in a circle; bfs may find a route".into())
        }
    };
    if options.json {
        let moves = route.map(|route| route.moves.len());
        let line = json!({
            "width": size.width, "height": size.height, "moves": moves, "explored": explored,
            "dead_ends": dead_ends, "solver": solver, "outcome": outcome_name,
        });
        writeln!(out, "{line}")?;
    } else {
        if options.output.is_none() && size.width.max(size.height) <= MAX_PRINTED_SIDE {
            writeln!(out, "{}", text::display(&puzzle, route))?;
        }
        writeln!(out, "{summary}\nSize: {size}")?;
        writeln!(out, "Explored by {solver}: {explored}\nDead ends: {dead_ends}")?;
    }
    Ok(route.is_some())
}
