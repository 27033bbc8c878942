//! Executes an [`Instruction`], and describes its result.

use alloc::format;
use alloc::string::String;

use raycade_engine::{Game, Rng, STEPS_PER_SECOND, Status};
use raycade_maze::{Generator, Solver};

use super::MazeLab;
use crate::commands::{Action, Instruction, Parameter, RIVALS, SIZES, SPEEDS};
use crate::experiment::Experiment;

/// Random seeds are below this, so that they are easy to read and type.
const SEED_LIMIT: u32 = 1_000_000;
/// The random stream of the next seed. Generation uses stream 0, and braiding stream 1.
const SEED_STREAM: u64 = 2;
/// A digit typed after this timeout starts a new seed.
const SEED_ENTRY_TICKS: u32 = 2 * STEPS_PER_SECOND;

impl MazeLab {
    pub(super) fn execute_instruction(&mut self, instruction: Instruction) {
        let is_entering_seed = core::mem::take(&mut self.seed_entry_ticks) > 0;
        match instruction {
            Instruction::Set(parameter, index) => self.set_parameter(parameter, index),
            Instruction::Previous(parameter) => self.step_parameter(parameter, -1),
            Instruction::Next(parameter) => self.step_parameter(parameter, 1),
            Instruction::Do(action) => self.execute_action(action),
            Instruction::Digit(digit) => {
                let shifted = self.experiment.seed.checked_mul(10).filter(|_| is_entering_seed);
                let extended = shifted.and_then(|seed| seed.checked_add(digit.into()));
                self.set_seed(extended.unwrap_or(digit.into()));
                self.seed_entry_ticks = SEED_ENTRY_TICKS;
            }
        }
    }

    /// The announcement after `instruction`: the value that it changed, or else the status.
    pub(super) fn describe_result(&self, instruction: Instruction) -> String {
        let changed = instruction.parameter().filter(|&parameter| parameter != Parameter::Step);
        let mut text = String::new();
        if let Some(parameter) = changed {
            self.write_toolbar_value(parameter.label(), &mut text);
            format!("{}: {}.", parameter.label(), text.trim_ascii())
        } else if let Some(heatmap) = &self.experiment.heatmap
            && instruction == Instruction::Do(Action::Distances)
        {
            format!("The farthest cell is {} moves away.", heatmap.max_distance)
        } else {
            self.describe(&mut text);
            text
        }
    }

    fn execute_action(&mut self, action: Action) {
        let experiment = &mut self.experiment;
        match action {
            Action::NewMaze => {
                let mut rng = Rng::new(experiment.seed, SEED_STREAM);
                self.set_seed(rng.next_below(SEED_LIMIT).into());
                self.is_paused = false;
            }
            Action::ReplaySolver => {
                experiment.animation.restart_search();
                (self.is_paused, self.accumulator) = (false, 0);
            }
            Action::Pause => self.is_paused = !self.is_paused,
            Action::Distances => experiment.set_heatmap_enabled(experiment.heatmap.is_none()),
            Action::Walk => self.level_request = Some(experiment.format_walk_level()),
            Action::Finish if experiment.is_solved() => self.status = Status::Won,
            Action::Finish => self.status = Status::Lost,
        }
    }

    /// `index` is an index into the values of the command of `parameter`.
    fn set_parameter(&mut self, parameter: Parameter, index: usize) {
        let (previous_solver, experiment) = (self.experiment.solver, &mut self.experiment);
        match parameter {
            Parameter::Generator => experiment.generator = Generator::ALL[index],
            Parameter::Size => experiment.size = SIZES[index],
            Parameter::Solver => experiment.solver = Solver::ALL[index],
            Parameter::Race => experiment.rival = Solver::ALL.get(index).copied(),
            Parameter::Speed => return self.speed = index,
            Parameter::Seed | Parameter::Step => return,
        }
        if experiment.rival == Some(experiment.solver) && !self.allows_self_race {
            // Setting the solver to the rival swaps them. The reverse ends the race.
            experiment.rival = (parameter == Parameter::Solver).then_some(previous_solver);
        }
        match parameter {
            Parameter::Generator | Parameter::Size => experiment.restart_generation(),
            _ => experiment.apply_solvers(),
        }
    }

    /// `delta` is 1 for the next value, or -1 for the previous. The algorithms wrap around.
    fn step_parameter(&mut self, parameter: Parameter, delta: isize) {
        let cycle = |index: usize, count: usize| (index + count).wrapping_add_signed(delta) % count;
        let Experiment { generator, solver, seed, .. } = self.experiment;
        let index = match parameter {
            Parameter::Generator => cycle(generator as usize, Generator::ALL.len()),
            Parameter::Solver => cycle(solver as usize, Solver::ALL.len()),
            Parameter::Race => {
                let index = cycle(self.experiment.rival_index(), RIVALS.len());
                if index == solver as usize { cycle(index, RIVALS.len()) } else { index }
            }
            Parameter::Speed => self.speed.saturating_add_signed(delta).min(SPEEDS.len() - 1),
            Parameter::Seed => return self.set_seed(seed.saturating_add_signed(delta as i64)),
            Parameter::Size => return self.experiment.step_size(delta > 0),
            Parameter::Step => {
                self.is_paused = true;
                let animation = &mut self.experiment.animation;
                return if delta > 0 { animation.advance(1) } else { animation.step_back() };
            }
        };
        self.set_parameter(parameter, index);
    }

    fn set_seed(&mut self, seed: u64) {
        (self.experiment.seed, self.accumulator) = (seed, 0);
        self.experiment.restart_generation();
    }
}
