//! The traits that a game implements, and the data that passes through them.

mod cartridge;
mod cue;
mod hooks;
mod settings;
mod setup;
mod spec;
mod time;
mod tooling;
mod verb;

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

pub use self::{
    cartridge::*, cue::*, hooks::*, settings::*, setup::*, spec::*, time::*, tooling::*, verb::*,
};
use crate::{Canvas, Checksum, Frame, Guide, IVec2, Input, Level};

/// The rules and state of a game. After construction, only [`step`](Self::step) mutates it.
pub trait Game: Clone + 'static {
    /// The game's name, levels and controls.
    const SPEC: &'static Spec;
    /// The palette and starter level for `raycade new` and the editor.
    const GUIDE: Guide = Guide::BARE;
    /// The commands for turn-based text play, in groups. The first match wins an abbreviation.
    const VERBS: &'static [&'static [Verb<Self>]] = &[];
    /// Optional callbacks, for games with several levels to a run, a toolbar or a live editor.
    const HOOKS: Hooks<Self> = Hooks::NONE;
    /// Optional data for `raycade selftest` and `raycade bench`.
    const TOOLING: Tooling = Tooling::DEFAULT;

    /// The renderer. It owns the art and scratch buffers, which are not game state.
    type View: View<Self>;
    /// A player that can win every level.
    type Autopilot: Autopilot<Self>;

    /// Returns the levels of a run that has no custom levels, in play order.
    fn levels(setup: &Setup) -> Vec<Level> {
        Self::SPEC.load_levels(setup.level)
    }

    /// Creates the state before the first step. A replay stores only `levels` and the seed, level
    /// number, difficulty, rules version and options of `setup`, so nothing else may be read.
    fn new(setup: &Setup, levels: &Rc<[Level]>) -> Self;

    /// Advances by [`STEP_SECONDS`], and appends the step's events to `cues`.
    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>);

    /// Creates the game's [`Assist`], which provides beacons and aim assist.
    fn aide() -> Box<dyn Assist<Self>> {
        Box::new(())
    }

    /// Returns whether the game is in progress, won or lost.
    fn status(&self) -> Status;

    /// Lists the unfinished objectives, next first. `raycade check` uses them to explain a failure.
    fn survey(&self) -> Vec<PendingObjective> {
        Vec::new()
    }

    /// Appends a description of the state that is enough to play by without sight.
    fn describe(&self, text: &mut String);

    /// Calls `field` with each named value of a script's state line.
    fn report(&self, field: &mut dyn FnMut(&'static str, Field));

    /// Adds all mutable state to `checksum`.
    fn checksum(&self, checksum: &mut Checksum);
}

/// Renders a game.
pub trait View<G> {
    /// Creates the art for `game`.
    fn new(game: &G) -> Self;

    /// Paints every pixel of `frame`, which may be as small as 1x1, and adds the HUD to its text.
    /// The result must depend only on `game`, `moment` and the frame's size.
    fn draw(&mut self, game: &G, moment: &Moment<'_>, frame: &mut Frame);

    /// Renders every frame of every texture, for `cargo xtask gallery`.
    fn list_textures() -> Vec<Canvas> {
        Vec::new()
    }
}

/// Plays a game through the same [`Input`] as a player.
pub trait Autopilot<G> {
    /// Creates an autopilot that takes over `game`. A higher `attempt` may use another strategy.
    fn new(game: &G, attempt: u32) -> Self;

    /// Returns the input for the next step, expanding at most `budget` search nodes. If the search
    /// needs more, returns `None` and resumes at the next call.
    fn steer(&mut self, game: &G, budget: u32) -> Option<Input>;
}

/// An accessibility hook. It may modify [`Input`] but never the game, so replays do not need it.
pub trait Assist<G> {
    /// Modifies the input of the next step.
    fn adjust_input(&mut self, _game: &G, _settings: &Settings, _input: &mut Input) {}

    /// Appends cues after a step with this input. Also called while the game waits for the player.
    fn emit_cues(&mut self, _game: &G, _settings: &Settings, _input: &Input, _cues: &mut Vec<Cue>) {
    }
}

/// No assists.
impl<G> Assist<G> for () {}

/// The parameters of one rendered frame.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    /// The interpolation factor, from 0 at the previous step to 1 at the latest.
    pub blend: f32,
    /// The player's preferences.
    pub settings: &'a Settings,
    /// Whether to draw the HUD. A demo behind a menu has none.
    pub shows_hud: bool,
    /// Whether the frame is the title screen's background, which need not show the level.
    pub is_title: bool,
    /// The flash to show, if the limiter allows one, and its intensity, which falls from 1 to 0.
    pub flash: Option<(Flash, f32)>,
    /// The progress of the animation after a win or loss, from 0 to 1.
    pub epilogue: f32,
    /// The pixel rows at the bottom that the [toolbar](InputSpec::toolbar) will cover.
    pub toolbar_height: u32,
}

impl<'a> Moment<'a> {
    /// Creates the parameters for the latest step, with a HUD and no flash.
    pub const fn new(settings: &'a Settings) -> Self {
        Self {
            blend: 1.0,
            settings,
            shows_hud: true,
            is_title: false,
            flash: None,
            epilogue: 0.0,
            toolbar_height: 0,
        }
    }
}

/// An objective that the player has not completed.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct PendingObjective {
    /// The objective's cell in the level.
    pub cell: IVec2,
    /// A noun for the objective, such as "exit".
    pub name: &'static str,
    /// Why the objective is provably unreachable, such as "is sealed off".
    pub obstacle: Option<&'static str>,
    /// Whether the level cannot be won without it.
    pub is_required: bool,
}

/// Whether a game is in progress, won or lost.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

impl Status {
    /// Returns the name used in a state line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// A value in a state line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// An integer.
    Count(i32),
    /// A real number.
    Measure(f32),
    /// A boolean.
    Flag(bool),
    /// A member of an enumeration.
    Name(&'static str),
    /// No value, such as unlimited ammo or the length of a route that was not found.
    Null,
}
