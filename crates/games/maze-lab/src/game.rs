//! The [`Game`] implementation: playback of the animation, and reports of its state.

mod execution;

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::{
    Checksum, Cue, Field, Game, Guide, Hooks, Input, Level, PendingObjective, STEPS_PER_SECOND,
    Setup, Sound, Spec, Status, Tooling, Urgency, Verb, Wave, ivec2,
};
use raycade_maze::{Maze, Outcome, Phase, Puzzle, Solver, level};

use crate::autopilot::MazeLabAutopilot;
use crate::commands::{Action, DEFAULT_SPEED, Instruction, Parameter, RIVALS, SPEEDS};
use crate::experiment::Experiment;
use crate::spec::{BLOCK_GRID_RULES, COLUMNS, GUIDE, ROWS, SPEC, UNCARVED};
use crate::view::MazeLabView;

/// One animation step in units of `MazeLab::accumulator`, so that every speed is a whole number.
const STEP_COST: u64 = (STEPS_PER_SECOND as u64) << DEFAULT_SPEED;

const CLICK: Sound = Sound::new(0, &[Wave::Sine.tone([900, 700], [0, 40], 14)]);
const CARVED: Sound = Sound::new(1, &[Wave::Sine.tone([392; 2], [0, 220], 22)]);
const FOUND: Sound = Sound::new(
    2,
    &[Wave::Sine.tone([523; 2], [0, 200], 22), Wave::Sine.tone([784; 2], [110, 520], 22)],
);
const FAILED: Sound = Sound::new(2, &[Wave::Square.tone([196, 147], [0, 380], 14)]);

/// The state of a Maze Lab session.
#[derive(Clone, Debug)]
pub struct MazeLab {
    pub(crate) experiment: Experiment,
    pub(crate) is_paused: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    /// Progress towards the next animation step, in `0..STEP_COST`.
    accumulator: u64,
    /// The remaining ticks in which a digit extends the seed instead of replacing it.
    seed_entry_ticks: u32,
    /// The text of a level for the runtime to open. Set for one tick.
    level_request: Option<String>,
    /// Whether a solver can race itself, as under rules version 1.
    allows_self_race: bool,
    status: Status,
}

impl Game for MazeLab {
    const SPEC: &'static Spec = &SPEC;
    const GUIDE: Guide = GUIDE;
    const VERBS: &'static [&'static [Verb<Self>]] = &[crate::verbs::VERBS];
    const HOOKS: Hooks<Self> = Hooks {
        is_idle: |lab| lab.seed_entry_ticks == 0 && (lab.is_paused || lab.experiment.is_done()),
        write_toolbar_value: Self::write_toolbar_value,
        get_level_request: |lab| lab.level_request.as_deref(),
        update_setup: |lab, setup| lab.experiment.update_setup(setup),
        ..Hooks::NONE
    };
    const TOOLING: Tooling = Tooling { reports_position: false, ..Tooling::DEFAULT };

    type View = MazeLabView;
    type Autopilot = MazeLabAutopilot;

    fn levels(setup: &Setup) -> Vec<Level> {
        let mut grid = level::to_grid(&Puzzle::corner_to_corner(Maze::new_closed(setup.size)));
        for tile in grid.cells_mut().iter_mut().filter(|tile| b"#.".contains(tile)) {
            *tile = UNCARVED;
        }
        alloc::vec![Level::from_grid(&SPEC, grid)]
    }

    fn new(setup: &Setup, levels: &Rc<[Level]>) -> Self {
        Self {
            experiment: Experiment::new(setup, &levels[0].grid),
            is_paused: false,
            speed: DEFAULT_SPEED,
            accumulator: 0,
            seed_entry_ticks: 0,
            level_request: None,
            allows_self_race: setup.rules < BLOCK_GRID_RULES,
            status: Status::Playing,
        }
    }

    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.level_request = None;
        self.seed_entry_ticks = self.seed_entry_ticks.saturating_sub(1);
        let terminal_size = ivec2(input.amount(&COLUMNS), input.amount(&ROWS));
        if terminal_size.min_element() > 0 {
            self.experiment.set_terminal_size(terminal_size);
        }
        if let Some(instruction) = input.invocation.and_then(Instruction::decode) {
            self.execute_instruction(instruction);
            cues.push(Cue::new(&CLICK, Urgency::Narrated, &self.describe_result(instruction)));
        } else if !self.is_paused {
            let animation = &mut self.experiment.animation;
            let previous_phase = animation.get_phase();
            self.accumulator += animation.get_steps_per_second() << self.speed;
            animation.advance(self.accumulator / STEP_COST);
            self.accumulator %= STEP_COST;
            cues.extend(self.get_phase_cue(previous_phase));
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn survey(&self) -> Vec<PendingObjective> {
        let outcome = Solver::Bfs.solve(self.experiment.animation.puzzle());
        let obstacle = (outcome == Outcome::NoRoute).then_some("is sealed off");
        let cell = self.experiment.get_goal_tile();
        alloc::vec![PendingObjective { cell, name: "finish", obstacle, is_required: true }]
    }

    fn describe(&self, text: &mut String) {
        let Experiment { animation, rival, .. } = &self.experiment;
        let prefix = if self.is_paused { "Paused. " } else { "" };
        _ = write!(text, "{prefix}{}.", animation.describe());
        if rival.is_some() && animation.get_phase() != Phase::Carving {
            for run in animation.runs() {
                _ = write!(text, " {}.", run.describe());
            }
        }
    }

    fn report(&self, field: &mut dyn FnMut(&'static str, Field)) {
        let Experiment { animation, generator, solver, .. } = &self.experiment;
        let (size, run) = (animation.puzzle().maze.size().end(), &animation.runs()[0]);
        let move_count = run.get_moves().map(|moves| moves.len() as i32);
        field("phase", Field::Name(animation.get_phase().name()));
        field("generator", Field::Name(generator.name()));
        field("solver", Field::Name(solver.name()));
        field("width", Field::Count(size.x));
        field("height", Field::Count(size.y));
        field("step", Field::Count(animation.position() as i32));
        field("explored", Field::Count(run.search.explored() as i32));
        field("moves", move_count.map_or(Field::Null, Field::Count));
    }

    fn checksum(&self, checksum: &mut Checksum) {
        let experiment @ Experiment { generator, solver, seed, animation, .. } = &self.experiment;
        let indices = [*generator as usize, *solver as usize, experiment.rival_index(), self.speed];
        let flags = [self.is_paused, experiment.heatmap.is_some(), self.status == Status::Won];
        let counts = [*seed, animation.position(), self.accumulator, self.seed_entry_ticks.into()];
        let values = indices.map(|index| index as u64).into_iter().chain(flags.map(u64::from));
        let explored = animation.runs().iter().map(|run| run.search.explored().into());
        values.chain(counts).chain(explored).for_each(|value| checksum.add(value));
        let maze = &animation.puzzle().maze;
        for direction in maze.cells().flat_map(|cell| maze.get_passages(cell)) {
            checksum.add(direction.index() as u64);
        }
    }
}

impl MazeLab {
    /// Each value is padded to a fixed width, so that the toolbar does not shift.
    fn write_toolbar_value(&self, label: &str, text: &mut String) {
        let Experiment { animation, generator, solver, seed, heatmap, .. } = &self.experiment;
        let format_flag = |is_on| if is_on { "on " } else { "off" };
        let size = animation.puzzle().maze.size();
        _ = match Parameter::ALL.into_iter().find(|parameter| parameter.label() == label) {
            Some(Parameter::Generator) => write!(text, "{:^13}", generator.name()),
            Some(Parameter::Solver) => write!(text, "{:^13}", solver.name()),
            Some(Parameter::Race) => write!(text, "{:^13}", RIVALS[self.experiment.rival_index()]),
            Some(Parameter::Speed) => write!(text, "{:^4}", SPEEDS[self.speed]),
            Some(Parameter::Step) => write!(text, "{:^6}", animation.position()),
            Some(Parameter::Seed) if animation.recipe().is_none() => text.write_str(" file "),
            Some(Parameter::Seed) => write!(text, "{seed:^6}"),
            Some(Parameter::Size) => write!(text, "{:>3}x{:<3}", size.width, size.height),
            None if label == Action::Pause.label() => text.write_str(format_flag(self.is_paused)),
            None if label == Action::Distances.label() => {
                text.write_str(format_flag(heatmap.is_some()))
            }
            None => Ok(()),
        };
    }

    /// The cue for the end of generation or of the search, if either ended in this tick.
    fn get_phase_cue(&self, previous_phase: Phase) -> Option<Cue> {
        let (animation, mut text) = (&self.experiment.animation, String::new());
        let sound = match (previous_phase, animation.get_phase()) {
            (Phase::Carving, Phase::Searching) => {
                let maze = &animation.puzzle().maze;
                let (size, dead_end_count) = (maze.size(), maze.count_dead_ends());
                _ = write!(text, "Carved {size}, with {dead_end_count} dead ends.");
                &CARVED
            }
            (Phase::Searching, Phase::Tracing | Phase::Done) => {
                self.describe(&mut text);
                if self.experiment.is_solved() { &FOUND } else { &FAILED }
            }
            _ => return None,
        };
        Some(Cue::new(sound, Urgency::Narrated, &text))
    }
}
