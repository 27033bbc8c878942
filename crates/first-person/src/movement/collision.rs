//! Collision of a circle with the grid.

use raycade_engine::{IVec2, Vec2, cell_of, ivec2};
use raycade_raycast::Obstacle;

/// The 3x3 neighbourhood, with edge neighbours before diagonal ones. Resolving edges first stops a
/// circle from catching on the seam between two cells of a flat wall.
const NEIGHBOURHOOD: [IVec2; 9] = [
    ivec2(0, 0),
    ivec2(1, 0),
    ivec2(-1, 0),
    ivec2(0, 1),
    ivec2(0, -1),
    ivec2(1, 1),
    ivec2(-1, 1),
    ivec2(1, -1),
    ivec2(-1, -1),
];

/// A substep is rejected if it leaves no more clearance than this fraction of the radius.
const MIN_CLEARANCE: f32 = 0.875;

/// Returns the point nearest to `point` that is at least `min_distance` from `obstacle`.
pub fn push_away(point: Vec2, obstacle: Vec2, min_distance: f32) -> Vec2 {
    let overlap = (min_distance - point.distance(obstacle)).max(0.0);
    point + (point - obstacle).normalize_or_zero() * overlap
}

/// Moves a circle by `motion`, sliding along obstacles, and returns its final position. `radius`
/// must be under half a cell.
pub fn move_and_slide(
    mut position: Vec2,
    motion: Vec2,
    radius: f32,
    get_obstacle: &dyn Fn(IVec2) -> Obstacle,
) -> Vec2 {
    // Each substep is shorter than `radius`, so the centre never enters a wall.
    let substep_count = (motion.length() / radius) as u32 + 1;
    for _ in 0..substep_count {
        let mut next = position + motion / substep_count as f32;
        let cell = cell_of(next);
        let boxes = NEIGHBOURHOOD
            .iter()
            .filter_map(|&offset| get_bounds(cell + offset, get_obstacle(cell + offset)));
        for (min, max) in boxes.clone() {
            next = push_away(next, next.clamp(min, max), radius);
        }
        // In a gap that is too narrow, one side pushes the circle into the other.
        let get_clearance = |(min, max): (Vec2, Vec2)| next.distance(next.clamp(min, max));
        if boxes.map(get_clearance).all(|clearance| clearance > radius * MIN_CLEARANCE) {
            position = next;
        }
    }
    position
}

/// Whether the circle at `position` overlaps `cell`.
pub fn overlaps_cell(position: Vec2, radius: f32, cell: IVec2) -> bool {
    position.distance(position.clamp(cell.as_vec2(), cell.as_vec2() + 1.0)) < radius
}

fn get_bounds(cell: IVec2, obstacle: Obstacle) -> Option<(Vec2, Vec2)> {
    match obstacle {
        Obstacle::None => None,
        Obstacle::Solid => Some((cell.as_vec2(), cell.as_vec2() + 1.0)),
        Obstacle::Box(min, max) => Some((min, max)),
    }
}

#[cfg(test)]
mod tests {
    use raycade_engine::{Grid, Rng, Size, direction_of, vec2};

    use super::*;

    #[test]
    fn a_wall_cancels_only_the_motion_along_its_normal() {
        let north_wall = |cell: IVec2| if cell.y < 0 { Obstacle::Solid } else { Obstacle::None };
        let end = move_and_slide(vec2(0.5, 0.5), vec2(7.0, -7.0), 0.25, &north_wall);
        assert!(end.abs_diff_eq(vec2(7.5, 0.25), 1e-3), "{end}");
    }

    #[test]
    fn each_corner_of_a_block_keeps_a_circle_at_its_radius() {
        let block = |cell| if cell == IVec2::ZERO { Obstacle::Solid } else { Obstacle::None };
        for direction in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            let end = move_and_slide(direction + 0.5, direction * -0.45, 0.25, &block);
            assert!((end.distance(direction * 0.5 + 0.5) - 0.25).abs() < 1e-3, "{direction}");
        }
    }

    #[test]
    fn a_gap_that_would_squeeze_the_circle_by_an_eighth_stops_it() {
        let is_passable = |gap: f32| {
            let get_obstacle = |cell: IVec2| match (cell.x, cell.y) {
                (x, 0) => Obstacle::Box(vec2(x as f32, gap), vec2(x as f32 + 1.0, 1.0)),
                _ => Obstacle::Solid,
            };
            move_and_slide(vec2(0.5, 0.25), vec2(4.0, 0.0), 0.25, &get_obstacle).x > 3.0
        };
        assert_eq!([0.51, 0.469, 0.46875].map(is_passable), [true, true, false]);
    }

    #[test]
    fn a_circle_overlaps_a_cell_that_is_nearer_than_its_radius() {
        let cell = ivec2(3, 2);
        let near = [vec2(2.76, 2.5), vec2(3.5, 3.24), vec2(4.17, 1.83)];
        let far = [vec2(2.75, 2.5), vec2(3.5, 3.25), vec2(4.18, 1.82)];
        assert_eq!(
            [near, far].map(|points| points.map(|position| overlaps_cell(position, 0.25, cell))),
            [[true; 3], [false; 3]]
        );
    }

    #[test]
    fn a_hundred_seconds_of_travel_in_any_direction_stays_inside_one_cell_of_wall() {
        let ring = |cell: IVec2| {
            if cell.abs().max_element() == 2 { Obstacle::Solid } else { Obstacle::None }
        };
        for sixteenth in 0..16 {
            for seconds in [0.1, 1.0, 100.0] {
                let motion = direction_of(22.5 * sixteenth as f32) * 5.0 * seconds;
                let end = move_and_slide(vec2(0.5, 0.5), motion, 0.24, &ring);
                let extent = (end - 0.5).abs().max_element();
                assert!(extent < 1.261 && (seconds < 1.0 || extent > 1.259), "{sixteenth}: {end}");
            }
        }
    }

    #[test]
    fn no_speed_ends_inside_a_wall_or_beyond_one() {
        let mut rng = Rng::new(1, 0);
        // Row 6 separates the top half from the bottom half.
        let walls = Grid::from_fn(Size::square(12), |position| {
            position.y == 6 || position.x > 1 && rng.next_bool(0.3)
        });
        let get_obstacle =
            |cell| if walls.get(cell) == Some(&false) { Obstacle::None } else { Obstacle::Solid };
        let mut position = vec2(0.5, 0.5);
        for index in 0..3000 {
            let speed = [0.05, 1.0, 40.0][index % 3];
            let motion = vec2(rng.next_between(-speed, speed), rng.next_between(-speed, speed));
            position = move_and_slide(position, motion, 0.25, &get_obstacle);
            let outline =
                NEIGHBOURHOOD.map(|offset| position + offset.as_vec2().normalize_or_zero() * 0.22);
            assert!(
                outline.iter().all(|&point| get_obstacle(cell_of(point)) == Obstacle::None),
                "{position}"
            );
            assert!(position.y < 6.0, "{position}");
        }
    }
}
