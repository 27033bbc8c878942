//! Settings and records in the page's `localStorage`.

use alloc::format;
use alloc::string::String;

use raycade_runtime::{STORE_VERSION, Store};

use crate::protocol::{StorageRequest, StorageResponse};

/// Performs a request on the page's `localStorage`.
pub type StorageHandler = fn(&StorageRequest) -> StorageResponse;

/// Stores one entry per name. Keys include the store version, so versions cannot overwrite each
/// other's data.
#[derive(Debug)]
pub struct LocalStorage {
    handler: StorageHandler,
    has_failed: bool,
    has_warned: bool,
}

impl LocalStorage {
    pub const fn new(handler: StorageHandler) -> Self {
        Self { handler, has_failed: false, has_warned: false }
    }
}

fn format_key(name: &str) -> String {
    format!("raycade.{STORE_VERSION}.{name}")
}

impl Store for LocalStorage {
    fn get(&self, name: &str) -> Option<String> {
        (self.handler)(&StorageRequest::Read { key: format_key(name) }).value
    }

    fn set(&mut self, name: &str, value: Option<&str>) {
        let request = StorageRequest::Write { key: format_key(name), value: value.map(Into::into) };
        self.has_failed |= (self.handler)(&request).has_failed;
    }

    fn take_error(&mut self) -> Option<String> {
        let is_new = self.has_failed && !self.has_warned;
        self.has_warned = self.has_failed;
        is_new.then(|| "This browser will not keep settings or records.".into())
    }
}
