//! The key-value store that a front end provides.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use core::cmp::Ordering;

use crate::session::Session;

/// The version of the stored names and value formats.
pub const STORE_VERSION: u32 = 1;

/// The comparison of [`Store::set_if_better`]. Any `number` beats a `stored` value that is missing
/// or is not a number.
pub fn is_at_least_as_good(number: u32, stored: Option<&str>, order: Ordering) -> bool {
    let stored = stored.and_then(|text| text.parse::<u32>().ok());
    stored.is_none_or(|stored| number.cmp(&stored) != order.reverse())
}

/// Persistent storage. A value that cannot be written should still be readable until the program
/// exits.
pub trait Store {
    /// Returns the value of `name`.
    fn get(&self, name: &str) -> Option<String>;

    /// Sets the value of `name`, or removes it if `value` is `None`.
    fn set(&mut self, name: &str, value: Option<&str>);

    /// Stores `number` if it compares to the stored value as `order` or equal, and returns whether
    /// it did. The read and the write must be atomic with respect to other processes.
    fn set_if_better(&mut self, name: &str, number: u32, order: Ordering) -> bool {
        let is_better = is_at_least_as_good(number, self.get(name).as_deref(), order);
        if is_better {
            self.set(name, Some(&number.to_string()));
        }
        is_better
    }

    /// Describes where `name` is stored, as the subject of an error message.
    fn describe_location(&self, name: &str) -> String {
        format!("The stored value {name}")
    }

    /// Returns the value of `name`, if it is an unsigned integer.
    fn get_number(&self, name: &str) -> Option<u64> {
        self.get(name)?.parse().ok()
    }

    /// Returns the next unreported error, as a short sentence for the player.
    fn take_error(&mut self) -> Option<String> {
        None
    }

    /// Called once for each run that was played, when it ends or is abandoned.
    fn save_replay(&mut self, _session: &Session) {}
}

/// An in-memory store.
impl Store for BTreeMap<String, String> {
    fn get(&self, name: &str) -> Option<String> {
        Self::get(self, name).cloned()
    }

    fn set(&mut self, name: &str, value: Option<&str>) {
        match value {
            Some(value) => self.insert(name.into(), value.into()),
            None => self.remove(name),
        };
    }
}
