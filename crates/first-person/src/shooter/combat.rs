//! The player's health and weapons, and the attacks of both sides.

pub mod explosion;
pub mod health;
pub mod hitscan;
pub mod projectiles;
pub mod weapons;
