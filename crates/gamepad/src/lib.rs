//! Gamepad input for the terminal and window back ends, with hot-plugging.

#[cfg(not(target_os = "linux"))]
mod gilrs;
#[cfg(target_os = "linux")]
mod linux;

use std::time::Duration;

use raycade_runtime::{Event, PollSource, Runtime};

#[cfg(not(target_os = "linux"))]
use self::gilrs::Backend;
#[cfg(target_os = "linux")]
use self::linux::Backend;

const CONNECTED_POLL_INTERVAL: Duration = Duration::from_millis(8);
/// The time between checks for a newly connected gamepad.
const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// All connected gamepads, merged: the state of the one that changed last applies.
pub struct Gamepads(Backend);

impl Gamepads {
    /// Starts scanning for gamepads. Returns `None` if the platform's backend cannot start.
    pub fn start() -> Option<Self> {
        Backend::start().map(Self)
    }
}

impl PollSource for Gamepads {
    fn poll(&mut self, runtime: &mut Runtime) -> bool {
        let mut has_changed = false;
        while let Some(state) = self.0.poll_state() {
            runtime.handle_event(Event::Gamepad(state));
            has_changed = true;
        }
        has_changed
    }

    fn poll_interval(&self) -> Option<Duration> {
        Some(if self.0.is_any_connected() { CONNECTED_POLL_INTERVAL } else { SCAN_INTERVAL })
    }
}
