//! Enemy projectiles, which fly straight and can be dodged.

use alloc::vec::Vec;

use raycade_engine::{Cue, STEP_SECONDS, Urgency, Vec2, direction_of};

use super::health::Health;
use crate::shooter::context::Context;
use crate::shooter::enemies::Enemy;
use crate::shooter::rules::{AttackKind, EnemyDefinition};
use crate::{TileMap, sounds};

/// In cells per second.
const SPEED: f32 = 5.0;
/// The distance from the player at which a projectile hits, in cells.
const HIT_RADIUS: f32 = 0.36;
/// The angle between a boss's three projectiles.
const BOSS_SPREAD_DEGREES: f32 = 28.0;
/// The free space that a dodge needs, and the margin by which it clears `HIT_RADIUS`, in cells.
const DODGE_CLEARANCE: f32 = 0.8;
const DODGE_MARGIN: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Projectile {
    pub position: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    /// The kind of enemy that launched it.
    pub owner: &'static EnemyDefinition,
}

impl Projectile {
    /// Interpolates from the previous position (`blend` = 0) to the current one (`blend` = 1).
    pub fn interpolate_position(&self, blend: f32) -> Vec2 {
        self.position - self.direction * SPEED * STEP_SECONDS * (1.0 - blend)
    }
}

/// The projectiles in flight.
#[derive(Clone, Debug, Default)]
pub struct Projectiles(Vec<Projectile>);

impl Projectiles {
    pub fn as_slice(&self) -> &[Projectile] {
        &self.0
    }

    /// Launches one projectile from `enemy` at the player, or three from a boss.
    pub fn launch_from(&mut self, enemy: &Enemy, context: &mut Context) {
        let aim = (context.player.position() - enemy.position).normalize_or_zero();
        let offsets = if enemy.has_attack(AttackKind::Boss) { -1..=1 } else { 0..=0 };
        self.0.extend(offsets.map(|offset| Projectile {
            position: enemy.position,
            direction: aim.rotate(direction_of(BOSS_SPREAD_DEGREES * offset as f32)),
            owner: enemy.definition,
        }));
        context.emit_cue(enemy.position, Cue::new(&sounds::THROW, Urgency::Narrated, "Incoming!"));
    }

    /// Moves each projectile, and removes those that hit the player or an obstacle.
    pub fn step(&mut self, health: &mut Health, context: &mut Context) {
        // In reverse, so that removal skips nothing. The checksum depends on the resulting order.
        for index in (0..self.0.len()).rev() {
            let projectile = self.0.swap_remove(index);
            let position = projectile.position + projectile.direction * SPEED * STEP_SECONDS;
            if position.distance(context.player.position()) < HIT_RADIUS {
                let source = position - projectile.direction;
                health.take_damage(projectile.owner.damage, source, context);
            } else if context.world.map.has_line_of_sight(projectile.position, position) {
                self.0.push(Projectile { position, ..projectile });
            }
        }
    }

    /// If a projectile would hit a stationary player at `position`, returns a free direction that
    /// avoids it.
    pub fn get_dodge_direction(&self, map: &TileMap, position: Vec2) -> Option<Vec2> {
        self.0.iter().find_map(|&Projectile { position: origin, direction, .. }| {
            let lateral = direction.perp_dot(position - origin);
            let will_hit = direction.dot(position - origin) > 0.0
                && lateral.abs() < HIT_RADIUS + DODGE_MARGIN
                && map.has_line_of_sight(origin, position);
            // Test clearance from the projectile's line, so that the choice is stable during a dodge.
            let on_line = position - direction.perp() * lateral;
            let nearer_side = direction.perp() * lateral.signum();
            [nearer_side, -nearer_side].into_iter().find(|&side| {
                will_hit && map.has_line_of_sight(on_line, on_line + side * DODGE_CLEARANCE)
            })
        })
    }
}

#[cfg(test)]
mod test_support {
    use super::*;

    impl Projectiles {
        pub const fn as_mut_vec(&mut self) -> &mut Vec<Projectile> {
            &mut self.0
        }
    }
}
