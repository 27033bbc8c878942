//! End-to-end tests on a pseudo-terminal, of failures that other terminal programs have had.
#![cfg(unix)]

mod echo_game;
mod emulator;
mod graphics;
mod harness;
mod input;
mod maze_lab;
mod output;
mod restore;
