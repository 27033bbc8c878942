//! A feedback controller that moves the ball from rest to rest. It does not read the map.

use raycade_engine::{STEPS_PER_SECOND, centre_of};

use crate::physics::ball::{AIR_ACCELERATION, Ball, BallInput, FRICTION};

/// The distance in which the ball reaches full speed.
const RUN_UP_TILES: f32 = 1.0;
/// The longest hop, in tiles.
pub const MAX_HOP: u32 = 4;
/// The longest jump, in tiles. On level ground a jump covers 7, and only a fall extends it.
pub const MAX_JUMP: u32 = 10;
/// The longest chain, in bounces.
pub const MAX_CHAIN: u32 = 6;
/// The target distance of a chain's last bounce: a full-speed bounce plus the stopping distance.
const LAST_BOUNCE_TILES: f32 = 7.0;
/// An upward speed, in tiles per second, that a bounce exceeds and a passive rebound does not.
const MIN_BOUNCE_SPEED: f32 = 8.0;
/// The allowed distance from the centre of the target column, in tiles.
const POSITION_TOLERANCE: f32 = 0.06;
/// A move ends once the ball has been at rest for longer than this.
const REST_TICKS: u32 = 12;
const TIMEOUT_TICKS: u32 = 30 * STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum MoveKind {
    Roll,
    /// A bounce from rest.
    Hop,
    /// A run-up and a bounce.
    Jump,
    /// A run-up and consecutive bounces at full speed.
    Chain,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub kind: MoveKind,
    /// Tiles, or bounces for a chain. Negative to the left.
    pub amount: i32,
}

#[derive(Debug, Default)]
pub struct MoveController {
    start_x: f32,
    target_x: f32,
    /// The distance to roll before the first bounce. `None` if no such bounce is pending.
    run_up: Option<f32>,
    /// The remaining bounces of a chain, negative to the left.
    bounces_left: i32,
    was_launched: bool,
    ticks: u32,
    rest_ticks: u32,
}

impl MoveController {
    pub fn new(ball: &Ball, Move { kind, amount }: Move) -> Self {
        let run_up = match kind {
            MoveKind::Roll => None,
            MoveKind::Hop => Some(0.0),
            MoveKind::Jump | MoveKind::Chain => Some(RUN_UP_TILES),
        };
        let bounces_left = if kind == MoveKind::Chain { amount } else { 0 };
        let target_x = centre_of(ball.cell()).x + amount as f32;
        Self { start_x: ball.position.x, target_x, run_up, bounces_left, ..Self::default() }
    }

    /// The input for the next tick, or `None` when the move has ended.
    pub fn next_input(&mut self, ball: &Ball) -> Option<BallInput> {
        self.count_bounce(ball);
        let (remaining, speed) = (self.target_x - ball.position.x, ball.velocity.x);
        let is_at_rest = ball.is_grounded && speed.abs() < 1e-3;
        self.ticks += 1;
        self.rest_ticks = if is_at_rest { self.rest_ticks + 1 } else { 0 };
        let travelled = (ball.position.x - self.start_x).abs();
        let bounce = self.run_up.take_if(|run_up| travelled >= *run_up).is_some();
        if self.ticks > TIMEOUT_TICKS || self.rest_ticks > REST_TICKS {
            return None;
        }
        if self.bounces_left != 0 {
            let roll = self.bounces_left.signum();
            return Some(BallInput { roll, bounce: self.run_up.is_none() });
        }
        // While rising, assume the stronger ground braking, so that the ball keeps its speed.
        let is_rising = ball.velocity.y < 0.0 && remaining.abs() > 1.0;
        let braking = if ball.is_grounded || is_rising { FRICTION } else { AIR_ACCELERATION };
        let overshoot = speed * speed.abs() / (2.0 * braking) - remaining;
        let towards = |offset: f32| if offset < 0.0 { -1 } else { 1 };
        let roll = match ball.is_grounded {
            _ if self.run_up.is_some() => towards(remaining),
            true if overshoot.abs() < POSITION_TOLERANCE => 0,
            false if remaining.abs() < POSITION_TOLERANCE && speed.abs() < 0.1 => 0,
            _ => towards(-overshoot),
        };
        Some(BallInput { roll, bounce })
    }

    /// If `ball` has just started a bounce of a chain, counts it and moves the target.
    fn count_bounce(&mut self, ball: &Ball) {
        let is_launched = ball.velocity.y < -MIN_BOUNCE_SPEED;
        if is_launched && !self.was_launched && self.bounces_left != 0 {
            let direction = self.bounces_left.signum();
            self.target_x = centre_of(ball.cell()).x + direction as f32 * LAST_BOUNCE_TILES;
            self.bounces_left -= direction;
        }
        self.was_launched = is_launched;
    }
}
