//! Ten algorithms that generate a perfect maze: a spanning tree of the grid.

mod backtracker;
mod braid;
mod division;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod random_walk;
mod row_by_row;

use alloc::format;
use alloc::string::String;

use raycade_engine::{Rng, Size};

use self::backtracker::Backtracker;
pub use self::braid::braid;
use self::division::Division;
use self::hunt_and_kill::HuntAndKill;
use self::kruskal::Kruskal;
use self::prim::Prim;
use self::random_walk::{AldousBroder, Wilson};
use self::row_by_row::{BinaryTree, Eller, Sidewinder};
use crate::{Cell, Direction, Maze, Puzzle, Watch};

/// In cells. The run time of a random walk is quadratic in the longest side.
const MAX_RANDOM_WALK_SIDE: u32 = 4096;

/// A maze generation algorithm.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Generator {
    /// Randomised depth-first search: long passages and few junctions.
    Backtracker,
    /// Grows the tree from a random frontier cell: many short dead ends.
    Prim,
    /// Opens walls in random order, wherever they separate two components.
    Kruskal,
    /// Adds loop-erased random walks to the tree. Every maze is equally likely.
    Wilson,
    /// A random walk that opens a passage into each new cell. Every maze is equally likely.
    AldousBroder,
    /// Generates one row at a time, and stores only which of that row's cells are connected.
    Eller,
    /// Walks through unvisited cells until stuck, then scans for the first unvisited cell.
    HuntAndKill,
    /// Splits each row into runs, with one passage north from each run.
    Sidewinder,
    /// Opens each cell to the north or the west.
    BinaryTree,
    /// Splits an empty region with a wall that has one gap, then splits each half.
    Division,
}

impl Generator {
    /// Every generator, in the order of [`NAMES`](Self::NAMES).
    pub const ALL: [Self; 10] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::AldousBroder,
        Self::Eller,
        Self::HuntAndKill,
        Self::Sidewinder,
        Self::BinaryTree,
        Self::Division,
    ];
    /// The names used in options and scripts.
    pub const NAMES: [&str; 10] = [
        "backtracker",
        "prim",
        "kruskal",
        "wilson",
        "aldous-broder",
        "eller",
        "hunt-and-kill",
        "sidewinder",
        "binary-tree",
        "division",
    ];

    /// This generator's entry in [`NAMES`](Self::NAMES).
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Checks that this generator supports `size`.
    ///
    /// # Errors
    ///
    /// Returns a message that states the violated limit.
    pub fn check_size(self, size: Size) -> Result<(), String> {
        let cell_count = u64::from(size.width) * u64::from(size.height);
        let is_random_walk = matches!(self, Self::Wilson | Self::AldousBroder);
        if !(1..=Maze::MAX_CELLS as u64).contains(&cell_count) {
            Err(Maze::describe_limit())
        } else if is_random_walk && size.width.max(size.height) > MAX_RANDOM_WALK_SIDE {
            Err(format!("{} makes sides of at most {MAX_RANDOM_WALK_SIDE} cells", self.name()))
        } else {
            Ok(())
        }
    }
}

/// The parameters of a maze. Equal recipes give equal mazes on every platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    /// The algorithm.
    pub generator: Generator,
    /// The size in cells, which must pass [`Generator::check_size`].
    pub size: Size,
    /// The seed of the random number generator.
    pub seed: u64,
    /// The fraction of dead ends to remove afterwards with [`braid`], from 0 to 1.
    pub braid: f32,
}

impl Recipe {
    /// Generates the whole maze. Use [`Generation`] to generate it incrementally.
    pub fn make(&self) -> Puzzle {
        Generation::new(self).finish()
    }
}

/// A resumable run of a [`Generator`].
#[derive(Clone, Debug)]
pub struct Generation {
    recipe: Recipe,
    context: Context,
    state: State,
}

#[derive(Clone, Debug)]
enum State {
    Backtracker(Backtracker),
    Prim(Prim),
    Kruskal(Kruskal),
    Wilson(Wilson),
    AldousBroder(AldousBroder),
    Eller(Eller),
    HuntAndKill(HuntAndKill),
    Sidewinder(Sidewinder),
    BinaryTree(BinaryTree),
    Division(Division),
}

impl Generation {
    /// Prepares to generate `recipe`, without taking a step.
    pub fn new(recipe: &Recipe) -> Self {
        let (maze, rng) = (Maze::new_closed(recipe.size), Rng::new(recipe.seed, 0));
        // A tree has one edge fewer than it has vertices.
        let mut context = Context { maze, rng, remaining_walls: recipe.size.area() as u32 - 1 };
        let state = match recipe.generator {
            Generator::Backtracker => State::Backtracker(Backtracker::default()),
            Generator::Prim => State::Prim(Prim::new(&mut context)),
            Generator::Kruskal => State::Kruskal(Kruskal::new(&mut context)),
            Generator::Wilson => State::Wilson(Wilson::new(&context.maze)),
            Generator::AldousBroder => State::AldousBroder(AldousBroder::default()),
            Generator::Eller => State::Eller(Eller::new(&context.maze)),
            Generator::HuntAndKill => State::HuntAndKill(HuntAndKill::default()),
            Generator::Sidewinder => State::Sidewinder(Sidewinder::default()),
            Generator::BinaryTree => State::BinaryTree(BinaryTree::default()),
            Generator::Division => State::Division(Division::new(&mut context)),
        };
        Self { recipe: *recipe, context, state }
    }

    /// Takes up to `budget` steps, and returns the number taken.
    pub fn run(&mut self, budget: u64, watch: &mut impl Watch) -> u64 {
        match &mut self.state {
            State::Backtracker(state) => self.context.run(state, budget, watch),
            State::Prim(state) => self.context.run(state, budget, watch),
            State::Kruskal(state) => self.context.run(state, budget, watch),
            State::Wilson(state) => self.context.run(state, budget, watch),
            State::AldousBroder(state) => self.context.run(state, budget, watch),
            State::Eller(state) => self.context.run(state, budget, watch),
            State::HuntAndKill(state) => self.context.run(state, budget, watch),
            State::Sidewinder(state) => self.context.run(state, budget, watch),
            State::BinaryTree(state) => self.context.run(state, budget, watch),
            State::Division(state) => self.context.run(state, budget, watch),
        }
    }

    /// The number of walls still to be opened or closed. Generation ends at zero.
    pub const fn remaining_walls(&self) -> u32 {
        self.context.remaining_walls
    }

    /// The partly generated maze.
    pub const fn maze(&self) -> &Maze {
        &self.context.maze
    }

    /// Takes all remaining steps, then applies [`Recipe::braid`].
    pub fn finish(mut self) -> Puzzle {
        self.run(u64::MAX, &mut ());
        drop(self.state);
        if self.recipe.braid > 0.0 {
            braid(&mut self.context.maze, self.recipe.braid, &mut Rng::new(self.recipe.seed, 1));
        }
        Puzzle::corner_to_corner(self.context.maze)
    }
}

trait Algorithm {
    /// Called only while `context.remaining_walls` is positive.
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch);
}

/// The state common to every [`Algorithm`].
#[derive(Clone, Debug)]
struct Context {
    maze: Maze,
    rng: Rng,
    remaining_walls: u32,
}

impl Context {
    /// Not inlined, so that each algorithm's loop can keep its state in registers.
    #[inline(never)]
    fn run(&mut self, algorithm: &mut impl Algorithm, budget: u64, watch: &mut impl Watch) -> u64 {
        let mut step_count = 0;
        while self.remaining_walls > 0 && step_count < budget {
            algorithm.step(self, watch);
            step_count += 1;
        }
        step_count
    }

    /// Each wall must be toggled at most once. Returns the neighbour of `cell` across `side`.
    #[inline]
    fn toggle_wall(&mut self, cell: Cell, side: Direction) -> Cell {
        self.remaining_walls -= 1;
        self.maze.toggle_wall(cell, side)
    }

    #[inline]
    fn random_bool(&mut self) -> bool {
        self.rng.next_below(2) == 0
    }
}
