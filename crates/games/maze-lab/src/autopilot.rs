//! Lets the animation play to its end, then finishes the game.

use raycade_engine::{Autopilot, Input, STEPS_PER_SECOND};

use crate::MazeLab;
use crate::commands::{Action, Instruction};

/// How long the finished route stays on screen.
const FINISH_DELAY_TICKS: u32 = STEPS_PER_SECOND;

/// Maze Lab's autopilot.
#[derive(Debug)]
pub struct MazeLabAutopilot {
    ticks_since_done: u32,
}

impl Autopilot<MazeLab> for MazeLabAutopilot {
    fn new(_: &MazeLab, _: u32) -> Self {
        Self { ticks_since_done: 0 }
    }

    fn steer(&mut self, lab: &MazeLab, _: u32) -> Option<Input> {
        if lab.experiment.is_done() {
            self.ticks_since_done += 1;
        }
        Some(if lab.is_paused {
            Instruction::Do(Action::Pause).to_input()
        } else if self.ticks_since_done > FINISH_DELAY_TICKS {
            Instruction::Do(Action::Finish).to_input()
        } else {
            Input::default()
        })
    }
}
