//! The commands of text mode.

use raycade_engine::{Game, Input, STEPS_PER_SECOND, TurnSimulation, Verb};

use crate::MazeLab;
use crate::commands::Action::{NewMaze, ReplaySolver};
use crate::commands::Instruction::{self, Do, Next, Previous};
use crate::commands::Parameter::{Generator, Race, Size, Solver};

const MAX_WATCH_SECONDS: u32 = 600;

pub const VERBS: &[Verb<MazeLab>] = &[
    Verb::new("watch", MAX_WATCH_SECONDS, "Let the show run for N seconds, or 1.", play_animation),
    Verb::new("new maze", 0, "Carve another.", |turn, _| execute(turn, Do(NewMaze))),
    Verb::new("replay solver", 0, "Solve this one again.", |turn, _| {
        execute(turn, Do(ReplaySolver));
    }),
    Verb::new("generator", 0, "Use the next generator.", |turn, _| execute(turn, Next(Generator))),
    Verb::new("solver", 0, "Use the next solver.", |turn, _| execute(turn, Next(Solver))),
    Verb::new("race", 0, "Race it against the next rival.", |turn, _| execute(turn, Next(Race))),
    Verb::new("bigger", 0, "Use the next size up.", |turn, _| execute(turn, Next(Size))),
    Verb::new("smaller", 0, "Use the next size down.", |turn, _| execute(turn, Previous(Size))),
    Verb::new("info", 0, "How far the show has got.", |turn, _| describe_if_silent(turn)),
];

fn play_animation(turn: &mut TurnSimulation<MazeLab>, seconds: Option<u32>) {
    (0..seconds.unwrap_or(1) * STEPS_PER_SECOND).for_each(|_| turn.step(Input::default()));
    describe_if_silent(turn);
}

fn execute(turn: &mut TurnSimulation<MazeLab>, instruction: Instruction) {
    turn.step(instruction.to_input());
    describe_if_silent(turn);
}

fn describe_if_silent(turn: &mut TurnSimulation<MazeLab>) {
    if turn.is_silent() {
        turn.announce_with(MazeLab::describe);
    }
}
