//! Writes every file that an option names, by the rules of "Output files" in the manual.
//!
//! A command claims all its outputs from one [`OutputRegistry`] before it does any work.

mod file;
mod frames;
mod kind;
mod paths;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

pub use self::file::Output;
pub use self::frames::FrameDirectory;
pub use self::kind::FileKind;
pub use self::paths::{add_number, is_stream};
use crate::errors::format_path;

/// The input paths of one command, and the output paths that it has claimed.
pub struct OutputRegistry {
    input_paths: Vec<PathBuf>,
    output_paths: Vec<PathBuf>,
}

impl OutputRegistry {
    /// Standard input always counts as an input.
    pub fn new<'a>(input_paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let input_paths = input_paths.into_iter().filter(|&path| path != "-").cloned().collect();
        Self { input_paths, output_paths: Vec::new() }
    }

    /// Checks that a file of this `kind` may and can be written to `path`. Modifies no file.
    pub fn claim_file(&mut self, path: &Path, kind: FileKind) -> Result<Output> {
        self.check_unused(path)?;
        self.output_paths.push(path.into());
        Output::open(path, kind)
    }

    /// As [`Self::claim_file`], for an option that may be absent.
    pub fn claim_option(&mut self, path: Option<&Path>, kind: FileKind) -> Result<Option<Output>> {
        path.map(|path| self.claim_file(path, kind)).transpose()
    }

    /// Checks that up to `max_frame_count` frames may be written in the directory `path`. Modifies
    /// no file. Call it after the other claims.
    pub fn claim_frames(&self, path: &Path, max_frame_count: u64) -> Result<FrameDirectory> {
        self.check_unused(path)?;
        let canonical_path = path.canonicalize().ok();
        for output_path in &self.output_paths {
            let is_frame = paths::resolve_path(output_path).is_some_and(|path| {
                path.parent() == canonical_path.as_deref() && frames::parse_name(&path).is_some()
            });
            ensure!(!is_frame, "{} is given to two outputs", format_path(output_path));
        }
        FrameDirectory::open(path, max_frame_count, |path| self.check_unused(path))
    }

    /// Fails if `path` is an input, or has been claimed.
    fn check_unused(&self, path: &Path) -> Result<()> {
        let is_input = paths::is_standard_input(path)
            || self.input_paths.iter().any(|input| paths::is_same_file(input, path));
        ensure!(!is_input, "{} is being read, so it will not be written over", format_path(path));
        let is_claimed = self.output_paths.iter().any(|other| paths::is_same_output(other, path));
        ensure!(!is_claimed, "{} is given to two outputs", format_path(path));
        Ok(())
    }
}
