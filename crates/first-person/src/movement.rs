//! Angles, input axes, collision, and the player's motion.

pub mod collision;
mod controller;
mod heading;
pub mod input;

pub use controller::{BODY_RADIUS, PlayerController, Pose};
pub use heading::{Bearing, DEGREE, Heading};
