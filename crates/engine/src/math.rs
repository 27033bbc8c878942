//! Geometry, grids and randomness that give the same bits on every platform.

mod angle;
mod checksum;
mod distance_field;
mod grid;
mod rng;

pub use self::{angle::*, checksum::*, distance_field::*, grid::*, rng::*};
use crate::Vec2;

/// [`Vec2::distance`] under the name that programs written for 0.1.0 call.
pub trait Measure {
    /// Returns the Euclidean distance to `other`.
    fn distance_to(self, other: Self) -> f32;
}

impl Measure for Vec2 {
    fn distance_to(self, other: Self) -> f32 {
        self.distance(other)
    }
}
