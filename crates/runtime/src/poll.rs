//! Services that a native front end polls between frames: audio output, gamepads, a watched file.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::time::Duration;

use crate::platform::RuntimeEvent;
use crate::runtime::Runtime;

/// A service that is driven by a front end's main loop. Its methods must not block.
pub trait PollSource {
    /// Receives each event that the runtime emits.
    fn handle_event(&mut self, _event: &RuntimeEvent) {}

    /// Passes any pending input to `runtime`. Returns whether there was some.
    fn poll(&mut self, _runtime: &mut Runtime) -> bool {
        false
    }

    /// The delay until the next [`poll`](Self::poll), or `None` to stop polling.
    fn poll_interval(&self) -> Option<Duration> {
        None
    }
}

/// A set of [`PollSource`]s, each with the deadline of its next poll.
#[derive(Default)]
pub struct PollSet(Vec<(Box<dyn PollSource>, Option<Duration>)>);

impl PollSet {
    /// Adds `source`, which is first polled by the next [`dispatch`](Self::dispatch).
    pub fn add(&mut self, source: impl PollSource + 'static) {
        self.0.push((Box::new(source), Some(Duration::ZERO)));
    }

    /// Drains the events of `runtime` into every source, then polls the sources that are due at
    /// `now`. Returns whether any of them changed `runtime`.
    pub fn dispatch(&mut self, now: Duration, runtime: &mut Runtime) -> bool {
        while let Some(event) = runtime.poll_event() {
            for (source, _) in &mut self.0 {
                source.handle_event(&event);
            }
        }
        let mut has_changed = false;
        for (source, deadline) in &mut self.0 {
            if deadline.is_some_and(|deadline| deadline <= now) {
                has_changed |= source.poll(runtime);
                *deadline = source.poll_interval().map(|interval| now + interval);
            }
        }
        has_changed
    }

    /// The earliest time at which a source is due.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.0.iter().filter_map(|&(_, deadline)| deadline).min()
    }
}
