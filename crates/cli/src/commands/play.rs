//! `raycade [GAME|FILE]`: interactive, headless or narrated play.

mod headless;
mod narrate;
mod text_command;
mod watch;

use anyhow::{Result, ensure};
use raycade_engine::Cartridge;
use raycade_runtime::PollSet;

use self::watch::LevelWatcher;
use crate::arguments::{GivenOptions, PlayOptions};
use crate::interactive;
use crate::launch::Launch;
use crate::output::{FileKind, OutputRegistry};
use crate::recording::Recording;

/// Returns false only for a checksum mismatch in a headless replay.
pub fn run(games: &[Cartridge], options: &PlayOptions, given: &GivenOptions) -> Result<bool> {
    let launch = Launch::from_options(games, options)?;
    let file = launch.file.as_ref();
    let is_replay = file.is_some_and(|file| file.replay.is_some());
    let is_level = !is_replay && file.is_some_and(|file| file.setup.custom_levels.is_some());
    given.check_play(options, file.map(|file| games[file.game_index].spec), is_replay)?;
    ensure!(is_level || !options.watch, "--watch needs a level file");

    let input_paths = options.game.iter().chain(&options.maze).chain(&options.headless.script);
    let mut outputs = OutputRegistry::new(input_paths);
    let output = outputs.claim_option(options.record.as_deref(), FileKind::Replay)?;
    let recording = output.map(Recording::start).transpose()?;
    let launch = Launch { recording: recording.as_ref(), ..launch };
    let outcome = if options.headless.headless {
        headless::run(launch, options, outputs)
    } else if options.narrate {
        narrate::run(launch).map(|()| true)
    } else {
        let mut sources = PollSet::default();
        if let Some(path) = options.game.as_ref().filter(|_| options.watch) {
            sources.add(LevelWatcher::new(path, games));
        }
        let display = &options.display;
        interactive::check_display(display, "--narrate, or name a game and add --headless")?;
        interactive::play(launch, display, options.resolution, sources).map(|()| true)
    };
    recording.as_ref().map_or(Ok(()), Recording::finish).and(outcome)
}
