//! The audio backend for targets without miniaudio bindings.

use super::AudioBackend;

/// Never opens, so the game runs as it does with no sound device.
pub enum Unsupported {}

impl AudioBackend for Unsupported {
    fn open(_: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        None
    }

    fn set_running(&mut self, _: bool) {
        match *self {}
    }
}
