//! Converts input into the player's position and view direction.

use raycade_engine::{Checksum, Field, Input, Moment, STEP_SECONDS, Setting, Vec2, vec2};
use raycade_raycast::Camera;

use super::heading::{Bearing, DEGREE, Heading};
use super::input::{LOOK, SPRINT, STRAFE, TURN, WALK};

/// In cells per second.
const WALK_SPEED: f32 = 3.2;
const SPRINT_SPEED: f32 = 5.0;
/// The collision radius of the player and of enemies, in cells.
pub const BODY_RADIUS: f32 = 0.24;
/// The renderer shears the view instead of rotating it, which distorts at larger angles.
const MAX_PITCH: i32 = 25 * DEGREE;

/// A position and view direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In cells from the map's top left corner.
    pub position: Vec2,
    /// The horizontal view direction.
    pub heading: Heading,
    /// The angle above the horizon, in hundredths of a degree.
    pub pitch: i32,
}

impl Pose {
    /// Returns the rotation that would face `point`.
    pub fn get_bearing_to(&self, point: Vec2) -> Bearing {
        self.heading.get_bearing_to(Heading::from_vector(point - self.position))
    }

    /// Returns the distance to `point`, rounded to whole cells.
    pub fn get_rounded_distance(&self, point: Vec2) -> i32 {
        (self.position.distance(point) + 0.5) as i32
    }

    /// Transforms `point` to local space: x is forward and y is to the right.
    pub fn to_local(&self, point: Vec2) -> Vec2 {
        let (facing, offset) = (self.heading.direction(), point - self.position);
        vec2(facing.dot(offset), facing.perp_dot(offset))
    }

    /// Sets the walk and strafe axes of `input` to move along `direction`, in map space, without
    /// turning. A length of 1 is full speed.
    pub fn set_move_input(&self, direction: Vec2, input: &mut Input) {
        let amounts = self.to_local(self.position + direction) * f32::from(WALK.limit);
        input.push(&WALK, amounts.x as i32 - input.amount(&WALK));
        input.push(&STRAFE, amounts.y as i32 - input.amount(&STRAFE));
    }
}

/// The player's pose in the last two ticks, for interpolation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerController {
    pose: Pose,
    previous: Pose,
}

impl PlayerController {
    /// Creates a stationary controller with a pitch of 0.
    pub(crate) const fn new(position: Vec2, heading: Heading) -> Self {
        let pose = Pose { position, heading, pitch: 0 };
        Self { pose, previous: pose }
    }

    pub(crate) const fn pose(&self) -> &Pose {
        &self.pose
    }

    /// Turns, then moves. `resolve_motion(from, motion)` returns the position after collisions.
    pub(crate) fn step(&mut self, input: &Input, resolve_motion: &dyn Fn(Vec2, Vec2) -> Vec2) {
        self.previous = self.pose;
        let pose = &mut self.pose;
        pose.heading = pose.heading.rotated_by(input.amount(&TURN));
        pose.pitch = (pose.pitch + input.amount(&LOOK)).clamp(-MAX_PITCH, MAX_PITCH);

        let motion = self.get_requested_motion(input);
        if motion != Vec2::ZERO {
            self.pose.position = resolve_motion(self.pose.position, motion);
        }
    }

    /// Returns the displacement that `input` requests in one tick, before collisions.
    pub fn get_requested_motion(&self, input: &Input) -> Vec2 {
        let axes = vec2(input.amount(&WALK) as f32, input.amount(&STRAFE) as f32);
        let local = axes / WALK.limit as f32;
        let speed = if input.is_held(SPRINT) { SPRINT_SPEED } else { WALK_SPEED };
        let direction = self.pose.heading.direction().rotate(local);
        direction * (speed / local.length().max(1.0)) * STEP_SECONDS
    }

    /// The displacement in the last tick.
    pub fn last_motion(&self) -> Vec2 {
        self.pose.position - self.previous.position
    }

    /// Interpolates from the previous pose (`blend` = 0) to the current one (`blend` = 1).
    pub fn interpolate_pose(&self, blend: f32) -> Pose {
        let (from, to) = (self.previous, self.pose);
        let scale = |angle: i32| (angle as f32 * blend) as i32;
        Pose {
            position: from.position.lerp(to.position, blend),
            heading: from.heading.rotated_by(scale(from.heading.get_bearing_to(to.heading).0)),
            pitch: from.pitch + scale(to.pitch - from.pitch),
        }
    }

    /// Builds the camera for the interpolated pose at `moment`.
    pub fn build_camera(&self, moment: &Moment<'_>, field_of_view: &Setting) -> Camera {
        let pose = self.interpolate_pose(moment.blend);
        let up = Heading::default().rotated_by(pose.pitch).direction();
        Camera {
            tilt: up.y / up.x,
            field_of_view: moment.settings.get(field_of_view) as f32,
            ..Camera::new(pose.position, pose.heading.direction())
        }
    }

    /// Emits the `x`, `y` and `heading` fields of a state line.
    pub fn report_pose(&self, emit_field: &mut dyn FnMut(&'static str, Field)) {
        emit_field("x", Field::Measure(self.pose.position.x));
        emit_field("y", Field::Measure(self.pose.position.y));
        emit_field("heading", Field::Measure(self.pose.heading.degrees()));
    }

    pub(crate) fn update_checksum(&self, sum: &mut Checksum) {
        sum.add_point(self.pose.position);
        sum.add(self.pose.heading.hundredths() as u64);
        sum.add(self.pose.pitch as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measure_speed(walk: i32, strafe: i32, is_sprinting: bool) -> f32 {
        let mut controller = PlayerController::new(Vec2::ZERO, Heading::default().rotated_by(1234));
        let mut input = Input { buttons: u16::from(is_sprinting) << SPRINT.0, ..Input::default() };
        input.push(&WALK, walk);
        input.push(&STRAFE, strafe);
        for _ in 0..raycade_engine::STEPS_PER_SECOND {
            controller.step(&input, &|from, motion| from + motion);
        }
        controller.pose.position.length()
    }

    #[test]
    fn the_speed_is_the_same_in_every_direction() {
        for (walk, strafe) in [(100, 0), (-100, 0), (0, 100), (100, -100)] {
            assert!((measure_speed(walk, strafe, false) - 3.2).abs() < 1e-3);
            assert!((measure_speed(walk, strafe, true) - 5.0).abs() < 1e-3);
        }
        assert!((measure_speed(50, 0, false) - 1.6).abs() < 1e-3);
    }

    #[test]
    fn a_turn_through_east_interpolates_along_the_shorter_arc() {
        let mut controller = PlayerController::new(Vec2::ZERO, Heading::default().rotated_by(-100));
        let mut input = Input::default();
        input.push(&TURN, 400);
        controller.step(&input, &|from, motion| from + motion);
        assert_eq!(controller.interpolate_pose(0.5).heading.hundredths(), 100);
    }
}
