//! End-to-end tests of the `raycade` binary.

mod commands;
#[cfg(all(target_os = "linux", feature = "sound", feature = "window"))]
mod desktop;
mod files;
mod games;
mod harness;
mod options;
mod play;
