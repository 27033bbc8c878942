//! Bounce: a red ball collects every hoop, and then rolls through the door.
//!
//! Each module imports only from those after it: `game`, `spec`, `view`, `accessibility`,
//! `reachability`, `autopilot`, `rules`, `input`, `physics`.
#![no_std]

extern crate alloc;

mod accessibility;
mod autopilot;
mod game;
mod input;
mod physics;
mod reachability;
mod rules;
mod spec;
mod view;

pub use rules::Bounce;
