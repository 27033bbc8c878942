//! Grid traversal of one ray by digital differential analyser (DDA).

use raycade_engine::{IVec2, Vec2, cell_of};

/// What a cell contains, for [`cast_ray`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// Empty space.
    None,
    /// A wall that fills the cell.
    Solid,
    /// An axis-aligned box, by its minimum and maximum corners. Only the part in the cell counts.
    Box(Vec2, Vec2),
}

/// A ray's first intersection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The ray parameter: the hit point is `origin + ray * distance`.
    pub distance: f32,
    /// The cell that was hit.
    pub cell: IVec2,
    /// Whether the face's normal is along x (east or west) rather than y.
    pub is_x_face: bool,
}

/// Finds the first obstacle along `ray`, ignoring any that contains `origin`. `get_obstacle` must
/// eventually return one, or the traversal never ends.
#[inline]
pub fn cast_ray(origin: Vec2, ray: Vec2, mut get_obstacle: impl FnMut(IVec2) -> Obstacle) -> Hit {
    let mut cell = cell_of(origin);
    let is_negative = ray.cmplt(Vec2::ZERO);
    let step = IVec2::select(is_negative, IVec2::NEG_ONE, IVec2::ONE);
    // Kept finite, so that a ray along a grid line gives no NaN.
    let delta_distance = ray.abs().max(Vec2::splat(1e-20)).recip();
    let fraction = origin - cell.as_vec2();
    let mut side_distance = Vec2::select(is_negative, fraction, 1.0 - fraction) * delta_distance;
    let mut obstacle = get_obstacle(cell);
    loop {
        let distance = side_distance.x.min(side_distance.y);
        let is_x_face = side_distance.x < side_distance.y;
        if let Obstacle::Box(min, max) = obstacle {
            let inverse_ray = delta_distance * step.as_vec2();
            let (to_min, to_max) = ((min - origin) * inverse_ray, (max - origin) * inverse_ray);
            let (entry, exit) = (to_min.min(to_max), to_min.max(to_max));
            if (0.0..=exit.min_element().min(distance)).contains(&entry.max_element()) {
                return Hit { distance: entry.max_element(), cell, is_x_face: entry.x > entry.y };
            }
        }
        if is_x_face {
            cell.x += step.x;
            side_distance.x += delta_distance.x;
        } else {
            cell.y += step.y;
            side_distance.y += delta_distance.y;
        }
        obstacle = get_obstacle(cell);
        if matches!(obstacle, Obstacle::Solid) {
            return Hit { distance, cell, is_x_face };
        }
    }
}
