//! Integrates the ball's motion, and resolves its collisions with solid tiles.

use raycade_engine::{IVec2, STEP_SECONDS, Vec2, cell_of, ivec2, vec2};

pub const RADIUS: f32 = 0.5;
const GRAVITY: f32 = 22.0;
const MAX_FALL_SPEED: f32 = 14.0;
const MAX_ROLL_SPEED: f32 = 6.0;
const GROUND_ACCELERATION: f32 = 18.0;
pub const AIR_ACCELERATION: f32 = GROUND_ACCELERATION * 0.4;
/// Deceleration on the ground with no roll input.
pub const FRICTION: f32 = 12.0;
const RESTITUTION: f32 = 0.35;
pub const BOUNCE_HEIGHT: f32 = 3.0;
/// The ball comes to rest instead of rebounding slower than this.
const MIN_REBOUND_SPEED: f32 = 1.0;
/// A contact is ground if the upward component of its normal exceeds this.
const MIN_GROUND_NORMAL: f32 = 0.6;

/// The controls of the ball for one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct BallInput {
    /// -1 for left, 1 for right, or 0.
    pub roll: i32,
    pub bounce: bool,
}

/// The ground contact of one tick, for sound and animation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contact {
    /// The downward speed at landing, or 0 if the ball did not touch the ground.
    pub impact_speed: f32,
    pub has_bounced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    /// The position of the centre.
    pub position: Vec2,
    pub velocity: Vec2,
    pub is_grounded: bool,
}

impl Ball {
    /// Advances by one tick.
    pub fn step(&mut self, input: BallInput, is_solid: &impl Fn(IVec2) -> bool) -> Contact {
        let mut contact = Contact::default();
        if input.bounce && self.is_grounded {
            self.start_bounce(&mut contact);
        }
        let initial = self.velocity;
        let (target_speed, rate) = match (input.roll, self.is_grounded) {
            (0, true) => (0.0, FRICTION),
            (0, false) => (initial.x, 0.0),
            (roll, true) => (roll as f32 * MAX_ROLL_SPEED, GROUND_ACCELERATION),
            (roll, false) => (roll as f32 * MAX_ROLL_SPEED, AIR_ACCELERATION),
        };
        let max_change = rate * STEP_SECONDS;
        let fall_speed = (initial.y + GRAVITY * STEP_SECONDS).min(MAX_FALL_SPEED);
        self.velocity.x = target_speed.clamp(initial.x - max_change, initial.x + max_change);
        self.velocity.y = fall_speed;

        // Trapezoidal integration is exact under constant acceleration.
        let displacement = (initial + self.velocity) * (STEP_SECONDS / 2.0);
        self.is_grounded = false;
        self.position.x += displacement.x;
        self.resolve_collisions(is_solid);
        self.position.y += displacement.y;
        self.resolve_collisions(is_solid);

        if self.is_grounded {
            contact.impact_speed = fall_speed;
            if input.bounce {
                self.start_bounce(&mut contact);
            } else if fall_speed * RESTITUTION >= MIN_REBOUND_SPEED {
                (self.velocity.y, self.is_grounded) = (-fall_speed * RESTITUTION, false);
            }
        }
        contact
    }

    /// The cell that contains the centre.
    pub fn cell(&self) -> IVec2 {
        cell_of(self.position)
    }

    pub fn overlaps_box(&self, min: Vec2, max: Vec2) -> bool {
        self.position.distance_squared(self.position.clamp(min, max)) < RADIUS * RADIUS
    }

    /// The 2 by 2 cells that the ball's bounding box can overlap.
    pub fn get_nearby_cells(&self) -> [IVec2; 4] {
        let first = cell_of(self.position - RADIUS);
        [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)].map(|offset| first + offset)
    }

    fn start_bounce(&mut self, contact: &mut Contact) {
        (self.velocity.y, self.is_grounded) = (-libm::sqrtf(2.0 * GRAVITY * BOUNCE_HEIGHT), false);
        contact.has_bounced = true;
    }

    /// Pushes the ball out of solid tiles, after a move along one axis.
    fn resolve_collisions(&mut self, is_solid: &impl Fn(IVec2) -> bool) {
        for cell in self.get_nearby_cells() {
            let corner = cell.as_vec2();
            if !is_solid(cell) || !self.overlaps_box(corner, corner + 1.0) {
                continue;
            }
            let nearest = self.position.clamp(corner, corner + 1.0);
            let side = self.cell() - cell;
            // A corner shared with a solid neighbour is an internal seam, which must not collide.
            let is_corner = side.x != 0 && side.y != 0;
            if is_corner && (is_solid(cell + side * IVec2::X) || is_solid(cell + side * IVec2::Y)) {
                continue;
            }
            let offset = self.position - nearest;
            let normal = if is_corner { offset.normalize_or_zero() } else { side.as_vec2() };
            self.position = nearest + normal * RADIUS;
            self.is_grounded |= normal.y < -MIN_GROUND_NORMAL && self.velocity.y >= 0.0;
            let tangential = self.velocity - normal * self.velocity.dot(normal).min(0.0);
            // Sliding over a corner must not convert horizontal speed into upward speed.
            let min_velocity = vec2(-MAX_ROLL_SPEED, self.velocity.y.min(0.0));
            self.velocity = tangential.clamp(min_velocity, vec2(MAX_ROLL_SPEED, MAX_FALL_SPEED));
        }
    }
}
