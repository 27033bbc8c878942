//! Operating system services: atomic writes, signals, locks, entropy and the date.

pub mod atomic_write;
pub mod signals;

use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// Locks `mutex` even if it is poisoned, so that clean-up still runs after a panic.
pub fn lock_mutex<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns a random number. The standard library seeds `RandomState` from the operating system.
pub fn get_entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// Returns the UTC date as a number, such as 20270104.
pub fn get_daily_seed() -> Option<u64> {
    let timestamp = humantime::format_rfc3339(SystemTime::now()).to_string();
    timestamp.split_once('T')?.0.replace('-', "").parse().ok()
}
