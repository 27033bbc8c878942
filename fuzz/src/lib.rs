//! The properties under test, which the `readers` tests also check on seeded input.

#[path = "../../crates/raycade/tests/readers/properties.rs"]
mod properties;

pub use properties::{check_level, check_maze, check_replay};
