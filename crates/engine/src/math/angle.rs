//! Trigonometry from basic IEEE 754 operations, which give the same bits on every platform. Replays
//! depend on these exact results, so `libm` cannot replace them. Angles are in degrees, from the x
//! axis towards the y axis.

use glam::{Vec2, vec2};

/// Returns the unit vector at `degrees`, with an error below 1e-6. It is exact along an axis.
pub fn direction_of(degrees: f32) -> Vec2 {
    let quadrant = (degrees / 90.0 + 0.5f32.copysign(degrees)) as i32;
    let radians = (degrees - quadrant as f32 * 90.0).to_radians();
    // Taylor series in Horner form: term n is term n - 2 times -x² / (n (n - 1)).
    let series = |max_power: f32| {
        let terms = [max_power, max_power - 2.0, max_power - 4.0, max_power - 6.0];
        terms.iter().fold(1.0, |sum, n| 1.0 - sum * radians * radians / (n * (n - 1.0)))
    };
    (0..quadrant & 3).fold(vec2(series(8.0), radians * series(9.0)), |vector, _| vector.perp())
}

/// Returns the angle of `vector`, from -180 to 180, with an error below 0.001.
pub fn angle_of(vector: Vec2) -> f32 {
    // Adding a vector's length to x halves its angle. After three halvings, three terms of the
    // arctangent series are enough.
    let halve = |vector: Vec2| vec2(vector.x + vector.length(), vector.y);
    let reduced = halve(halve(halve(vec2(vector.x.abs(), vector.y))));
    let slope = if reduced.x > 0.0 { reduced.y / reduced.x } else { 0.0 };
    let square = slope * slope;
    let degrees = (8.0 * slope * (1.0 - square * (1.0 / 3.0 - square / 5.0))).to_degrees();
    if vector.x < 0.0 { 180f32.copysign(vector.y) - degrees } else { degrees }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_functions_match_libm_at_every_angle() {
        for degrees in (-1799..1800).map(|tenths| tenths as f32 / 10.0) {
            let exact = Vec2::from_angle(degrees.to_radians());
            assert!(direction_of(degrees).abs_diff_eq(exact, 1e-6), "{degrees}");
            assert!((angle_of(exact * 7.0) - degrees).abs() < 1e-3, "{degrees}");
        }
        assert_eq!([90.0, 540.0].map(direction_of), [Vec2::Y, Vec2::NEG_X]);
    }
}
