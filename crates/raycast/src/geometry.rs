//! The geometry stage, run once a frame: finds and projects the visible walls and sprites.

pub mod billboards;
pub mod columns;
mod faces;
