//! The window on an X server, and sound on a `PulseAudio` server. Each test starts its own server.

mod sound;
mod window;

use std::process::{Child, Command};

/// Terminates its process when dropped.
struct ChildGuard(Child);

impl ChildGuard {
    #[track_caller]
    fn spawn(command: &mut Command) -> Self {
        let advice = "`cargo xtask test` installs what these tests need";
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}; {advice}")))
    }
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        // SIGTERM, unlike the SIGKILL of `Child::kill`, lets a server remove its socket.
        _ = Command::new("sh").args(["-c", &format!("kill {} 2>&-", self.0.id())]).status();
        _ = self.0.wait();
    }
}
