//! Procedural textures and sprites.

pub mod dungeon;
pub mod figure;
