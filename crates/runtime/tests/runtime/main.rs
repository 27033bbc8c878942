//! Integration tests that drive the runtime through its public interface, with real games.

mod assists;
mod audio;
mod confirmation;
mod flash_limit;
mod gamepad;
mod harness;
mod input;
mod locations;
mod menus;
mod progress;
mod replays;
mod scripts;
mod storage;
