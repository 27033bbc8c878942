//! Wraps the [`Store`], so that an invalid value is reported once and is never lost.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::store::Store;
use crate::session::SessionManager;

pub struct Persistence {
    store: Box<dyn Store>,
    /// The names whose invalid values have been reported.
    reported_names: Vec<String>,
    pending_errors: Vec<String>,
}

pub(super) fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

impl Persistence {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, reported_names: Vec::new(), pending_errors: Vec::new() }
    }

    /// Returns the next message about a storage failure or an invalid value.
    pub fn take_error(&mut self) -> Option<String> {
        self.store.take_error().or_else(|| self.pending_errors.pop())
    }

    /// Saves the replay of the active session, unless it has been saved or is empty.
    pub fn save_replay(&mut self, sessions: &mut SessionManager) {
        if let Some(session) = sessions.get_unsaved() {
            self.store.save_replay(session);
            sessions.mark_saved();
        }
    }

    pub(super) fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// Overwrites `name`. An old value that fails `is_valid` is first copied to `NAME.damaged`.
    pub(super) fn set(&mut self, name: &str, value: Option<&str>, is_valid: &dyn Fn(&str) -> bool) {
        self.back_up_if_invalid(name, is_valid);
        self.store.set(name, value);
    }

    /// Sets a value of which only the presence matters.
    pub(super) fn set_flag(&mut self, name: &str) {
        self.store.set(name, Some("1"));
    }

    /// Like [`Store::set_if_better`], with the backup of [`set`](Self::set).
    pub(super) fn set_if_better(&mut self, name: &str, number: u32, order: Ordering) -> bool {
        self.back_up_if_invalid(name, &is_number);
        self.store.set_if_better(name, number, order)
    }

    /// Queues an error about `name`, unless there has been one.
    pub(super) fn report_invalid(&mut self, name: &str, expected: &str) {
        if !self.reported_names.iter().any(|reported| reported == name) {
            self.reported_names.push(name.into());
            let location = self.store.describe_location(name);
            self.pending_errors.push(format!("{location} is not used: expected {expected}."));
        }
    }

    fn back_up_if_invalid(&mut self, name: &str, is_valid: &dyn Fn(&str) -> bool) {
        if let Some(text) = self.store.get(name).filter(|text| !is_valid(text)) {
            self.store.set(&format!("{name}.damaged"), Some(&text));
        }
    }
}
