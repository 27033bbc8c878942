//! A seekable timeline of steps: generation, then search, then tracing the route.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use crate::{CellStates, Direction, Generation, Outcome, Puzzle, Recipe, Search, Solver};

const GENERATION_SECONDS: u64 = 2;
/// The duration of a search that explores every cell.
const SEARCH_SECONDS: u64 = 3;
/// Keeps the animation of a tiny maze from being too slow.
const MIN_STEPS_PER_SECOND: u64 = 12;

/// The stages of an [`Animation`], in order.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Phase {
    /// The generator is running.
    Carving,
    /// A solver is running.
    Searching,
    /// A route is being revealed, one move per step.
    Tracing,
    /// No steps remain.
    Done,
}

impl Phase {
    /// The name used in machine-readable output.
    pub const fn name(self) -> &'static str {
        ["carving", "searching", "tracing", "done"][self as usize]
    }
}

/// The progress of one solver in an [`Animation`].
#[derive(Clone, Debug)]
pub struct SolverRun {
    solver: Solver,
    /// The search so far.
    pub search: Search,
    pub(super) states: CellStates,
    traced_count: usize,
}

impl SolverRun {
    /// The moves of the whole route, if one has been found.
    pub fn get_moves(&self) -> Option<&[Direction]> {
        Some(&self.search.outcome()?.route()?.moves)
    }

    pub(super) fn get_traced_moves(&self) -> &[Direction] {
        &self.get_moves().unwrap_or_default()[..self.traced_count]
    }

    pub(super) fn get_phase(&self) -> Phase {
        match self.search.outcome() {
            None => Phase::Searching,
            Some(Outcome::Found(route)) if self.traced_count < route.moves.len() => Phase::Tracing,
            Some(_) => Phase::Done,
        }
    }

    /// The progress or the outcome, as a sentence without a final full stop.
    pub fn describe(&self) -> impl Display {
        let name = self.solver.name();
        let cells = format_count(self.search.explored() as usize, "cell");
        fmt::from_fn(move |f| match self.search.outcome() {
            None => write!(f, "Searching with {name}: {cells} explored"),
            Some(Outcome::Found(route)) => {
                let moves = format_count(route.moves.len(), "move");
                write!(f, "Solved with {name}: a route of {moves}, {cells} explored")
            }
            Some(Outcome::NoRoute) => write!(f, "There is no route: {name} explored {cells}"),
            Some(Outcome::Cycle) => {
                f.write_str("The wall follower went round in a circle. There may still be a route")
            }
        })
    }

    /// A form of [`describe`](Self::describe) that fits half of a screen.
    pub(super) fn format_score(&self) -> impl Display {
        fmt::from_fn(move |f| {
            write!(f, "{}: {} explored", self.solver.name(), self.search.explored())?;
            match self.search.outcome() {
                None => Ok(()),
                Some(Outcome::Found(route)) => write!(f, ", route {}", route.moves.len()),
                Some(Outcome::NoRoute) => f.write_str(", no route"),
                Some(Outcome::Cycle) => f.write_str(", circled"),
            }
        })
    }

    /// Takes up to `budget` steps, and returns the number taken.
    fn advance(&mut self, budget: u64) -> u64 {
        let search_steps = self.search.run(budget, &mut self.states);
        let untraced_count = self.get_moves().map_or(0, <[_]>::len) - self.traced_count;
        let trace_steps = (budget - search_steps).min(untraced_count as u64);
        self.traced_count += trace_steps as usize;
        search_steps + trace_steps
    }
}

fn format_count(count: usize, noun: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

/// The generation of a maze, followed by any number of solvers running in lockstep.
#[derive(Clone, Debug)]
pub struct Animation {
    puzzle: Puzzle,
    recipe: Option<Recipe>,
    /// The length of the generation phase. Zero without a `recipe`.
    generation_steps: u64,
    /// Present during [`Phase::Carving`].
    pub(super) generation: Option<(Generation, CellStates)>,
    runs: Vec<SolverRun>,
    position: u64,
}

impl Animation {
    /// Starts with the generation of `recipe`, which is run once in advance to count its steps.
    pub fn from_recipe(recipe: &Recipe, solvers: &[Solver]) -> Self {
        let mut dry_run = Generation::new(recipe);
        // Watching with `CellStates` avoids a second instantiation of every generator.
        let generation_steps = dry_run.run(u64::MAX, &mut CellStates::new(dry_run.maze()));
        let mut animation = Self::from_puzzle(dry_run.finish(), solvers);
        (animation.recipe, animation.generation_steps) = (Some(*recipe), generation_steps);
        animation.restart_generation();
        animation
    }

    /// Starts with the search of `puzzle`.
    pub fn from_puzzle(puzzle: Puzzle, solvers: &[Solver]) -> Self {
        let runs = start_runs(&puzzle, solvers);
        Self { puzzle, recipe: None, generation_steps: 0, generation: None, runs, position: 0 }
    }

    /// The complete puzzle, even during generation.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The argument of [`from_recipe`](Self::from_recipe), if that made this animation.
    pub const fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// One run for each solver.
    pub fn runs(&self) -> &[SolverRun] {
        &self.runs
    }

    /// The number of steps since the beginning.
    pub const fn position(&self) -> u64 {
        self.position
    }

    /// The current phase. With several solvers, it is that of the slowest.
    pub fn get_phase(&self) -> Phase {
        let slowest = self.runs.iter().map(SolverRun::get_phase).min();
        if self.generation.is_some() { Phase::Carving } else { slowest.unwrap_or(Phase::Done) }
    }

    /// The default playback rate of the current phase.
    pub fn get_steps_per_second(&self) -> u64 {
        let rate = match self.generation {
            Some(_) => self.generation_steps.div_ceil(GENERATION_SECONDS),
            None => self.puzzle.maze.size().area() as u64 / SEARCH_SECONDS,
        };
        rate.max(MIN_STEPS_PER_SECOND)
    }

    /// The current status, as a sentence without a final full stop.
    pub fn describe(&self) -> impl Display {
        fmt::from_fn(move |f| match (self.recipe, &self.runs[..]) {
            (Some(Recipe { generator, size, .. }), _) if self.generation.is_some() => {
                let percent = 100 * self.position / self.generation_steps;
                write!(f, "Carving {size} with {}: {percent}%", generator.name())
            }
            (_, [first, second, ..]) => {
                let state = if self.get_phase() == Phase::Done { "Race over" } else { "Racing" };
                write!(f, "{state}: {} against {}", first.solver.name(), second.solver.name())
            }
            (_, [run]) => run.describe().fmt(f),
            (_, []) => write!(f, "A maze of {} cells", self.puzzle.maze.size()),
        })
    }

    /// Replaces the searches with new ones by `solvers`. A generation in progress continues.
    pub fn set_solvers(&mut self, solvers: &[Solver]) {
        self.runs = start_runs(&self.puzzle, solvers);
        self.position = self.position.min(self.generation_steps);
    }

    /// Seeks to the start of the search, forwards or backwards.
    pub fn restart_search(&mut self) {
        self.set_solvers(&self.runs.iter().map(|run| run.solver).collect::<Vec<_>>());
        (self.generation, self.position) = (None, self.generation_steps);
    }

    /// Takes up to `budget` steps, and stops early at the end of generation.
    pub fn advance(&mut self, budget: u64) {
        if let Some((generation, states)) = &mut self.generation {
            self.position += generation.run(budget, states);
            self.generation.take_if(|(generation, _)| generation.remaining_walls() == 0);
        } else {
            self.position += self.runs.iter_mut().map(|run| run.advance(budget)).max().unwrap_or(0);
        }
    }

    /// Undoes the last step, by replaying the generation or the search up to it.
    pub fn step_back(&mut self) {
        let Some(target) = self.position.checked_sub(1) else { return };
        self.restart_search();
        if target < self.position {
            self.restart_generation();
        }
        self.advance(target - self.position);
    }

    fn restart_generation(&mut self) {
        let start = |recipe| (Generation::new(&recipe), CellStates::new(&self.puzzle.maze));
        self.generation = self.recipe.filter(|_| self.generation_steps > 0).map(start);
        self.position = 0;
    }
}

fn start_runs(puzzle: &Puzzle, solvers: &[Solver]) -> Vec<SolverRun> {
    let start_run = |&solver| {
        let (search, states) = (Search::new(solver, puzzle), CellStates::new(&puzzle.maze));
        SolverRun { solver, search, states, traced_count: 0 }
    };
    solvers.iter().map(start_run).collect()
}
