//! Camera smoothing and ball squash. They advance once a tick, but never affect the rules.

use raycade_engine::{Vec2, vec2};

use crate::physics::ball::{BOUNCE_HEIGHT, Ball};

/// A landing at or below this speed, in tiles per second, makes no sound and no squash.
pub const MIN_IMPACT_SPEED: f32 = 3.0;
/// The exponential smoothing factor of the camera, per tick. The squash decays twice as fast.
const SMOOTHING: f32 = 0.07;
const CAMERA_LAG_SECONDS: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Keyframe {
    pub ball: Vec2,
    /// x is the camera's lag behind the ball, and y the ground level that it frames.
    pub camera: Vec2,
    /// The speed of the last landing, decaying to 0.
    pub impact: f32,
}

/// The keyframes of the last two ticks, which the view interpolates.
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    pub previous: Keyframe,
    pub current: Keyframe,
    /// The y of the last landing, so that the camera does not follow each bounce.
    ground_y: f32,
}

impl Animation {
    pub const fn new(position: Vec2) -> Self {
        let keyframe = Keyframe { ball: position, camera: vec2(0.0, position.y), impact: 0.0 };
        Self { previous: keyframe, current: keyframe, ground_y: position.y }
    }

    /// Advances `current` by one tick. `impact_speed` is 0 unless `ball` touched the ground.
    pub fn update(&mut self, ball: &Ball, impact_speed: f32) {
        let max_height = if impact_speed > 0.0 { 0.0 } else { BOUNCE_HEIGHT };
        self.ground_y = self.ground_y.clamp(ball.position.y, ball.position.y + max_height);
        let target = vec2(ball.velocity.x * CAMERA_LAG_SECONDS, self.ground_y);
        let impact = if impact_speed > MIN_IMPACT_SPEED { impact_speed } else { 0.0 };
        self.current.ball = ball.position;
        self.current.camera = self.current.camera.lerp(target, SMOOTHING);
        self.current.impact = impact.max(self.current.impact * (1.0 - 2.0 * SMOOTHING));
    }
}
