//! Reads the files that the command line names: levels, replays, mazes and scripts.

pub mod game_file;
pub mod lines;
pub mod maze_file;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::errors::format_path;

/// An open file or standard input.
struct Source {
    /// For error messages.
    name: String,
    reader: Box<dyn Read + Send>,
    /// In bytes. It is 0 for standard input and for a pipe.
    length: u64,
}

impl Source {
    /// Opens `path`, or standard input for `-`.
    fn open(path: &Path) -> Result<Self> {
        if path != "-" {
            return Self::open_file(path);
        }
        Ok(Self { name: "standard input".into(), reader: Box::new(io::stdin()), length: 0 })
    }

    fn open_file(path: &Path) -> Result<Self> {
        let name = format_path(path);
        let file = File::open(path).with_context(|| describe_failure(&name))?;
        let length = file.metadata().with_context(|| describe_failure(&name))?.len();
        Ok(Self { name, reader: Box::new(file), length })
    }
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn check_length(name: &str, file_type: &str, length: u64, max_length: usize) -> Result<()> {
    let is_valid = length <= max_length as u64;
    ensure!(is_valid, "{name} is over the limit of {} MiB for a {file_type}", max_length >> 20);
    Ok(())
}

fn describe_failure(name: &str) -> String {
    format!("cannot read {name}")
}
