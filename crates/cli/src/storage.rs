//! Stores settings and records in the platform's directories, and forwards replays to `--record`.

mod toml_store;

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use etcetera::BaseStrategy;
use raycade_engine::Cartridge;
use raycade_runtime::{Session, Store, is_at_least_as_good, iter_common_settings};

use self::toml_store::{TomlStore, UNWRITABLE};
use crate::errors::format_path;
use crate::recording::Recording;

pub struct FileStorage {
    settings: TomlStore,
    records: TomlStore,
    recording: Option<Recording>,
    has_reported_unwritable: bool,
}

impl FileStorage {
    /// Warns on standard error of each stored setting that no game or back end declares.
    pub fn open(games: &[Cartridge], recording: Option<&Recording>) -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let settings = open_store(base.as_ref().map(BaseStrategy::config_dir), "settings.toml");
        let records = open_store(base.as_ref().map(BaseStrategy::data_dir), "records.toml");
        warn_of_unknown_settings(&settings, games);
        Self { settings, records, recording: recording.cloned(), has_reported_unwritable: false }
    }
}

fn open_store(directory: Option<PathBuf>, file_name: &str) -> TomlStore {
    let Some(directory) = directory else {
        let error = anyhow!("there is no home directory").context(UNWRITABLE);
        return TomlStore::from_error(file_name.into(), error);
    };
    TomlStore::open(directory.join("raycade").join(file_name))
}

fn warn_of_unknown_settings(settings: &TomlStore, games: &[Cartridge]) {
    let game_settings = games.iter().flat_map(|game| game.spec.presentation.settings);
    let declared = game_settings.chain(raycade_terminal::SETTINGS).copied();
    let known: BTreeSet<&str> =
        declared.chain(iter_common_settings()).map(|setting| setting.name).collect();
    for name in settings.iter_names().filter(|name| name.starts_with("settings.")) {
        let last_key = name.trim_suffix(".damaged").rsplit('.').next().unwrap_or_default();
        if !known.contains(last_key) {
            let location = settings.describe_location(name);
            let choices = Vec::from_iter(known.iter().copied()).join(", ");
            let warning = format!("{location} is not a setting; expected one of {choices}");
            _ = writeln!(io::stderr(), "warning: {warning}");
        }
    }
}

fn is_record_key(name: &str) -> bool {
    name.starts_with("records.") || name.starts_with("progress.")
}

impl Store for FileStorage {
    fn get(&self, name: &str) -> Option<String> {
        if is_record_key(name) { &self.records } else { &self.settings }.get(name)
    }

    fn set(&mut self, name: &str, value: Option<&str>) {
        let store = if is_record_key(name) { &mut self.records } else { &mut self.settings };
        store.update(name, value, |_| true);
    }

    fn set_if_better(&mut self, name: &str, number: u32, order: Ordering) -> bool {
        let is_better =
            |stored: Option<String>| is_at_least_as_good(number, stored.as_deref(), order);
        self.records.update(name, Some(&number.to_string()), is_better)
    }

    fn describe_location(&self, name: &str) -> String {
        if is_record_key(name) { &self.records } else { &self.settings }.describe_location(name)
    }

    /// The message has only the file name, to fit the screen. Standard error gets the full path.
    fn take_error(&mut self) -> Option<String> {
        if self.recording.as_ref().is_some_and(Recording::take_failure) {
            return Some("The replay could not be written.".into());
        }
        let (path, error) = self.settings.take_error().or_else(|| self.records.take_error())?;
        let is_unwritable = error.downcast_ref() == Some(&UNWRITABLE);
        // If both files are unwritable, report only the first.
        if is_unwritable && std::mem::replace(&mut self.has_reported_unwritable, true) {
            return self.take_error();
        }
        _ = writeln!(io::stderr(), "warning: {} {error:#}", format_path(&path));
        Some(format!("{} {error}, so changes will not be kept.", path.file_name()?.display()))
    }

    fn save_replay(&mut self, session: &Session) {
        if let Some(recording) = &self.recording {
            recording.save_run(session);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{env, thread};

    use super::*;

    fn open_storage(directory: &Path) -> FileStorage {
        let settings = open_store(Some(directory.into()), "settings.toml");
        let records = open_store(Some(directory.into()), "records.toml");
        FileStorage { settings, records, recording: None, has_reported_unwritable: false }
    }

    #[test]
    fn concurrent_writers_lose_no_record() {
        let directory = tempfile::tempdir().unwrap();
        let open = || open_storage(directory.path());
        thread::scope(|scope| {
            for writer in 0..4 {
                let mut storage = open();
                scope.spawn(move || {
                    for round in 0..10 {
                        let name = format!("records.own.{writer}.{round}");
                        storage.set_if_better(&name, 7, Ordering::Less);
                        let value = 100 + (round + writer) % 10 * 4 + writer;
                        storage.set_if_better("records.shared", value, Ordering::Less);
                    }
                });
            }
        });
        let storage = open();
        for index in 0..40 {
            let name = format!("records.own.{}.{}", index / 10, index % 10);
            assert_eq!(storage.get_number(&name), Some(7), "{name}");
        }
        assert_eq!(storage.get_number("records.shared"), Some(100));
    }

    /// Environment variables of a child process: its directory, and the record that it saves.
    const CHILD_VARIABLES: [&str; 2] = ["SAVE_IN", "SAVE_AS"];

    /// Saves ever lower values of the record `name`, and prints each after saving it.
    fn save_until_killed(directory: &Path, name: &str) {
        let mut storage = open_storage(directory);
        for ticks in (0..storage.get_number(name).unwrap_or(1 << 30) as u32).rev() {
            storage.set_if_better(name, ticks, Ordering::Less);
            assert_eq!(storage.take_error(), None);
            println!("\nsaved {ticks}");
        }
    }

    #[test]
    fn processes_killed_while_saving_lose_no_record() {
        if let [Ok(directory), Ok(name)] = CHILD_VARIABLES.map(env::var) {
            return save_until_killed(directory.as_ref(), &name);
        }
        let (directory, names) = (tempfile::tempdir().unwrap(), ["records.one", "records.other"]);
        let open = || open_storage(directory.path());
        open().set_if_better("records.old", 7, Ordering::Less);
        for round in 0..200 {
            let mut children = names.map(|name| {
                let mut command = Command::new(env::current_exe().unwrap());
                command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
                command
                    .env(CHILD_VARIABLES[0], directory.path())
                    .env(CHILD_VARIABLES[1], name)
                    .stdout(Stdio::piped());
                let mut child = command.spawn().unwrap();
                let lines = BufReader::new(child.stdout.take().unwrap()).lines();
                (
                    child,
                    lines.filter_map(|line| line.ok()?.strip_prefix("saved ")?.parse::<u64>().ok()),
                )
            });
            let first = children[round % 2].1.next().unwrap();
            thread::sleep(Duration::from_micros(round as u64 * 37));
            for (index, (mut child, saved)) in children.into_iter().enumerate() {
                child.kill().and_then(|()| child.wait()).unwrap();
                let reported = saved.last().or((index == round % 2).then_some(first));
                let stored = open().get_number(names[index]);
                assert!(
                    reported.is_none_or(|reported| stored.is_some_and(|stored| stored <= reported)),
                    "{round}"
                );
            }
            assert_eq!((open().take_error(), open().get_number("records.old")), (None, Some(7)));
        }
        open().set_if_better("records.old", 6, Ordering::Less);
        assert_eq!(
            directory.path().join("raycade").read_dir().unwrap().count(),
            2,
            "expected only records.toml and its lock file"
        );
    }

    #[test]
    fn unwritable_storage_keeps_values_in_memory_and_reports_once() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut storage = open_storage(file.path());
        for value in ["1", "0"] {
            storage.set("settings.mute", Some(value));
        }
        storage.set_if_better("records.any", 1, Ordering::Less);
        assert_eq!(storage.get_number("settings.mute"), Some(0));
        assert!(storage.take_error().unwrap().starts_with("settings.toml cannot be written"));
        assert_eq!(storage.take_error(), None);
    }
}
