//! Atomic file writes: a temporary file is written, then renamed to its destination.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::TempPath;

use super::lock_mutex;

/// The paths of all named temporary files, for [`remove_temp_files`].
static TEMP_PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Replaces the contents of `path`. A crash or a full disk leaves the old file intact.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Write through a symbolic link, and to a device such as /dev/stdout, without replacing it.
    let path = &path.canonicalize().unwrap_or_else(|_| path.into());
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let mut temp = TempFile::with_contents(path, bytes)?;
    temp.file.sync_all()?;
    temp.replace_file(path)
}

/// A temporary file that is deleted unless it is renamed. It has the default permissions.
pub struct TempFile {
    pub file: File,
    /// `None` for an anonymous file, which not even SIGKILL leaves behind.
    path: Option<TempPath>,
}

impl TempFile {
    /// Creates the file in the directory of `destination`.
    pub fn create(destination: &Path) -> io::Result<Self> {
        match anonymous::create_file(get_directory(destination)) {
            Some(file) => Ok(Self { file, path: None }),
            None => Self::create_named(destination),
        }
    }

    pub fn with_contents(destination: &Path, bytes: &[u8]) -> io::Result<Self> {
        let mut temp = Self::create(destination)?;
        temp.file.write_all(bytes).map(|()| temp)
    }

    fn create_named(destination: &Path) -> io::Result<Self> {
        let mut temp_paths = lock_mutex(&TEMP_PATHS);
        let (file, path) = make_temp_path(destination, |path| File::create_new(path))?;
        temp_paths.push(path.to_path_buf());
        Ok(Self { file, path: Some(path) })
    }

    /// Renames the file to `destination`, taking the permissions of any file that it replaces.
    pub fn replace_file(&mut self, destination: &Path) -> io::Result<()> {
        if let Ok(old) = fs::metadata(destination) {
            self.file.set_permissions(old.permissions())?;
        }
        // Unlike `TempPath::persist`, `fs::rename` replaces a file that is open on Windows too.
        self.rename_with(destination, |mut path| {
            fs::rename(&path, destination).map(|()| path.disable_cleanup(true))
        })
    }

    /// Renames the file to `destination`, and fails if that exists.
    pub fn create_file(&mut self, destination: &Path) -> io::Result<()> {
        self.rename_with(destination, |path| Ok(path.persist_noclobber(destination)?))
    }

    fn rename_with(
        &mut self,
        destination: &Path,
        rename: impl FnOnce(TempPath) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut temp_paths = lock_mutex(&TEMP_PATHS);
        let path = match self.path.take() {
            Some(path) => path,
            None => make_temp_path(destination, |path| anonymous::link_file(&self.file, path))?.1,
        };
        temp_paths.retain(|other| **other != *path);
        rename(path)
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let mut temp_paths = lock_mutex(&TEMP_PATHS);
        if let Some(path) = self.path.take() {
            temp_paths.retain(|other| **other != *path);
        }
    }
}

/// Deletes this process's temporary files. None is created or renamed until the result is dropped.
pub fn remove_temp_files() -> impl Sized {
    let temp_paths = lock_mutex(&TEMP_PATHS);
    for path in &*temp_paths {
        _ = fs::remove_file(path);
    }
    temp_paths
}

/// The directory that contains `path`, which is `.` for a bare file name.
pub fn get_directory(path: &Path) -> &Path {
    path.parent().filter(|directory| !directory.is_empty()).unwrap_or(Path::new("."))
}

/// Calls `create` with an unused hidden path in the directory of `destination`.
fn make_temp_path<T>(
    destination: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, TempPath)> {
    let prefix = get_temp_prefix(destination);
    let temp = tempfile::Builder::new().prefix(&prefix).make_in(get_directory(destination), create);
    Ok(temp?.into_parts())
}

fn get_temp_prefix(path: &Path) -> String {
    format!(".{:.50}.draft-", path.file_name().unwrap_or_default().to_string_lossy())
}

/// Removes temporary files that a killed process left for `path`. The caller must lock out writers.
pub fn remove_stale_temp_files(path: &Path) {
    let prefix = get_temp_prefix(path);
    for entry in fs::read_dir(get_directory(path)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(target_os = "linux")]
mod anonymous {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    use super::{File, Path, io};

    const DESCRIPTOR_DIRECTORY: &str = "/proc/self/fd";

    /// Returns `None` without `O_TMPFILE` support, or if the file could not be linked later.
    pub fn create_file(directory: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let descriptor = rustix::fs::open(directory, flags, Mode::from_raw_mode(0o666)).ok()?;
        Path::new(DESCRIPTOR_DIRECTORY).exists().then(|| descriptor.into())
    }

    pub fn link_file(file: &File, path: &Path) -> io::Result<()> {
        let source = format!("{DESCRIPTOR_DIRECTORY}/{}", file.as_raw_fd());
        Ok(rustix::fs::linkat(CWD, source, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod anonymous {
    use super::{File, Path, io};

    pub fn create_file(_: &Path) -> Option<File> {
        None
    }

    pub fn link_file(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_temp_file_is_registered_until_it_is_renamed_or_dropped() {
        let directory = tempfile::tempdir().unwrap();
        let destination = directory.path().join("a.txt");
        let count_registered =
            || lock_mutex(&TEMP_PATHS).iter().filter(|path| path.starts_with(&directory)).count();
        let [mut first, mut second, third] =
            [(); 3].map(|()| TempFile::create_named(&destination).unwrap());
        assert_eq!(count_registered(), 3);

        first.file.write_all(b"first").unwrap();
        first.create_file(&destination).unwrap();
        second.create_file(&destination).unwrap_err();
        drop(third);
        assert_eq!((count_registered(), directory.path().read_dir().unwrap().count()), (0, 1));
        assert_eq!(fs::read(&destination).unwrap(), b"first");
    }
}
