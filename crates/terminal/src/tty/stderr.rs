//! Keeps standard error off the screen during play.
//!
//! Audio libraries log to it, and a panic's message would be lost with the alternate screen.

use std::fs::File;
use std::io::{self, IsTerminal, Seek, SeekFrom};
use std::os::fd::{AsFd, OwnedFd};

use rustix::stdio::dup2_stderr;

/// Only the tail of the output is replayed, since a library may log in every frame.
const MAX_REPLAYED_BYTES: u64 = 64 * 1024;

/// Redirects standard error to a temporary file. Dropping it replays the file to the terminal.
pub struct StderrRedirect {
    terminal: OwnedFd,
    file: File,
}

impl StderrRedirect {
    /// Returns `None` if standard error is not a terminal, or the redirection fails.
    pub fn start() -> Option<Self> {
        let stderr = Some(io::stderr()).filter(IsTerminal::is_terminal)?;
        let terminal = stderr.as_fd().try_clone_to_owned().ok()?;
        let file = tempfile::tempfile().ok()?;
        dup2_stderr(&file).ok()?;
        Some(Self { terminal, file })
    }

    fn restore(&mut self) -> io::Result<u64> {
        dup2_stderr(&self.terminal)?;
        let written = self.file.stream_position()?;
        self.file.seek(SeekFrom::Start(written.saturating_sub(MAX_REPLAYED_BYTES)))?;
        io::copy(&mut self.file, &mut io::stderr())
    }
}

impl Drop for StderrRedirect {
    fn drop(&mut self) {
        // If standard error has failed, there is nowhere to report it.
        _ = self.restore();
    }
}
