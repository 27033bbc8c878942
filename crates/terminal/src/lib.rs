//! The terminal back end.
//!
//! [`play`] runs the event loop. Input goes from `tty` through `input` to the runtime. Frames go
//! from the runtime through `display`, where a [`Pacer`] decides which to send, and a
//! [`CellEncoder`] or a `GraphicsEncoder` turns them into bytes. The cell encoder and the pacer do
//! no I/O, so they also build for wasm.
#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

mod ansi;
mod cell_encoder;
mod checks;
mod pacing;
mod palette;

pub use ansi::ColourMode;
pub use cell_encoder::{CellEncoder, GLYPH_SIZE, Tolerance, create_frame};
pub use checks::CHECKS;
pub use pacing::{FrameAction, Pacer, PacingLimits};

cfg_select! {
    target_family = "wasm" => {}
    _ => {
        mod capabilities;
        mod display;
        mod event_loop;
        mod graphics;
        mod input;
        mod settings;
        mod terminal;
        mod tty;

        pub use event_loop::{Options, play};
        pub use graphics::{GraphicsEncoder, GraphicsMode, Protocol, Quantiser};
        pub use input::KeyReleaseEmulator;
        pub use pacing::link;
        pub use settings::SETTINGS;
    }
}
