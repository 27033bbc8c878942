//! Runs the program, and inspects its output.

mod directory;
pub mod inputs;
#[cfg(unix)]
pub mod process;
#[cfg(unix)]
mod pty;

pub use self::directory::TestDirectory;
#[cfg(unix)]
pub use self::pty::PtySession;
