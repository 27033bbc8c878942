//! File identity, symbolic links, numbered paths and the directory lock.

use std::fs::{self, File, Metadata, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use same_file::Handle;

use crate::errors::format_path;
use crate::system::atomic_write::get_directory;

/// Linux's limit on a chain of symbolic links.
const MAX_LINK_COUNT: usize = 40;
/// Another process holds the lock only for a rename, unless it has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

pub fn describe_failure(path: &Path) -> String {
    format!("cannot write {}", format_path(path))
}

/// Turns `a.png` into `a-2.png` for `number` 2. For `number` 1, returns `path` unchanged.
pub fn add_number(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Finds the first unused numbered path from `first_number` on. A dangling link counts as used.
pub fn find_free_path(path: &Path, first_number: usize) -> io::Result<PathBuf> {
    let mut number = first_number;
    loop {
        let candidate = add_number(path, number);
        match candidate.symlink_metadata() {
            Ok(_) => number += 1,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(candidate),
            Err(error) => return Err(error),
        }
    }
}

/// The path that a chain of symbolic links ends in, which need not exist.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINK_COUNT {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether `path` is a device, a pipe, or a name such as `/dev/stdout` for a redirected stream.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|prefix| path.starts_with(prefix));
    is_descriptor && find_redirection(path).is_some()
        || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Standard output or standard error, if it is redirected to the regular file at `path`.
pub fn find_redirection(path: &Path) -> Option<Handle> {
    let file = open_regular_file(path)?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| *stream == file)
}

/// Returns `None` for any other file type, because opening a named pipe blocks.
pub fn open_regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Whether standard input is the regular file or the pipe at `path`.
pub fn is_standard_input(path: &Path) -> bool {
    Handle::stdin().is_ok_and(|input| {
        is_same_pipe(input.as_file().metadata(), path) || open_regular_file(path) == Some(input)
    })
}

/// Whether both paths lead to one regular file or one pipe, through any kind of link.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    is_same_pipe(fs::metadata(first), second)
        || open_regular_file(first).is_some_and(|file| open_regular_file(second) == Some(file))
}

/// As [`is_same_file`], for files that may not exist yet. A device such as `/dev/null` can be
/// shared by any number of outputs.
pub fn is_same_output(first: &Path, second: &Path) -> bool {
    let is_same_path =
        || resolve_path(first).is_some_and(|path| resolve_path(second) == Some(path));
    is_same_file(first, second) || !is_stream(first) && is_same_path()
}

/// The canonical form of a path whose last component may not exist.
pub fn resolve_path(path: &Path) -> Option<PathBuf> {
    let path = follow_links(path).ok()?;
    Some(get_directory(&path).canonicalize().ok()?.join(path.file_name()?))
}

#[cfg(unix)]
fn is_same_pipe(first: io::Result<Metadata>, second: &Path) -> bool {
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let get_id = |metadata: Metadata| {
        metadata.file_type().is_fifo().then(|| (metadata.dev(), metadata.ino()))
    };
    let first_id = first.ok().and_then(get_id);
    first_id.is_some() && first_id == fs::metadata(second).ok().and_then(get_id)
}

#[cfg(not(unix))]
fn is_same_pipe(_: io::Result<Metadata>, _: &Path) -> bool {
    false
}

/// Stops other Raycade processes from renaming files in the directory of `path` until the result is
/// dropped. Returns `None` if the file system has no locks, or after [`LOCK_TIMEOUT`].
pub fn lock_directory(path: &Path) -> Option<File> {
    // Windows cannot lock a directory.
    let file = if cfg!(windows) {
        File::create(env::temp_dir().join("raycade-output.lock")).ok()?
    } else {
        File::open(get_directory(path)).ok()?
    };
    let deadline = Instant::now() + LOCK_TIMEOUT;
    loop {
        match file.try_lock() {
            Ok(()) => return Some(file),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(1));
            }
            Err(_) => return None,
        }
    }
}
