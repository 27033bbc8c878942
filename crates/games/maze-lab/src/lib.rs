//! Maze Lab: animates the generation and solution of a maze, which can then be walked in 3D.
#![no_std]

extern crate alloc;

mod autopilot;
mod commands;
mod experiment;
mod game;
mod spec;
mod verbs;
mod view;

pub use game::MazeLab;
