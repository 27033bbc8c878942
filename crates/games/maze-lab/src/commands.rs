//! Maze Lab's commands, their names in scripts, and their encoding in an `Input`.

use raycade_engine::{Command, CommandInvocation, Input, Size};
use raycade_maze::{Generator, Solver};

pub const SIZES: [Size; 6] = [
    Size::new(8, 5),
    Size::new(15, 9),
    Size::new(25, 15),
    Size::new(40, 24),
    Size::new(60, 36),
    Size::new(100, 60),
];
const SIZE_NAMES: [&str; 6] = ["8x5", "15x9", "25x15", "40x24", "60x36", "100x60"];
/// The playback rate doubles from each entry to the next.
pub const SPEEDS: [&str; 10] = ["1/64", "1/32", "1/16", "1/8", "1/4", "1/2", "1", "2", "4", "8"];
pub const DEFAULT_SPEED: usize = 6;
pub const RIVALS: [&str; 7] = {
    let [a, b, c, d, e, f] = Solver::NAMES;
    [a, b, c, d, e, f, "off"]
};

/// A toolbar value with a previous and a next button.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Parameter {
    Generator,
    Solver,
    Race,
    Size,
    Speed,
    Seed,
    Step,
}

impl Parameter {
    pub const ALL: [Self; 7] = [
        Self::Generator,
        Self::Solver,
        Self::Race,
        Self::Size,
        Self::Speed,
        Self::Seed,
        Self::Step,
    ];
    const NAMES: [&str; 7] = ["generator", "solver", "race", "size", "speed", "seed", "step"];

    pub const fn label(self) -> &'static str {
        ["Generator", "Solver", "Race", "Size", "Speed", "Seed", "Step"][self as usize]
    }
}

/// A command with a single button.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Action {
    NewMaze,
    ReplaySolver,
    Pause,
    Distances,
    Walk,
    /// Ends the game, with a win if a route has been found. The autopilot uses it.
    Finish,
}

impl Action {
    const ALL: [Self; 6] =
        [Self::NewMaze, Self::ReplaySolver, Self::Pause, Self::Distances, Self::Walk, Self::Finish];
    pub const NAMES: [&str; 6] =
        ["new-maze", "replay-solver", "pause", "distances", "walk", "finish"];

    pub const fn label(self) -> &'static str {
        ["New Maze", "Replay Solver", "Pause", "Distances", "Walk it", "Finish"][self as usize]
    }
}

/// The typed form of a [`CommandInvocation`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Instruction {
    /// Selects the value at an index. `Seed` and `Step` have no such command.
    Set(Parameter, usize),
    Previous(Parameter),
    Next(Parameter),
    Do(Action),
    /// The next digit of a seed.
    Digit(u8),
}

/// The first five commands are in the order of [`Parameter::ALL`].
pub const COMMANDS: &[Command] = &[
    Command { name: "generator", values: &Generator::NAMES },
    Command { name: "solver", values: &Solver::NAMES },
    Command { name: "race", values: &RIVALS },
    Command { name: "size", values: &SIZE_NAMES },
    Command { name: "speed", values: &SPEEDS },
    Command { name: "previous", values: &Parameter::NAMES },
    Command { name: "next", values: &Parameter::NAMES },
    Command { name: "do", values: &Action::NAMES },
    Command { name: "digit", values: &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] },
];
/// Indices into [`COMMANDS`].
const PREVIOUS: u8 = 5;
const NEXT: u8 = 6;
const DO: u8 = 7;
const DIGIT: u8 = 8;

impl Instruction {
    pub const fn encode(self) -> CommandInvocation {
        let (command, value) = match self {
            Self::Set(parameter, index) => (parameter as u8, index as u16),
            Self::Previous(parameter) => (PREVIOUS, parameter as u16),
            Self::Next(parameter) => (NEXT, parameter as u16),
            Self::Do(action) => (DO, action as u16),
            Self::Digit(digit) => (DIGIT, digit as u16),
        };
        CommandInvocation { command, value }
    }

    /// The parameter that this instruction changes.
    pub const fn parameter(self) -> Option<Parameter> {
        match self {
            Self::Set(target, _) | Self::Previous(target) | Self::Next(target) => Some(target),
            Self::Digit(_) => Some(Parameter::Seed),
            Self::Do(_) => None,
        }
    }

    pub fn to_input(self) -> Input {
        Input { invocation: Some(self.encode()), ..Input::default() }
    }

    /// `None` if `command` or `value` is out of range.
    pub fn decode(CommandInvocation { command, value }: CommandInvocation) -> Option<Self> {
        let index = usize::from(value);
        COMMANDS.get(usize::from(command))?.values.get(index)?;
        Some(match command {
            PREVIOUS => Self::Previous(Parameter::ALL[index]),
            NEXT => Self::Next(Parameter::ALL[index]),
            DO => Self::Do(Action::ALL[index]),
            DIGIT => Self::Digit(index as u8),
            _ => Self::Set(Parameter::ALL[usize::from(command)], index),
        })
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn every_invocation_round_trips_through_an_instruction() {
        for (definition, command) in COMMANDS.iter().zip(0..) {
            for value in 0..definition.values.len() as u16 {
                let invocation = CommandInvocation { command, value };
                assert_eq!(
                    Instruction::decode(invocation).map(Instruction::encode),
                    Some(invocation)
                );
            }
        }
        assert_eq!(SIZES.map(|size| size.to_string()), SIZE_NAMES);
    }
}
