//! Fixed-point angles in hundredths of a degree, so that rotations add up exactly.

use alloc::format;
use alloc::string::String;
use core::fmt;

use raycade_engine::{IVec2, Vec2, WAYS, angle_of, direction_of};

/// One degree, in hundredths.
pub const DEGREE: i32 = 100;
const FULL_TURN: i32 = 360 * DEGREE;
const COMPASS_POINTS: [&str; 8] =
    ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/// An absolute direction, increasing clockwise: 0 is east and 90 degrees is south.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Heading(i32);

/// An angle relative to a [`Heading`], in `-18_000..18_000`. Positive is to the right.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Bearing(pub i32);

impl Heading {
    /// The heading of `vector`, rounded to the nearest hundredth of a degree.
    pub fn from_vector(vector: Vec2) -> Self {
        let angle = angle_of(vector) * DEGREE as f32;
        Self(0).rotated_by((angle + 0.5f32.copysign(angle)) as i32)
    }

    /// The heading of a grid offset.
    pub fn from_offset(offset: IVec2) -> Self {
        Self::from_vector(offset.as_vec2())
    }

    /// The heading after a clockwise rotation by `angle`.
    pub const fn rotated_by(self, angle: i32) -> Self {
        Self((self.0 + angle).rem_euclid(FULL_TURN))
    }

    /// The shorter rotation from `self` to `other`.
    pub const fn get_bearing_to(self, other: Self) -> Bearing {
        Bearing((other.0 - self.0 + FULL_TURN / 2).rem_euclid(FULL_TURN) - FULL_TURN / 2)
    }

    /// The angle in hundredths of a degree, in `0..36_000`.
    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// The angle in degrees, in `0.0..360.0`.
    pub fn degrees(self) -> f32 {
        self.0 as f32 / DEGREE as f32
    }

    /// The unit vector. Exact along the axes.
    pub fn direction(self) -> Vec2 {
        direction_of(self.degrees())
    }

    /// The grid offset of the nearest cardinal direction.
    pub const fn to_cardinal(self) -> IVec2 {
        WAYS[(self.rotated_by(FULL_TURN / 8).0 / (FULL_TURN / 4)) as usize]
    }

    /// The name of the nearest of 8 compass points, such as "north-east".
    pub const fn get_compass_point(self) -> &'static str {
        COMPASS_POINTS[(self.rotated_by(FULL_TURN / 16).0 / (FULL_TURN / 8)) as usize]
    }

    /// The name of the nearest of 16 compass points, such as "north-north-east".
    pub fn get_fine_compass_point(self) -> String {
        let sixteenth = (self.rotated_by(FULL_TURN / 32).0 / (FULL_TURN / 16)) as usize;
        // An even index in `COMPASS_POINTS` is a cardinal direction, which is named first.
        let (before, after) = (sixteenth / 2, sixteenth.div_ceil(2) % 8);
        let indices = if before % 2 == 0 { [before, after] } else { [after, before] };
        let [first, second] = indices.map(|index| COMPASS_POINTS[index]);
        if first == second { first.into() } else { format!("{first}-{second}") }
    }
}

impl fmt::Display for Bearing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.0 < 0 { "left" } else { "right" };
        match (self.0.abs() + DEGREE / 2) / DEGREE {
            0..=2 => f.write_str("straight ahead"),
            178.. => f.write_str("behind you"),
            degrees => write!(f, "{degrees} degrees to the {side}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn a_heading_round_trips_through_a_vector() {
        for heading in (0..FULL_TURN).step_by(37).map(Heading) {
            assert_eq!(Heading::from_vector(heading.direction()), heading);
        }
        assert_eq!(Heading(90 * DEGREE).direction(), Vec2::Y);
    }

    #[test]
    fn a_bearing_is_the_shorter_rotation() {
        let (from, to) = (Heading(10 * DEGREE), Heading(315 * DEGREE));
        assert_eq!(from.get_bearing_to(to).to_string(), "55 degrees to the left");
        assert_eq!((from.get_compass_point(), to.get_compass_point()), ("east", "north-east"));
        let fine_points =
            [0, 22, 45, 292, 337].map(|degrees| Heading(degrees * DEGREE).get_fine_compass_point());
        assert_eq!(
            fine_points,
            ["east", "east-south-east", "south-east", "north-north-east", "east-north-east"]
        );
    }
}
