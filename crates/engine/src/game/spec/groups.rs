//! The optional parts of a [`Spec`](crate::Spec). A game sets the fields that it needs and takes
//! the rest from the defaults, as in `InputSpec { commands, ..Spec::BARE.input }`.

use crate::{Anchor, Axis, Button, Command, GameOption, Rgb, Setting, Size, SizeConstraints};

/// How replays and records of earlier [rules versions](crate::Spec::rules) are treated.
#[derive(Clone, Copy, Debug)]
pub struct RulesHistory {
    /// The oldest version that the game can still play, by branching on
    /// [`Setup::rules`](crate::Setup::rules). If `None`, only the current version's replays play.
    pub oldest_rules: Option<u32>,
    /// The last version that changed how long the built-in levels take to win. Older records stay
    /// stored, but are not compared with new times.
    pub record_rules: Option<u32>,
}

/// How levels follow each other.
#[derive(Clone, Copy, Debug)]
pub struct Progression {
    /// Sequences of levels that are played as one run. A level in no episode is a run by itself.
    pub episodes: &'static [Episode],
    /// Generated levels that follow the built-in ones.
    pub endless: Option<EndlessMode>,
    /// A level to play with the date as its seed.
    pub daily: Option<DailyChallenge>,
}

/// Consecutive levels that make one run. It starts after the previous episode.
#[derive(Debug)]
pub struct Episode {
    /// The number of the last level.
    pub last: u32,
    /// The heading of the end screen after a win.
    pub victory: &'static str,
}

/// Levels from [`Game::levels`](crate::Game::levels), whose record is the highest one cleared
/// without a loss, not a time.
#[derive(Clone, Copy, Debug)]
pub struct EndlessMode {
    /// The highest level number that can be started.
    pub last_level: u32,
    /// How many generated levels `raycade check` and the conformance suite verify.
    pub sample_count: u32,
    /// The label of the level number on the end screen.
    pub level_label: &'static str,
    /// The label of the record on the title screen.
    pub best_label: &'static str,
    /// The menu item that starts the next level.
    pub next_label: &'static str,
}

/// A run that is the same for all players on one UTC date.
#[derive(Clone, Copy, Debug)]
pub struct DailyChallenge {
    /// The level number.
    pub level: u32,
    /// The menu item that starts it.
    pub label: &'static str,
}

/// The parts of a [`Setup`](crate::Setup) that a player can choose, besides the seed and level.
#[derive(Clone, Copy, Debug)]
pub struct SetupParameters {
    /// Whether [`Setup::difficulty`](crate::Setup::difficulty) has an effect.
    pub has_difficulty: bool,
    /// The valid sizes of a generated level, if the player may choose one.
    pub sizes: Option<SizeConstraints>,
    /// Options of the game's own.
    pub options: &'static [&'static GameOption],
    /// Whether Restart keeps the seed, because the game has its own control for a new one.
    pub restart_keeps_seed: bool,
}

/// Input beyond keys and a stick.
#[derive(Clone, Copy, Debug)]
pub struct InputSpec {
    /// The axes that a mouse or a drag moves, rightward and upward, in hundredths of a degree.
    pub look_axes: Option<[&'static Axis; 2]>,
    /// The button that a capital letter holds, on a terminal that does not report Shift.
    pub shift_button: Option<Button>,
    /// The commands that [`Input`](crate::Input) can invoke.
    pub commands: &'static [Command],
    /// The names of the controls that get a touch or gamepad button. The first is the primary one.
    pub touch_buttons: &'static [&'static str],
    /// Rows of the help on a touch screen: a button's label, and its effect.
    pub touch_help: &'static [(&'static str, &'static str)],
    /// The title screen's hint for keyboards with key releases, and for those without.
    pub key_hints: [&'static str; 2],
    /// The [control groups](crate::Control::group) that stay on screen. A group of one control is a
    /// button, and a group of two is a stepper; a third between them handles a click on the value.
    /// A game with a toolbar has no title or pause screen.
    pub toolbar: &'static [&'static str],
    /// The axes that receive the columns and rows that a terminal has above the toolbar.
    pub viewport_axes: Option<[&'static Axis; 2]>,
}

/// How the runtime shows the game and its menus.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub struct Presentation {
    /// The logo on the title screen.
    pub logo: Option<Logo>,
    /// The heading of the end screen after a win outside any episode.
    pub victory: &'static str,
    /// The heading of the end screen after a loss.
    pub defeat: &'static str,
    /// The resolution of a pixel-art game, which a window or browser scales up by default.
    pub native_size: Option<Size>,
    /// The settings that the view reads. Games share the value of settings with the same name.
    pub settings: &'static [&'static Setting],
    /// The subset of `settings` that is stored for this game alone.
    pub unshared_settings: &'static [&'static Setting],
    /// Whether a pause blanks the picture, so that it gives no free time to plan.
    pub hides_when_paused: bool,
    /// Whether [`first_keys`](crate::Spec::first_keys) stay on screen during play.
    pub shows_key_reminder: bool,
    /// Whether the text of cues is shown. With the spoken aids on, it always is.
    pub shows_messages: bool,
    /// Whether the HUD stays visible behind menus.
    pub keeps_hud_in_menus: bool,
    /// Whether a built-in level's name is in the title screen's heading, not in its Level item.
    pub title_names_level: bool,
    /// The key that the title screen names beside Start.
    pub start_key: &'static str,
    /// Whether the end screen has only Continue, and returns to the title after a delay.
    pub auto_continues: bool,
    /// The position of the "Autopilot" and "Replay" labels.
    pub status_anchor: Anchor,
}

/// A game's name as extruded letters.
#[derive(Clone, Copy, Debug)]
pub struct Logo {
    /// The name, in ASCII.
    pub text: &'static str,
    /// Three gradient stops from top to bottom, then the colour of the extruded sides.
    pub colours: [Rgb; 4],
}
