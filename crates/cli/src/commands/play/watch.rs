//! `--watch`: reloads a level file when it changes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use raycade_engine::{Cartridge, ParseError};
use raycade_runtime::replay::GameFile;
use raycade_runtime::{PollSource, Runtime};

use crate::input::game_file::read_text;

/// A file's modification time and length, or `None` if it is missing.
type FileVersion = Option<(SystemTime, u64)>;

/// Polls the path rather than an open file, to support editors that save by renaming.
pub struct LevelWatcher {
    path: PathBuf,
    games: Vec<Cartridge>,
    /// `None` before the first poll.
    last_polled: Option<FileVersion>,
    loaded: FileVersion,
}

impl LevelWatcher {
    pub fn new(path: &Path, games: &[Cartridge]) -> Self {
        let loaded = get_file_version(path);
        Self { path: path.into(), games: games.into(), last_polled: None, loaded }
    }
}

impl PollSource for LevelWatcher {
    fn poll(&mut self, runtime: &mut Runtime) -> bool {
        let current = get_file_version(&self.path);
        let Some(previous) = self.last_polled.replace(current) else {
            // An empty list tells the runtime that the level is being watched.
            runtime.set_level_errors(Vec::new());
            return false;
        };
        // A save counts as complete once two consecutive polls agree.
        let is_new = previous == current && std::mem::replace(&mut self.loaded, current) != current;
        if is_new {
            reload_level(&self.path, &self.games, runtime);
        }
        is_new
    }

    fn poll_interval(&self) -> Option<Duration> {
        Some(Duration::from_millis(50))
    }
}

fn get_file_version(path: &Path) -> FileVersion {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn reload_level(path: &Path, games: &[Cartridge], runtime: &mut Runtime) {
    let mut errors = match read_text(path).map(|text| GameFile::parse(&text, games)) {
        Ok(Ok(file)) if file.replay.is_none() => {
            let cause = raycade_level_tools::find_obstacle(games, &file);
            runtime.reload_level(file);
            let lines = cause.map(|cause| vec!["It cannot be won:".into(), cause.message]);
            return runtime.set_level_errors(lines.unwrap_or_default());
        }
        Ok(Ok(_)) => vec!["The file is now a replay".into()],
        Ok(Err(ParseError { line, column, message })) => {
            vec![format!("Line {line}, column {column}:"), message]
        }
        Err(error) => error.chain().map(ToString::to_string).collect(),
    };
    errors.push("This is the last version that could be read.".into());
    runtime.set_level_errors(errors);
}
