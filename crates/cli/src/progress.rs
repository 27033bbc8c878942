//! Progress bars for long operations.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use raycade_maze::{Generation, Puzzle, Recipe, Search, Solver};

/// An operation that finishes sooner shows no bar.
const DISPLAY_DELAY: Duration = Duration::from_millis(150);
const MAZE_STEPS_PER_UPDATE: u64 = 1 << 20;

/// A progress bar on standard error, which is cleared when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// Without a `total`, the bar shows a byte count.
    pub fn new(label: &'static str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{msg} [{wide_bar}] {percent}% {elapsed}",
            None => "{msg} {bytes} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style.progress_chars("=> "));
        Self(bar.with_message(label).with_finish(ProgressFinish::AndClear))
    }

    pub fn set_position(&self, position: u64) {
        if self.0.is_hidden() && self.0.elapsed() > DISPLAY_DELAY {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.set_position(position);
    }

    pub fn advance(&self, delta: u64) {
        self.set_position(self.0.position() + delta);
    }
}

pub fn generate_with_progress(recipe: &Recipe) -> Puzzle {
    let mut generation = Generation::new(recipe);
    let wall_count = generation.remaining_walls();
    let progress = Progress::new("Carving", Some(wall_count.into()));
    while generation.run(MAZE_STEPS_PER_UPDATE, &mut ()) == MAZE_STEPS_PER_UPDATE {
        progress.set_position((wall_count - generation.remaining_walls()).into());
    }
    generation.finish()
}

/// Returns the search after its last step.
pub fn search_with_progress(solver: Solver, puzzle: &Puzzle) -> Search {
    let mut search = Search::new(solver, puzzle);
    let progress = Progress::new("Searching", Some(puzzle.maze.size().area() as u64));
    while search.run(MAZE_STEPS_PER_UPDATE, &mut ()) == MAZE_STEPS_PER_UPDATE {
        progress.set_position(search.explored().into());
    }
    search
}
