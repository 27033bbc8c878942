//! The selected algorithms and maze, and the animation that results from them.

use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Grid, IVec2, Setup, Size, ivec2};
use raycade_maze::render::{AnimationLayout, Heatmap};
use raycade_maze::{Animation, Generator, Maze, Phase, Puzzle, Recipe, Solver, blocks, level};

use crate::commands::SIZES;
use crate::spec::{BLOCK_GRID_RULES, DEFAULT_SIZE, GENERATOR, RACE, SOLVER, UNCARVED};

/// The game in which "Walk it" opens the maze.
const WALK_GAME: &str = "escape";
/// The size of one terminal character in pixels.
const GLYPH_SIZE: IVec2 = ivec2(1, 2);

#[derive(Clone, Debug)]
pub struct Experiment {
    pub generator: Generator,
    pub solver: Solver,
    pub rival: Option<Solver>,
    pub size: Size,
    pub seed: u64,
    pub animation: Animation,
    pub heatmap: Option<Heatmap>,
    /// In characters. `None` on other front ends.
    terminal_size: Option<IVec2>,
    /// Whether each cell of the maze is one tile of the level.
    is_block_grid: bool,
}

impl Experiment {
    pub fn new(setup: &Setup, grid: &Grid<u8>) -> Self {
        let is_uncarved = grid.cells().contains(&UNCARVED);
        let is_block_grid =
            setup.rules >= BLOCK_GRID_RULES && !is_uncarved && !blocks::is_cell_grid(grid);
        let puzzle = if is_block_grid { blocks::from_grid(grid) } else { level::from_grid(grid) };
        let mut experiment = Self {
            generator: Generator::ALL[setup.get_option(&GENERATOR)],
            solver: Solver::ALL[setup.get_option(&SOLVER)],
            rival: Solver::ALL.get(setup.get_option(&RACE)).copied(),
            size: level::get_maze_size(grid.size()),
            seed: setup.seed,
            animation: Animation::from_puzzle(puzzle, &[]),
            heatmap: None,
            terminal_size: None,
            is_block_grid,
        };
        if is_uncarved {
            experiment.restart_generation();
        } else {
            experiment.apply_solvers();
        }
        experiment
    }

    /// Writes the selected algorithms, seed and size to `setup`.
    pub fn update_setup(&self, setup: &mut Setup) {
        setup.seed = self.seed;
        if self.animation.recipe().is_some() {
            (setup.size, setup.custom_levels) = (self.size, None);
        }
        setup.set_option(&GENERATOR, self.generator as usize);
        setup.set_option(&SOLVER, self.solver as usize);
        setup.set_option(&RACE, self.rival_index());
    }

    /// The index of `rival` in `RIVALS`.
    pub fn rival_index(&self) -> usize {
        self.rival.map_or(Solver::ALL.len(), |rival| rival as usize)
    }

    pub fn is_done(&self) -> bool {
        self.animation.get_phase() == Phase::Done
    }

    pub fn is_solved(&self) -> bool {
        self.animation.runs().iter().any(|run| run.get_moves().is_some())
    }

    /// The position of the first goal in the level's grid.
    pub fn get_goal_tile(&self) -> IVec2 {
        let Puzzle { maze, goals, .. } = self.animation.puzzle();
        let get_tile = if self.is_block_grid { Maze::get_position } else { level::get_tile };
        get_tile(maze, goals[0])
    }

    pub fn format_walk_level(&self) -> String {
        let format = if self.is_block_grid { blocks::format_level } else { level::format_level };
        format(self.animation.puzzle(), WALK_GAME)
    }

    /// Replaces the animation. Call it after a change to `generator`, `size` or `seed`.
    pub fn restart_generation(&mut self) {
        let Self { generator, seed, .. } = *self;
        let recipe = Recipe { generator, size: self.get_fitted_size(), seed, braid: 0.0 };
        self.is_block_grid = false;
        self.animation = Animation::from_recipe(&recipe, &self.list_solvers());
        self.set_heatmap_enabled(self.heatmap.is_some());
    }

    /// Restarts the search. Call it after a change to `solver` or `rival`.
    pub fn apply_solvers(&mut self) {
        self.animation.set_solvers(&self.list_solvers());
        self.fit_to_terminal();
    }

    pub fn set_heatmap_enabled(&mut self, is_enabled: bool) {
        self.heatmap = is_enabled.then(|| Heatmap::new(self.animation.puzzle()));
    }

    pub fn set_terminal_size(&mut self, size: IVec2) {
        self.terminal_size = Some(size);
        self.fit_to_terminal();
    }

    /// Selects the next larger or smaller entry of `SIZES`, if any, and restarts the generation.
    pub fn step_size(&mut self, is_larger: bool) {
        let mut sizes = SIZES.into_iter();
        let adjacent = if is_larger {
            sizes.find(|size| size.area() > self.size.area())
        } else {
            sizes.rfind(|size| size.area() < self.size.area())
        };
        self.size = adjacent.unwrap_or(self.size);
        self.restart_generation();
    }

    fn list_solvers(&self) -> Vec<Solver> {
        core::iter::once(self.solver).chain(self.rival).collect()
    }

    /// Only `DEFAULT_SIZE` shrinks to fit a small terminal.
    fn get_fitted_size(&self) -> Size {
        let Some(characters) = self.terminal_size.filter(|_| self.size == DEFAULT_SIZE) else {
            return self.size;
        };
        let extent = characters * GLYPH_SIZE;
        let layout = AnimationLayout { extent, glyph_size: GLYPH_SIZE, has_text: true };
        let max_size = layout.get_max_maze_size(self.list_solvers().len());
        Size::from_extent(max_size.end().min(self.size.end()))
    }

    /// Regenerates the maze if its fitted size has changed. A complete maze stays complete.
    fn fit_to_terminal(&mut self) {
        if self.animation.recipe().is_some_and(|recipe| recipe.size != self.get_fitted_size()) {
            let was_complete = self.animation.get_phase() != Phase::Carving;
            self.restart_generation();
            if was_complete {
                self.animation.restart_search();
            }
        }
    }
}
