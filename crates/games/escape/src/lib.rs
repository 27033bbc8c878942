//! Escape: find the green gate in the outer wall of a generated maze, and walk through it.
#![no_std]

extern crate alloc;

mod art;
mod checks;
mod decor;
mod game;
mod generator;
mod spec;
mod view;

pub use game::Escape;
