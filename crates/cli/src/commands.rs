//! One module for each command. A `run` function returns `Ok(false)` for a negative result.

pub mod bench;
pub mod check;
pub mod maze;
pub mod new;
pub mod play;
pub mod replay;
pub mod selftest;
