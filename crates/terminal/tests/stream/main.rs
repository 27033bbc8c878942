//! The output stream of real play: decoded by an independent emulator, and paced on a link.
//!
//! Run with `--nocapture` to see the measurements.

mod cell_encoder;
mod decoder;
mod demo;
mod graphics;
mod pacing;
