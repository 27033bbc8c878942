//! The ball's motion and collisions. Units are tiles and seconds, with y downward.

pub mod ball;
pub mod tile_map;
