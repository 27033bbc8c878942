//! The output directory of `--dump`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::kind::FileKind;
use super::paths::describe_failure;
use crate::errors::format_path;
use crate::system::atomic_write::TempFile;
use crate::system::signals;

/// The files of one frame, in the order that they are written.
const FRAME_FILES: [(&str, FileKind); 2] = [("ansi", FileKind::Ansi), ("png", FileKind::Png)];

/// A claimed directory that receives `0000.ansi`, `0000.png` and so on.
pub struct FrameDirectory {
    path: PathBuf,
    /// The files of an earlier dump.
    old_files: Vec<PathBuf>,
    frame_count: u64,
}

impl FrameDirectory {
    /// Fails if `check_unused` or [`check_frame_file`] rejects a file that would be overwritten.
    pub(super) fn open(
        path: &Path,
        max_frame_count: u64,
        check_unused: impl Fn(&Path) -> Result<()>,
    ) -> Result<Self> {
        let mut old_files = Vec::new();
        for entry in fs::read_dir(path).into_iter().flatten() {
            let file_path = entry.with_context(|| describe_failure(path))?.path();
            let Some((index, kind)) = parse_name(&file_path) else { continue };
            match check_unused(&file_path).and_then(|()| check_frame_file(&file_path, kind)) {
                Ok(()) => old_files.push(file_path),
                Err(error) if index < max_frame_count => return Err(error),
                Err(_) => {}
            }
        }
        // An image such as 2027.png is part of a dump only if 2027.ansi exists too.
        old_files.sort_unstable();
        let has_ansi_file =
            |path: &&PathBuf| old_files.binary_search(&path.with_extension("ansi")).is_ok();
        let old_files = old_files.iter().filter(has_ansi_file).cloned().collect();
        Ok(Self { path: path.into(), old_files, frame_count: 0 })
    }

    /// Creates the directory, or deletes the frames of an earlier dump from it.
    pub fn prepare_directory(&mut self) -> Result<()> {
        signals::install_handlers()?;
        fs::create_dir_all(&self.path)
            .with_context(|| format!("cannot create {}", format_path(&self.path)))?;
        // In reverse order, so that an interruption leaves no .png without its .ansi.
        for path in self.old_files.drain(..).rev() {
            fs::remove_file(&path)
                .with_context(|| format!("cannot remove {}", format_path(&path)))?;
        }
        Ok(())
    }

    pub fn write_frame(&mut self, ansi: &[u8], png: &[u8]) -> Result<()> {
        for ((extension, _), bytes) in FRAME_FILES.into_iter().zip([ansi, png]) {
            let path = self.path.join(format_name(self.frame_count, extension));
            // A dump can be regenerated, so it is not synced to disk.
            let write = || TempFile::with_contents(&path, bytes)?.replace_file(&path);
            write().with_context(|| describe_failure(&path))?;
        }
        self.frame_count += 1;
        Ok(())
    }
}

fn check_frame_file(path: &Path, kind: FileKind) -> Result<()> {
    let check = || {
        ensure!(path.symlink_metadata()?.is_file(), "it is not a regular file");
        kind.check_file(path).map(drop)
    };
    check().with_context(|| describe_failure(path))
}

fn format_name(index: u64, extension: &str) -> String {
    format!("{index:04}.{extension}")
}

/// The frame index and the kind, if `path` has a name that a dump writes.
pub fn parse_name(path: &Path) -> Option<(u64, FileKind)> {
    let (name, index) = (path.file_name()?, path.file_stem()?.to_str()?.parse().ok()?);
    let (_, kind) =
        FRAME_FILES.iter().find(|(extension, _)| *name == *format_name(index, extension))?;
    Some((index, *kind))
}
