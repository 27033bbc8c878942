//! Parses the element's attributes and file into the runtime's start state.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::Cartridge;
use raycade_runtime::replay::GameFile;
use raycade_runtime::{Runtime, StartMode, get_listed_games};

use crate::protocol::LaunchOptions;

impl LaunchOptions {
    /// The trimmed value of an attribute. An empty one counts as absent.
    fn get_attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// Whether a boolean attribute is on. Frameworks write `name="false"` for one that is off.
    pub(crate) fn is_enabled(&self, name: &str) -> bool {
        self.attributes.get(name).is_some_and(|value| value != "false")
    }

    /// Returns a user-facing message if an attribute or the file is invalid.
    pub(crate) fn parse_start(&self, games: &[Cartridge]) -> Result<StartMode, String> {
        let (game_index, mut setup) = if let Some(text) = &self.file {
            let file = GameFile::parse(text, games).map_err(|error| {
                format!("Line {}, column {}: {}.", error.line, error.column, error.message)
            })?;
            if let Some(replay) = file.replay {
                return Ok(StartMode::Replay(file.game_index, file.setup, replay));
            }
            (file.game_index, file.setup)
        } else {
            let game_index = match self.get_attribute("game") {
                Some(name) => find_game(games, name)?,
                None if get_listed_games(games).len() == 1 => 0,
                None => return Ok(StartMode::Home),
            };
            (game_index, games[game_index].spec.default_setup(0))
        };
        setup.seed = Runtime::generate_seed(self.entropy.into());
        let spec = games[game_index].spec;
        // Other games' options are also applied, so that using one is an error.
        let game_options = spec.parameters.options.iter().map(|option| option.name);
        let options = game_options.chain(self.option_names.iter().map(String::as_str));
        for name in ["seed", "level", "difficulty", "size"].into_iter().chain(options) {
            if let Some(text) = self.get_attribute(name) {
                spec.set_parameter(&mut setup, name, text)
                    .map_err(|error| format!("The {error}."))?;
            }
        }
        if self.is_enabled("daily") {
            setup.level = spec.progression.daily.ok_or("That game has no daily maze.")?.level;
            setup.seed = self.date.into();
        }
        let start = if self.is_enabled("demo") { StartMode::Demo } else { StartMode::Game };
        Ok(start(game_index, setup))
    }
}

fn find_game(games: &[Cartridge], name: &str) -> Result<usize, String> {
    Cartridge::find_index(games, name).ok_or_else(|| {
        let names: Vec<_> = get_listed_games(games).iter().map(|game| game.spec.name).collect();
        format!("There is no game called {name}. Choose from: {}.", names.join(", "))
    })
}
