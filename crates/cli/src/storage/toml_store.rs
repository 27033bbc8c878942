//! A key-value store in one TOML file, which several processes may share.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use raycade_runtime::STORE_VERSION;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value, table, value};

use crate::input::decode_text;
use crate::system::atomic_write::{remove_stale_temp_files, write_atomically};

/// The valid first components of a stored name.
const TABLE_NAMES: [&str; 4] = ["settings", "keys", "progress", "records"];
/// Error context for a file that cannot be written.
pub const UNWRITABLE: &str = "cannot be written";

/// A value as text, and its location in the file.
#[derive(Debug)]
struct Entry {
    text: String,
    /// The path of keys from the document's root.
    keys: Vec<String>,
    line_number: usize,
}

/// A parsed file.
#[derive(Debug, Default)]
struct Contents {
    document: DocumentMut,
    /// Indexed by the keys joined with dots. A key outside any table belongs to `settings`.
    entries: BTreeMap<String, Entry>,
}

/// Caches the file's values. The first component of a name selects its table.
pub struct TomlStore {
    path: PathBuf,
    /// False after an error, from which point changes are kept only in memory.
    is_persistent: bool,
    contents: Contents,
    /// Not reported yet.
    error: Option<anyhow::Error>,
}

impl TomlStore {
    pub fn open(path: PathBuf) -> Self {
        match read_contents(&path) {
            Ok(contents) => Self { path, is_persistent: true, contents, error: None },
            Err(error) => Self::from_error(path, error),
        }
    }

    pub fn from_error(path: PathBuf, error: anyhow::Error) -> Self {
        Self { path, is_persistent: false, contents: Contents::default(), error: Some(error) }
    }

    /// Returns the file's path and its unreported error.
    pub fn take_error(&mut self) -> Option<(PathBuf, anyhow::Error)> {
        self.error.take().map(|error| (self.path.clone(), error))
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.contents.get(name)
    }

    pub fn iter_names(&self) -> impl Iterator<Item = &str> {
        self.contents.entries.keys().map(String::as_str)
    }

    /// For example, `"fov" in settings.toml, line 3,`.
    pub fn describe_location(&self, name: &str) -> String {
        let Some(Entry { keys, line_number, .. }) = self.contents.entries.get(name) else {
            return name.into();
        };
        let file_name = self.path.file_name().unwrap_or_default().display();
        format!("{:?} in {file_name}, line {line_number},", keys[keys.len() - 1])
    }

    /// Sets or removes `name` if `should_replace` accepts its value on disk. Returns that decision.
    pub fn update(
        &mut self,
        name: &str,
        new: Option<&str>,
        should_replace: impl Fn(Option<String>) -> bool,
    ) -> bool {
        let change = |contents: &mut Contents| {
            let is_replaced = should_replace(contents.get(name));
            if is_replaced {
                contents.set(name, new);
            }
            is_replaced
        };
        let mut is_replaced = change(&mut self.contents);
        if self.is_persistent {
            match rewrite_locked(&self.path, change) {
                Ok(result) => (self.contents, is_replaced) = result,
                Err(error) => (self.is_persistent, self.error) = (false, Some(error)),
            }
        }
        is_replaced
    }
}

impl Contents {
    fn parse(source: &str) -> Result<Self> {
        let parsed = Document::parse(source).context("is damaged")?;
        // A handwritten file may have no version.
        if let Some(version) = parsed.get("version").map(Item::as_integer) {
            ensure!(version <= Some(STORE_VERSION.into()), "is from a newer Raycade");
            ensure!(version == Some(STORE_VERSION.into()), "is damaged at \"version\"");
        }
        for table_name in TABLE_NAMES {
            let is_valid = parsed.get(table_name).is_none_or(Item::is_table_like);
            ensure!(is_valid, "is damaged at {table_name:?}");
        }
        let mut entries = BTreeMap::new();
        collect_entries(parsed.as_table(), &[], source, &mut entries);
        let mut document = parsed.into_mut();
        document.entry("version").or_insert(value(i64::from(STORE_VERSION)));
        Ok(Self { document, entries })
    }

    fn get(&self, name: &str) -> Option<String> {
        self.entries.get(name).map(|entry| entry.text.clone())
    }

    fn set(&mut self, name: &str, new: Option<&str>) {
        let old = self.entries.remove(name);
        let line_number = old.as_ref().map_or(0, |entry| entry.line_number);
        let keys =
            old.map_or_else(|| name.splitn(2, '.').map(String::from).collect(), |entry| entry.keys);
        let Some((key, parents)) = keys.split_last() else { return };
        let root: &mut dyn TableLike = self.document.as_table_mut();
        let section = parents.iter().try_fold(root, |parent, key| {
            parent.entry(key).or_insert_with(table).as_table_like_mut()
        });
        let Some(section) = section else { return };
        let Some(text) = new else { return drop(section.remove(key)) };
        let mut value = text.parse::<i64>().map_or_else(|_| Value::from(text), Value::from);
        // Preserve the user's comments around the old value.
        if let Some(old) = section.get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        *section.entry(key).or_insert(Item::None) = Item::Value(value);
        self.entries.insert(name.into(), Entry { text: text.into(), keys, line_number });
    }
}

/// Adds every value under `table`, whose key path is `parents`. A value of an unexpected type keeps
/// its `source` text, so that its consumer can reject it.
fn collect_entries(
    table: &dyn TableLike,
    parents: &[String],
    source: &str,
    entries: &mut BTreeMap<String, Entry>,
) {
    for (key, item) in table.iter().filter(|&(key, _)| !parents.is_empty() || key != "version") {
        let keys = [parents, &[key.into()]].concat();
        if let Some(table) = item.as_table_like() {
            collect_entries(table, &keys, source, entries);
            continue;
        }
        let span = item.span().unwrap_or_default();
        let text = match item.as_value() {
            Some(Value::String(text)) => text.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            Some(Value::Boolean(flag)) => u8::from(*flag.value()).to_string(),
            _ => source[span.clone()].into(),
        };
        let name = if parents.is_empty() { format!("settings.{key}") } else { keys.join(".") };
        let line_number = source[..span.start].matches('\n').count() + 1;
        entries.insert(name, Entry { text, keys, line_number });
    }
}

fn read_contents(path: &Path) -> Result<Contents> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Vec::new(),
        result => result.context("cannot be read")?,
    };
    Contents::parse(&decode_text(&bytes))
}

/// Reads, changes and writes the file under an exclusive lock.
fn rewrite_locked(path: &Path, change: impl Fn(&mut Contents) -> bool) -> Result<(Contents, bool)> {
    let lock = || {
        path.parent().map(fs::create_dir_all).transpose()?;
        let lock = File::create(path.with_extension("lock"))?;
        lock.lock().map(|()| lock)
    };
    let _lock = lock().context(UNWRITABLE)?;
    remove_stale_temp_files(path);
    let mut contents = read_contents(path)?;
    let is_changed = change(&mut contents);
    write_atomically(path, contents.document.to_string().as_bytes()).context(UNWRITABLE)?;
    Ok((contents, is_changed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_update_preserves_comments_and_concurrent_changes() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a.toml");
        fs::write(
            &path,
            "\u{feff}version = 1\r\n[settings]\r\n# Mine.\r\nfov = 60 # Wide.\r\nmute = true\r\n",
        )
        .unwrap();
        let [mut first, mut second] = [(); 2].map(|()| TomlStore::open(path.clone()));
        second.update("keys.hunt.fire", Some("X"), |_| true);
        first.update("settings.fov", Some("72"), |_| true);
        assert_eq!(first.get("settings.mute").unwrap(), "1");
        let expected = "version = 1\n[settings]\n# Mine.\nfov = 72 # Wide.\nmute = true\n\n[keys]\n\"hunt.fire\" = \"X\"\n";
        assert_eq!(fs::read_to_string(&path).unwrap().replace('\r', ""), expected);
    }

    #[test]
    fn a_handwritten_file_is_read_and_a_bad_value_affects_only_itself() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a.toml");
        fs::write(&path, "quality = \"low\"\nfov = 7.5\n[keys]\nhunt.fire = \"X\"\n").unwrap();
        let mut store = TomlStore::open(path.clone());
        let values = ["settings.quality", "settings.fov", "keys.hunt.fire"]
            .map(|name| store.get(name).unwrap());
        assert_eq!(values, ["low", "7.5", "X"]);
        assert_eq!(store.describe_location("settings.fov"), "\"fov\" in a.toml, line 2,");
        store.update("keys.hunt.fire", Some("Y"), |_| true);
        store.update("settings.quality", Some("1"), |_| true);
        assert!(store.error.is_none());
        let expected = "quality = 1\nfov = 7.5\nversion = 1\n[keys]\nhunt.fire = \"Y\"\n";
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_never_written() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a.toml");
        for (text, message) in [
            ("version = 1\n[sett", "damaged"),
            ("version = \"one\"", "damaged"),
            ("version = 2", "newer"),
            ("version = 1\nsettings = 3", "damaged at \"settings\""),
        ] {
            fs::write(&path, text).unwrap();
            let mut store = TomlStore::open(path.clone());
            assert!(store.error.take().unwrap().to_string().contains(message), "{text}");
            store.update("settings.fov", Some("72"), |_| true);
            assert_eq!(
                (store.get("settings.fov").unwrap(), store.error.is_none()),
                ("72".into(), true)
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
