//! Maze Lab's declarations: options, controls, toolbar and level legend.

use raycade_engine::Effect::Invoke;
use raycade_engine::Key::{self, Char};
use raycade_engine::{
    Anchor, Axis, Control, Effect, GameOption, Guide, InputSpec, Legend, PaletteEntry,
    Presentation, RulesHistory, SetupParameters, Size, SizeConstraints, Spec, SystemAction,
};
use raycade_maze::level::MAX_SIDE;
use raycade_maze::{Generator, Solver};

use crate::commands::Instruction::{self, Digit, Do, Next, Previous};
use crate::commands::{Action, COMMANDS, Parameter, RIVALS, SIZES};

/// The size of a terminal's viewport in characters. Both are zero except when it changes.
pub const COLUMNS: Axis = Axis { name: "columns", slot: 0, limit: 8192 };
pub const ROWS: Axis = Axis { name: "rows", slot: 1, limit: 8192 };
pub const DEFAULT_SIZE: Size = SIZES[2];
const MAX_GRID_SIZE: Size = Size::square(2 * MAX_SIDE + 1);
/// A level that contains this tile gives only a size, and its maze is generated.
pub const UNCARVED: u8 = b'?';

/// The first rules version that reads block grids, and never races a solver against itself.
pub const BLOCK_GRID_RULES: u32 = 2;

pub static GENERATOR: GameOption = GameOption {
    name: "generator",
    help: "The algorithm that carves the maze",
    values: &Generator::NAMES,
    default: Generator::Backtracker as usize,
    differs_from: None,
};
pub static SOLVER: GameOption = GameOption {
    name: "solver",
    help: "The algorithm that solves the maze",
    values: &Solver::NAMES,
    default: Solver::Bfs as usize,
    differs_from: None,
};
pub static RACE: GameOption = GameOption {
    name: "race",
    help: "A second solver to race against",
    values: &RIVALS,
    default: Solver::ALL.len(),
    differs_from: Some(&SOLVER),
};

pub static SPEC: Spec = Spec {
    name: "maze-lab",
    title: "Maze Lab",
    blurb: "Watch a maze being carved and solved, then walk it.",
    rules: BLOCK_GRID_RULES,
    legend: Legend { letters: "#.SEG?", limit: MAX_GRID_SIZE, ..Spec::BARE.legend },
    controls: CONTROLS,
    axes: &[COLUMNS, ROWS],
    input: InputSpec {
        touch_help: &[
            ("‹ and ›", "Change a value"),
            ("New Maze", "Carve another"),
            ("Replay Solver", "Search again"),
            ("Distances", "Colour by distance"),
            ("Walk it", "Enter the maze in 3D"),
            ("Step", "Pause, and move one step"),
            ("Race", "Add a second solver"),
            ("Seed", "Tap it to type one"),
        ],
        viewport_axes: Some([&COLUMNS, &ROWS]),
        commands: COMMANDS,
        toolbar: &[
            Action::NewMaze.label(),
            Action::ReplaySolver.label(),
            Action::Pause.label(),
            Action::Distances.label(),
            Action::Walk.label(),
            Parameter::Step.label(),
            Parameter::Speed.label(),
            Parameter::Generator.label(),
            Parameter::Solver.label(),
            Parameter::Race.label(),
            Parameter::Size.label(),
            Parameter::Seed.label(),
        ],
        ..Spec::BARE.input
    },
    presentation: Presentation {
        victory: "Solved",
        defeat: "Not solved",
        status_anchor: Anchor::TopRight,
        ..Spec::BARE.presentation
    },
    parameters: SetupParameters {
        options: &[&GENERATOR, &SOLVER, &RACE],
        restart_keeps_seed: true,
        sizes: Some(SizeConstraints {
            default: DEFAULT_SIZE,
            min: 1,
            max: MAX_SIDE,
            is_odd: false,
            presets: &SIZES,
        }),
        ..Spec::BARE.parameters
    },
    history: RulesHistory { oldest_rules: Some(1), ..Spec::BARE.history },
    ..Spec::BARE
};

pub const GUIDE: Guide = Guide {
    palettes: &[
        Guide::COMMON_PALETTE,
        &[
            PaletteEntry::entity(b'G', "Another goal", 0xff5f5f),
            PaletteEntry::terrain(UNCARVED, "To be carved", 0x4a4660),
        ],
    ],
    starter_grid: include_str!("../levels/starter.txt"),
};

const fn bind_action(action: Action, keys: &'static [Key]) -> Control {
    let effect = Invoke(Do(action).encode());
    Control::single(Action::NAMES[action as usize], action.label(), keys, effect)
}

const fn bind_step(
    instruction: Instruction,
    name: &'static str,
    label: &'static str,
    keys: &'static [Key],
) -> Control {
    let parameter = instruction.parameter().expect("`instruction` has a parameter");
    Control::single(name, label, keys, Invoke(instruction.encode())).in_group(parameter.label())
}

const fn bind_digit(digit: u8, name: &'static str, keys: &'static [Key]) -> Control {
    Control::single(name, name, keys, Invoke(Digit(digit).encode())).in_group("Type a seed")
}

const CONTROLS: &[Control] = &[
    bind_action(Action::NewMaze, &[Char('n')]),
    bind_action(Action::ReplaySolver, &[Char('r')]),
    bind_action(Action::Pause, &[Char('p'), Char(' ')]),
    bind_action(Action::Distances, &[Char('d')]),
    bind_action(Action::Walk, &[Char('w')]),
    bind_action(Action::Finish, &[]),
    bind_step(Previous(Parameter::Step), "step-back", "Step back", &[Char(','), Key::Left]),
    bind_step(Next(Parameter::Step), "step", "Step on", &[Char('.'), Key::Right]),
    bind_step(Previous(Parameter::Speed), "slower", "Slower", &[Char('-'), Key::Down]),
    bind_step(Next(Parameter::Speed), "faster", "Faster", &[Char('='), Key::Up]),
    bind_step(
        Previous(Parameter::Generator),
        "previous-generator",
        "Previous generator",
        &[Char('f')],
    ),
    bind_step(Next(Parameter::Generator), "next-generator", "Next generator", &[Char('g')]),
    bind_step(Previous(Parameter::Solver), "previous-solver", "Previous solver", &[Char('a')]),
    bind_step(Next(Parameter::Solver), "next-solver", "Next solver", &[Char('s')]),
    bind_step(Previous(Parameter::Race), "previous-rival", "Previous rival", &[Char('c')]),
    bind_step(Next(Parameter::Race), "next-rival", "Next rival", &[Char('v')]),
    bind_step(Previous(Parameter::Size), "smaller", "Smaller", &[Char('z')]),
    bind_step(Next(Parameter::Size), "larger", "Larger", &[Char('x')]),
    bind_step(Previous(Parameter::Seed), "previous-seed", "Previous seed", &[Char('[')]),
    Control::single("enter-seed", "Enter a seed", &[], Effect::System(SystemAction::EnterSeed))
        .in_group(Parameter::Seed.label()),
    bind_step(Next(Parameter::Seed), "next-seed", "Next seed", &[Char(']')]),
    bind_digit(0, "0", &[Char('0')]),
    bind_digit(1, "1", &[Char('1')]),
    bind_digit(2, "2", &[Char('2')]),
    bind_digit(3, "3", &[Char('3')]),
    bind_digit(4, "4", &[Char('4')]),
    bind_digit(5, "5", &[Char('5')]),
    bind_digit(6, "6", &[Char('6')]),
    bind_digit(7, "7", &[Char('7')]),
    bind_digit(8, "8", &[Char('8')]),
    bind_digit(9, "9", &[Char('9')]),
];
