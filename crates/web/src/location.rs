//! Reports the current game and its parameters, from which the page builds its URL.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use raycade_runtime::Location as RuntimeLocation;

use crate::protocol::Location;

/// Reports each change of location once.
#[derive(Debug)]
pub struct LocationTracker {
    /// The text that the element was launched with. A custom level is reported as this text, so
    /// that a link preserves its comments.
    file: Option<String>,
    /// The last location, without its level text, and whether it had a custom level.
    last: Option<(Location, bool)>,
}

impl LocationTracker {
    pub const fn new(file: Option<String>) -> Self {
        Self { file, last: None }
    }

    /// Returns `location` if it has changed.
    pub fn poll_change(&mut self, location: RuntimeLocation) -> Option<Location> {
        let mut has_file = false;
        let (title, attributes) = match location {
            RuntimeLocation::Home => (None, Vec::new()),
            RuntimeLocation::Replay(spec) => (Some(spec.title), Vec::new()),
            RuntimeLocation::Game(spec, setup) => {
                let mut attributes = spec.list_parameters(&setup);
                has_file = setup.custom_levels.is_some();
                if !has_file {
                    attributes.insert(0, ("game", spec.name.to_string()));
                }
                (Some(spec.title), attributes)
            }
        };
        // A level's text can be large, so it is copied only when something else has changed.
        let current = (Location { title, attributes, level: None }, has_file);
        if self.last.as_ref() == Some(&current) {
            return None;
        }
        let level = if has_file { self.file.clone() } else { None };
        Some(Location { level, ..self.last.insert(current).0.clone() })
    }
}
