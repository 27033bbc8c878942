//! The player's health.

use alloc::format;

use raycade_engine::Urgency::{Plain, Progress};
use raycade_engine::{Cue, Difficulty, Flash, Vec2};

use crate::shooter::context::Context;
use crate::shooter::enemies::LONG_AGO_TICKS;
use crate::sounds;

pub const MAX_HEALTH: i32 = 100;
/// Health is announced when it falls to or past one of these.
const WARNING_THRESHOLDS: [i32; 3] = [10, 25, 50];
/// The percentage of an attack's damage that is taken, indexed by [`Difficulty`].
const DAMAGE_PERCENT: [i32; 3] = [50, 100, 200];

#[derive(Clone, Debug)]
pub struct Health {
    points: i32,
    damage_percent: i32,
    ticks_since_damage: u32,
    damage_source: Vec2,
}

impl Health {
    pub const fn new(difficulty: Difficulty) -> Self {
        Self {
            points: MAX_HEALTH,
            damage_percent: DAMAGE_PERCENT[difficulty as usize],
            ticks_since_damage: LONG_AGO_TICKS,
            damage_source: Vec2::ZERO,
        }
    }

    pub const fn points(&self) -> i32 {
        self.points
    }

    /// The ticks since the last damage, and the position that it came from.
    pub const fn last_damage(&self) -> (u32, Vec2) {
        (self.ticks_since_damage, self.damage_source)
    }

    pub const fn step(&mut self) {
        self.ticks_since_damage += 1;
    }

    /// Sets the health to `points`, clamped to `0..=MAX_HEALTH`.
    pub fn set_points(&mut self, points: i32) {
        self.points = points.clamp(0, MAX_HEALTH);
    }

    /// Applies `damage`, scaled by the difficulty, from an attack at `source`.
    pub fn take_damage(&mut self, damage: i32, source: Vec2, context: &mut Context) {
        let previous = self.points;
        self.set_points(previous - damage * self.damage_percent / 100);
        (self.ticks_since_damage, self.damage_source) = (0, source);
        let is_crossed = |threshold| (self.points..previous).contains(threshold);
        let (urgency, text) = if self.points > 0 && WARNING_THRESHOLDS.iter().any(is_crossed) {
            (Progress, format!("Health {}.", self.points))
        } else {
            (Plain, format!("Attacked, {}.", context.player.pose().get_bearing_to(source)))
        };
        let cue = Cue::new(&sounds::HURT, urgency, &text);
        context.cues.push(Cue { flash: Some(Flash::Damage), ..cue });
    }
}
