//! Writes to one claimed path, without ever losing a level or a replay that is already there.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

use super::kind::FileKind;
use super::paths::{self, add_number, describe_failure, is_stream};
use crate::errors::format_path;
use crate::system::atomic_write::TempFile;
use crate::system::signals;

enum Destination {
    /// A regular file, which may not exist yet, after following symbolic links.
    File(PathBuf),
    /// A device or a pipe. Opened only to write, because closing a pipe sends its reader EOF.
    Stream,
    /// The regular file that standard output or standard error is redirected to.
    Redirection(Handle),
}

impl Destination {
    fn open(path: &Path, kind: FileKind) -> Result<Self> {
        ensure!(!path.is_dir(), "it is a directory");
        if let Some(handle) = paths::find_redirection(path) {
            ensure!(is_stream(path), "standard output or standard error is redirected to it");
            return Ok(Self::Redirection(handle));
        }
        if is_stream(path) {
            return Ok(Self::Stream);
        }
        let target = paths::follow_links(path)?;
        kind.check_file(&target)?;
        // Fail now if the file or its directory is not writable.
        if target.exists() {
            File::options().append(true).open(&target)?;
        }
        TempFile::create(&target)?;
        Ok(Self::File(target))
    }
}

/// A claimed path. The first file is written to it, and each later one to a free numbered path.
pub struct Output {
    path: PathBuf,
    kind: FileKind,
    destination: Destination,
    /// The number of files that have been started.
    file_count: usize,
    /// The file that [`Self::rewrite_file`] replaces, and its last known path.
    current_file: Option<(Handle, PathBuf)>,
}

impl Output {
    pub(super) fn open(path: &Path, kind: FileKind) -> Result<Self> {
        let destination = Destination::open(path, kind).with_context(|| describe_failure(path))?;
        Ok(Self { path: path.into(), kind, destination, file_count: 0, current_file: None })
    }

    /// The path as given on the command line.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the destination is a device or a pipe, which cannot be rewritten.
    pub fn is_stream(&self) -> bool {
        !matches!(self.destination, Destination::File(_))
    }

    /// Writes the next file, and returns its path.
    pub fn write_bytes(&mut self, bytes: &[u8]) -> Result<PathBuf> {
        self.write_with(|writer| Ok(writer.write_all(bytes)?))
    }

    /// As [`Self::write_bytes`], for contents that `write` streams.
    pub fn write_with(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<PathBuf> {
        signals::install_handlers()?;
        let result = self.rewrite_file(write);
        self.close_file();
        result
    }

    /// Writes `bytes`, and fails if any file exists at the path.
    pub fn write_new(&mut self, bytes: &[u8]) -> Result<()> {
        let Destination::File(target) = &self.destination else {
            return self.write_bytes(bytes).map(drop);
        };
        let write = || {
            signals::install_handlers()?;
            let mut temp = TempFile::with_contents(target, bytes)?;
            temp.file.sync_all()?;
            temp.create_file(target)
        };
        write().with_context(|| describe_failure(&self.path))
    }

    /// Replaces the file written since the last [`Self::close_file`], or else starts the next one.
    /// Returns its path. Installs no signal handler.
    pub fn rewrite_file(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<PathBuf> {
        let result = match &mut self.destination {
            Destination::File(target) => {
                let target = target.clone();
                self.write_regular_file(&target, write)
            }
            Destination::Stream => match File::options().write(true).open(&self.path) {
                Ok(mut stream) => write(&mut stream).map(|()| self.path.clone()),
                Err(error) => Err(error.into()),
            },
            Destination::Redirection(file) => write(file.as_file_mut()).map(|()| self.path.clone()),
        };
        result.with_context(|| describe_failure(&self.path))
    }

    pub fn close_file(&mut self) {
        self.current_file = None;
    }

    /// Whether nothing has been written yet, and the existing file starts with `prefix`.
    pub fn has_old_file_with_prefix(&self, prefix: &[u8]) -> bool {
        let Destination::File(target) = &self.destination else { return false };
        self.file_count == 0 && File::open(target).is_ok_and(|file| starts_with(file, prefix))
    }

    fn write_regular_file(
        &mut self,
        target: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<PathBuf> {
        let mut temp = TempFile::create(target)?;
        write(&mut temp.file)?;
        temp.file.sync_all()?;
        let handle = Handle::from_file(temp.file.try_clone()?)?;

        let _lock = paths::lock_directory(target);
        // If the current file has been deleted, its replacement keeps its number.
        let number =
            if self.current_file.is_some() { self.file_count } else { self.file_count + 1 };
        let path = if let Some(path) = self.find_current_file(target) {
            temp.replace_file(&path)?;
            path
        } else if number == 1 {
            self.preserve_old_file(target, &mut temp)?;
            temp.replace_file(target)?;
            target.into()
        } else {
            let path = paths::find_free_path(target, number)?;
            temp.create_file(&path)?;
            path
        };
        self.file_count = number;
        self.current_file = Some((handle, path.clone()));
        Ok(if path == target { self.path.clone() } else { path })
    }

    /// Another process that writes to `target` may have moved the current file to a numbered path.
    fn find_current_file(&self, target: &Path) -> Option<PathBuf> {
        let (handle, last_path) = self.current_file.as_ref()?;
        let numbered_paths = (2..).map(|number| add_number(target, number));
        let existing_paths = numbered_paths.take_while(|path| path.symlink_metadata().is_ok());
        std::iter::once(last_path.clone())
            .chain(existing_paths)
            .find(|path| paths::open_regular_file(path).as_ref() == Some(handle))
    }

    /// Moves the file at `target` to a numbered path, if replacing it by `temp` would lose data.
    fn preserve_old_file(&self, target: &Path, temp: &mut TempFile) -> Result<()> {
        // The file at `target` may have changed since the claim.
        let is_user_work = self.kind.check_file(target)?;
        if !is_user_work || is_copy(target, temp)? {
            return Ok(());
        }
        let backup_path = paths::find_free_path(target, 2)?;
        // With a hard link, `target` exists at every moment. FAT has no hard links.
        match fs::hard_link(target, &backup_path) {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => bail!(error),
            Err(_) => fs::rename(target, &backup_path)?,
        }
        let (old_name, new_name) = (format_path(target), format_path(&backup_path));
        _ = writeln!(io::stderr(), "note: the earlier {old_name} has been moved to {new_name}");
        Ok(())
    }
}

/// Whether the file at `path` has the same bytes as `temp`.
fn is_copy(path: &Path, temp: &mut TempFile) -> io::Result<bool> {
    let file = File::open(path)?;
    if file.metadata()?.len() != temp.file.metadata()?.len() {
        return Ok(false);
    }
    let mut bytes = Vec::new();
    temp.file.rewind()?;
    temp.file.read_to_end(&mut bytes)?;
    Ok(starts_with(file, &bytes))
}

fn starts_with(mut file: File, prefix: &[u8]) -> bool {
    let mut bytes = vec![0; prefix.len()];
    file.read_exact(&mut bytes).is_ok() && bytes == prefix
}
