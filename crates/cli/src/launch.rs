//! Validates the options against the selected game, and converts them to a setup and settings.

use anyhow::{Context, Result, anyhow, bail, ensure};
use raycade_engine::{Cartridge, Settings, Setup, Spec};
use raycade_runtime::replay::GameFile;
use raycade_runtime::{ASSISTS, MUTE, Runtime, RuntimeConfig, StartMode};

use crate::arguments::PlayOptions;
use crate::input::game_file::{Target, resolve_target};
use crate::input::maze_file::read_maze_level;
use crate::recording::Recording;
use crate::storage::FileStorage;
use crate::system::{get_daily_seed, get_entropy};

/// The default seed of `--headless`. It is fixed, so that the result is reproducible.
const HEADLESS_SEED: u64 = 1;

/// What to play, and with which settings.
#[derive(Default)]
pub struct Launch<'a> {
    pub games: &'a [Cartridge],
    /// The game with its setup and any replay. `None` opens the list of games.
    pub file: Option<GameFile>,
    pub is_demo: bool,
    /// Overrides of the stored settings.
    pub settings: Settings,
    pub entropy: u64,
    /// Receives the replay of each run.
    pub recording: Option<&'a Recording>,
}

impl<'a> Launch<'a> {
    pub fn from_options(games: &'a [Cartridge], options: &PlayOptions) -> Result<Self> {
        let (entropy, is_demo) = (get_entropy(), options.demo);
        let Some(argument) = &options.game else {
            ensure!(!options.daily, "--daily needs a game");
            let settings = build_settings(games, options)?;
            return Ok(Self { games, file: None, is_demo, settings, entropy, recording: None });
        };
        let mut file = match (resolve_target(games, argument)?, &options.maze) {
            (Target::File(_), Some(_)) => bail!("--maze needs a game, not a file"),
            (Target::File(file), None) => file,
            (Target::Game(game_index), maze_path) => {
                let mut setup = games[game_index].spec.default_setup(0);
                if let Some(path) = maze_path {
                    setup.custom_levels = Some([read_maze_level(path, games[game_index])?].into());
                }
                GameFile { game_index, setup, replay: None }
            }
        };
        let game = games[file.game_index];
        if file.replay.is_some() {
            reject_setup_options(options)?;
        } else {
            let is_headless = options.headless.headless;
            file.setup.seed =
                if is_headless { HEADLESS_SEED } else { Runtime::generate_seed(entropy) };
            apply_setup_options(game.spec, &mut file.setup, options)?;
        }
        let settings = build_settings(&[game], options)?;
        Ok(Self { games, file: Some(file), is_demo, settings, entropy, recording: None })
    }

    /// Opens the stored settings and records.
    pub fn into_config(self, daily_seed: Option<u64>) -> RuntimeConfig<'a> {
        let Self { games, file, is_demo, settings, entropy, recording } = self;
        let start = file.map_or(StartMode::Home, |file| match file.replay {
            Some(replay) => StartMode::Replay(file.game_index, file.setup, replay),
            None if is_demo => StartMode::Demo(file.game_index, file.setup),
            None => StartMode::Game(file.game_index, file.setup),
        });
        let store = Box::new(FileStorage::open(games, recording));
        RuntimeConfig { games, start, settings, store, entropy, daily_seed }
    }
}

/// Applies the `value` of the option `--name` to `setup`, if it was given.
pub fn apply_option(spec: &Spec, setup: &mut Setup, name: &str, value: Option<&str>) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    spec.set_parameter(setup, name, value).map_err(|error| anyhow!("--{error}"))
}

/// A replay carries its own setup and input.
fn reject_setup_options(options: &PlayOptions) -> Result<()> {
    if let Some((name, _)) = options.game_options.first() {
        bail!("a replay has no use for --{name}");
    }
    let values = [&options.seed, &options.level, &options.difficulty, &options.size];
    let has_setup = options.daily || values.iter().any(|value| value.is_some());
    ensure!(
        !has_setup && !options.demo && options.headless.script.is_none(),
        "a replay has no use for --seed, --level, --difficulty, --size, --daily, --demo or --script"
    );
    Ok(())
}

fn apply_setup_options(spec: &Spec, setup: &mut Setup, options: &PlayOptions) -> Result<()> {
    let PlayOptions { seed, level, difficulty, size, .. } = options;
    let has_level_file = setup.custom_levels.is_some();
    if options.daily {
        let daily = spec.progression.daily.filter(|_| !has_level_file).zip(get_daily_seed());
        let (daily, seed) = daily.context("--daily needs a game that has a daily maze")?;
        (setup.level, setup.seed) = (daily.level, seed);
    }
    ensure!(level.is_none() || spec.last_level() > 1, "--level has no use in {}", spec.title);
    let selects_level = level.is_some() || size.is_some();
    ensure!(!has_level_file || !selects_level, "a level file has no use for --level or --size");
    let values = [("seed", seed), ("level", level), ("difficulty", difficulty), ("size", size)];
    for (name, value) in values {
        apply_option(spec, setup, name, value.as_deref())?;
    }
    for (name, value) in &options.game_options {
        apply_option(spec, setup, name, Some(value))?;
    }
    Ok(())
}

/// Fails if an option changes a setting that none of `games` has.
fn build_settings(games: &[Cartridge], options: &PlayOptions) -> Result<Settings> {
    let mut settings = Settings::default();
    if options.mute {
        settings.set(&MUTE, 1);
    }
    for (setting, value) in ASSISTS.into_iter().filter(|_| options.aids) {
        settings.set(setting, value);
    }
    let values = [
        ("--fov", "fov", options.fov),
        ("--no-floor", "floor", options.no_floor.then_some(0)),
        ("--no-map", "map", options.no_map.then_some(0)),
    ];
    for (option, name, value) in values {
        let Some(value) = value else { continue };
        let mut declared = games.iter().flat_map(|game| game.spec.presentation.settings);
        let Some(setting) = declared.find(|setting| setting.name == name) else {
            bail!("{option} has no use in {}", games[0].spec.title);
        };
        let (min, max) = setting.bounds();
        ensure!((min..=max).contains(&value), "{option} must be from {min} to {max}");
        settings.set(setting, value);
    }
    Ok(settings)
}
