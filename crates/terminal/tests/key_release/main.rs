//! Real games, played through the emulation of key releases on a simulated clock.

mod harness;
mod latching;
mod movement;
mod shooters;
