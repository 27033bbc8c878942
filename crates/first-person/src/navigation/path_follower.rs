//! Path follower: cuts corners, and aims the camera at a look-ahead point.

use raycade_engine::{DistanceField, IVec2, Input, Vec2};

use super::lattice::Lattice;
use crate::Pose;
use crate::input::{LOOK, SPRINT, STRAFE, TURN, WALK};
use crate::movement::DEGREE;

/// Distances along the path to the movement target and the camera target, in cells.
const MOVE_LOOKAHEAD: f32 = 0.55;
const AIM_LOOKAHEAD: f32 = 1.7;
/// Sprints if the point this many cells along the path is within `MAX_SPRINT_BEARING`.
const SPRINT_LOOKAHEAD: f32 = 3.0;
const MAX_SPRINT_BEARING: i32 = 8 * DEGREE;
/// Per tick: 240 degrees a second.
const MAX_TURN_RATE: i32 = 2 * DEGREE;
/// In hundredths of a degree per tick squared.
const MAX_TURN_ACCELERATION: i32 = 14;
/// Each tick turns by the remaining angle divided by this.
const TURN_DIVISOR: i32 = 14;

/// Converts targets and paths into smooth movement input.
#[derive(Clone, Debug, Default)]
pub struct PathFollower {
    turn_rate: i32,
}

impl PathFollower {
    /// Returns input that turns `pose` towards `point` and levels its pitch.
    pub fn turn_towards(&mut self, pose: &Pose, point: Vec2) -> Input {
        let target_rate =
            (pose.get_bearing_to(point).0 / TURN_DIVISOR).clamp(-MAX_TURN_RATE, MAX_TURN_RATE);
        self.turn_rate +=
            (target_rate - self.turn_rate).clamp(-MAX_TURN_ACCELERATION, MAX_TURN_ACCELERATION);
        let mut input = Input::default();
        input.push(&TURN, self.turn_rate);
        input.push(&LOOK, -pose.pitch / TURN_DIVISOR);
        input
    }

    /// Returns input that moves `pose` from `start_node` towards the nearest source of `distances`,
    /// a distance field over `lattice`.
    pub fn follow_path(
        &mut self,
        lattice: Lattice,
        pose: &Pose,
        start_node: IVec2,
        distances: &DistanceField,
    ) -> Input {
        // The path passes through the midpoints between nodes, which cuts corners but stays clear
        // of walls.
        let point_ahead = |mut distance: f32| {
            let (mut from, mut node) = (pose.position, start_node);
            while let Some(next) = distances.find_closer_neighbour(node) {
                let crossing = lattice.get_position(node).midpoint(lattice.get_position(next));
                if from.distance(crossing) > distance {
                    return from + (crossing - from).clamp_length_max(distance);
                }
                (distance, from, node) = (distance - from.distance(crossing), crossing, next);
            }
            from + (lattice.get_position(node) - from).clamp_length_max(distance)
        };
        let mut input = self.turn_towards(pose, point_ahead(AIM_LOOKAHEAD));

        let direction = (point_ahead(MOVE_LOOKAHEAD * lattice.get_spacing()) - pose.position)
            .normalize_or_zero();
        let facing = pose.heading.direction();
        // Full speed within 60 degrees of the heading, and zero beyond 120.
        let speed = (facing.dot(direction) + 0.5).clamp(0.0, 1.0) * WALK.limit as f32;

        input.push(&WALK, (facing.dot(direction) * speed) as i32);
        input.push(&STRAFE, (facing.perp_dot(direction) * speed) as i32);
        let is_straight =
            |distance| pose.get_bearing_to(point_ahead(distance)).0.abs() < MAX_SPRINT_BEARING;
        if is_straight(AIM_LOOKAHEAD) && is_straight(SPRINT_LOOKAHEAD) {
            input.press(SPRINT);
        }
        input
    }
}
