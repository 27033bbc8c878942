//! The static description of a game.

mod groups;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub use self::groups::*;
use crate::level::{RawLevel, find_keyword};
use crate::{
    Anchor, Axis, Control, Difficulty, Effect, Legend, Level, Setup, Size, SizeConstraints,
    SystemAction,
};

/// A game as data, from which the runtime builds menus, help, bindings and touch controls.
///
/// A small game needs only the fields down to `stick`, and ends with `..Spec::BARE`.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// The identifier on a command line and in a URL, such as `thin-ice`.
    pub name: &'static str,
    /// The name in menus.
    pub title: &'static str,
    /// The player's goal, in one sentence.
    pub blurb: &'static str,
    /// The rules version. Increment it whenever the same inputs would give another state.
    pub rules: u32,
    /// The tiles that levels may contain.
    pub legend: Legend,
    /// The text of each built-in level. Empty if all levels are generated.
    pub levels: &'static [&'static str],
    /// The actions that keys can be bound to.
    pub controls: &'static [Control],
    /// The [control groups](Control::group) that the title screen shows.
    pub first_keys: &'static [&'static str],
    /// All axes that the game reads.
    pub axes: &'static [Axis],
    /// The axes that a stick moves: rightward, then upward.
    pub stick: &'static [&'static Axis],

    /// Mouse look, commands, touch buttons and the toolbar.
    pub input: InputSpec,
    /// The logo, settings and the style of menus.
    pub presentation: Presentation,
    /// Episodes, endless levels and the daily challenge.
    pub progression: Progression,
    /// Difficulty, size and options.
    pub parameters: SetupParameters,
    /// Support for earlier rules versions.
    pub history: RulesHistory,
}

impl Spec {
    /// The default of every field.
    pub const BARE: Self = Self {
        name: "",
        title: "",
        blurb: "",
        rules: 1,
        legend: Legend { letters: "#.SE", actors: "", padding: b'#', limit: Size::square(1024) },
        levels: &[],
        controls: &[],
        first_keys: &[],
        axes: &[],
        stick: &[],
        input: InputSpec {
            look_axes: None,
            shift_button: None,
            commands: &[],
            touch_buttons: &[],
            touch_help: &[],
            key_hints: [""; 2],
            toolbar: &[],
            viewport_axes: None,
        },
        presentation: Presentation {
            logo: None,
            victory: "You won!",
            defeat: "Game over",
            native_size: None,
            settings: &[],
            unshared_settings: &[],
            hides_when_paused: false,
            shows_key_reminder: false,
            shows_messages: true,
            keeps_hud_in_menus: false,
            title_names_level: false,
            start_key: "Enter",
            auto_continues: false,
            status_anchor: Anchor::BottomRight,
        },
        progression: Progression { episodes: &[], endless: None, daily: None },
        parameters: SetupParameters {
            has_difficulty: false,
            sizes: None,
            options: &[],
            restart_keeps_seed: false,
        },
        history: RulesHistory { oldest_rules: None, record_rules: None },
    };

    /// Returns whether the run's levels are generated from the seed, so a restart needs a new one.
    pub const fn depends_on_seed(&self, setup: &Setup) -> bool {
        self.depends_on_size(setup) || self.is_endless_level(setup) && setup.custom_levels.is_none()
    }

    /// Returns whether the run's levels are generated at [`Setup::size`].
    pub const fn depends_on_size(&self, setup: &Setup) -> bool {
        self.parameters.sizes.is_some() && setup.custom_levels.is_none()
    }

    /// Returns whether the game has a [toolbar](InputSpec::toolbar).
    pub const fn has_toolbar(&self) -> bool {
        !self.input.toolbar.is_empty()
    }

    /// Returns whether the game has a control that starts the autopilot.
    pub fn offers_autopilot(&self) -> bool {
        let autopilot = Effect::System(SystemAction::Autopilot);
        self.controls.iter().any(|control| control.effect == autopilot)
    }

    /// Returns the highest level number. Levels count from 1.
    pub fn last_level(&self) -> u32 {
        let Progression { episodes, endless, .. } = self.progression;
        let last = episodes.last().map_or(1, |episode| episode.last).max(self.levels.len() as u32);
        endless.map_or(last, |endless| endless.last_level)
    }

    /// Returns all level numbers, or for an endless game the built-in ones and a sample.
    pub fn levels_to_verify(&self) -> core::ops::RangeInclusive<u32> {
        let sampled = |endless: EndlessMode| self.levels.len() as u32 + endless.sample_count;
        1..=self.progression.endless.map_or(self.last_level(), sampled)
    }

    /// Returns whether `setup` starts on an [endless](EndlessMode) level.
    pub const fn is_endless_level(&self, setup: &Setup) -> bool {
        self.progression.endless.is_some() && setup.level as usize > self.levels.len()
    }

    /// Returns the episode that contains `level`.
    pub fn find_episode(&self, level: u32) -> Option<&'static Episode> {
        self.progression.episodes.iter().find(|episode| level <= episode.last)
    }

    /// Returns the heading for a win of a run that started on `level`.
    pub fn get_victory_text(&self, level: u32) -> &'static str {
        self.find_episode(level).map_or(self.presentation.victory, |episode| episode.victory)
    }

    /// Parses the built-in levels from number `first` to the end of its episode.
    ///
    /// # Panics
    ///
    /// If one of them is invalid.
    pub fn load_levels(&'static self, first: u32) -> Vec<Level> {
        let parse = |text| RawLevel::parse_with(text, &|_| Some(self)).and_then(Level::from_raw);
        let last = self.find_episode(first).map_or(first, |episode| episode.last);
        let texts = self.levels.iter().take(last as usize).skip(first as usize - 1);
        texts.map(|text| parse(text).expect("a built-in level is valid")).collect()
    }

    /// Parses `text` into the parameter `name` of `setup`: `seed`, `level`, `difficulty`, `size` or
    /// one of the game's [options](SetupParameters::options).
    ///
    /// # Errors
    ///
    /// Returns a message that starts with `name`.
    pub fn set_parameter(&self, setup: &mut Setup, name: &str, text: &str) -> Result<(), String> {
        let result = self.parse_parameter(setup, name, text.trim_ascii());
        result.map_err(|problem| format!("{name} {problem} in {}", self.title))
    }

    fn parse_parameter(&self, setup: &mut Setup, name: &str, text: &str) -> Result<(), String> {
        let SetupParameters { has_difficulty, sizes, options, .. } = &self.parameters;
        match (name, sizes) {
            ("seed", _) => {
                let error = |_| format!("must be a whole number from 0 to {}", u64::MAX);
                setup.seed = text.parse().map_err(error)?;
            }
            ("level", _) => {
                let last = self.last_level();
                let level = text.parse().ok().filter(|level| (1..=last).contains(level));
                setup.level = level.ok_or_else(|| format!("must be from 1 to {last}"))?;
            }
            ("difficulty", _) if *has_difficulty => {
                let index = find_keyword(&Difficulty::ALL.map(Difficulty::name), text);
                setup.difficulty = Difficulty::ALL[index.ok_or("must be easy, normal or hard")?];
            }
            ("size", Some(sizes @ SizeConstraints { min, max, default, .. })) => {
                let size = Size::parse(text).and_then(|size| sizes.constrain(size));
                setup.size = size.ok_or_else(|| {
                    format!("must be from {min}x{min} to {max}x{max}, such as {default},")
                })?;
            }
            _ => {
                let option = options.iter().find(|option| option.name == name);
                let option = option.ok_or("has no use")?;
                let index = find_keyword(option.values, text)
                    .ok_or_else(|| format!("must be one of {}", option.values.join(", ")))?;
                if let Some(other) = option.differs_from
                    && other.values[setup.get_option(other)] == option.values[index]
                {
                    return Err(format!("must differ from the {}", other.name));
                }
                setup.set_option(option, index);
            }
        }
        Ok(())
    }

    /// Returns the name and value of each parameter of `setup` that applies to this game, in the
    /// form that [`set_parameter`](Self::set_parameter) parses.
    pub fn list_parameters(&self, setup: &Setup) -> Vec<(&'static str, String)> {
        let mut parameters = Vec::new();
        if setup.custom_levels.is_none() && self.last_level() > 1 {
            parameters.push(("level", setup.level.to_string()));
        }
        parameters.push(("seed", setup.seed.to_string()));
        if self.parameters.has_difficulty {
            parameters.push(("difficulty", setup.difficulty.name().into()));
        }
        if self.depends_on_size(setup) {
            parameters.push(("size", setup.size.to_string()));
        }
        for option in self.parameters.options {
            parameters.push((option.name, option.values[setup.get_option(option)].into()));
        }
        parameters
    }

    /// Returns the setup for level 1 at the default size and difficulty.
    pub fn default_setup(&self, seed: u64) -> Setup {
        Setup {
            seed,
            level: 1,
            difficulty: Difficulty::Normal,
            size: self.parameters.sizes.map_or_default(|sizes| sizes.default),
            custom_levels: None,
            rules: self.rules,
            options: Vec::new(),
        }
    }
}
