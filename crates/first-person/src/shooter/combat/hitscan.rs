//! Attacks that hit instantly: the player's shots, and some enemies' attacks.

use raycade_engine::Urgency::{Plain, Progress};
use raycade_engine::{Cue, Flash, Rng, Vec2};
use raycade_raycast::cast_ray;

use super::health::Health;
use super::weapons::Shot;
use crate::shooter::context::Context;
use crate::shooter::enemies::{Enemies, Enemy, LONG_AGO_TICKS};
use crate::shooter::rules::{AttackKind, ShotKind, WeaponDefinition};
use crate::{Pose, sounds};

/// The growth of a spray's hit radius per cell of distance.
const SPRAY_SPREAD: f32 = 0.24;
/// Added to the hit radius against a boss, in cells.
const BOSS_EXTRA_RADIUS: f32 = 0.2;
/// The distance from a wall to the sparks of a miss, in cells.
const IMPACT_OFFSET: f32 = 0.1;

/// The results of the latest shots, from which effects are drawn. They never affect the rules.
#[derive(Clone, Copy, Debug)]
pub struct ShotFeedback {
    pub ticks_since_shot: u32,
    /// Counts only hits that no shield blocked.
    pub ticks_since_hit: u32,
    /// Where the last shot hit a wall, if it hit no enemy.
    pub wall_impact: Option<Vec2>,
}

impl ShotFeedback {
    pub const NONE: Self = Self {
        ticks_since_shot: LONG_AGO_TICKS,
        ticks_since_hit: LONG_AGO_TICKS,
        wall_impact: None,
    };

    pub const fn step(&mut self) {
        self.ticks_since_shot += 1;
        self.ticks_since_hit += 1;
    }
}

/// Damages the enemies that `shot` hits, and wakes those that hear it.
pub fn resolve_shot(
    Shot { weapon, ammo_warning }: Shot,
    enemies: &mut Enemies,
    feedback: &mut ShotFeedback,
    context: &mut Context,
) {
    let (map, pose) = (&context.world.map, context.player.pose());
    let (eye, facing) = (pose.position, pose.heading.direction());
    let nearest = enemies.find_nearest(map, eye, &|enemy| is_in_line_of_fire(weapon, pose, enemy));
    let target = nearest.map(|enemy| enemy.spawn_cell);
    let (urgency, text) = match ammo_warning {
        Some(warning) => (Progress, warning),
        None => (Plain, if target.is_some() { "" } else { "Missed." }),
    };
    context.cues.push(Cue { flash: Some(Flash::Shot), ..Cue::new(weapon.sound, urgency, text) });

    let wall_distance = cast_ray(eye, facing, |cell| map.get_obstacle(cell)).distance;
    feedback.ticks_since_shot = 0;
    feedback.wall_impact = target.is_none().then(|| eye + facing * (wall_distance - IMPACT_OFFSET));
    for index in 0..enemies.as_slice().len() {
        let enemy = &enemies.as_slice()[index];
        let is_hit = if weapon.kind == ShotKind::Single {
            target == Some(enemy.spawn_cell)
        } else {
            enemy.is_alive()
                && is_in_line_of_fire(weapon, pose, enemy)
                && map.has_line_of_sight(eye, enemy.position)
        };
        if !is_hit {
            enemies.wake_by_shot(index, context);
            continue;
        }
        let offset = enemy.position - eye;
        let falloff = match weapon.kind {
            ShotKind::Spray => (1.25 * (1.0 - offset.length() / weapon.range)).clamp(0.1, 1.0),
            ShotKind::Single | ShotKind::Beam => 1.0,
        };
        let mut damage = 0;
        if !enemy.is_shielded() || weapon.kind == ShotKind::Beam {
            damage = (weapon.damage as f32 * falloff) as i32;
            feedback.ticks_since_hit = 0;
        }
        let knockback = offset.normalize_or_zero() * weapon.knockback * falloff;
        enemies.apply_hit(index, damage, knockback, context);
    }
}

/// Damages the player if they are still in range and in sight of `enemy`, subject to its accuracy.
pub fn resolve_attack(enemy: &Enemy, health: &mut Health, rng: &mut Rng, context: &mut Context) {
    let (definition, source) = (enemy.definition, enemy.position);
    let is_in_range = context.is_player_visible(source, definition.attack_range);
    if is_in_range && rng.next_bool(definition.accuracy) {
        health.take_damage(definition.damage, source, context);
    } else {
        context.emit_cue(source, Cue::new(&sounds::ENEMY_MISS, Plain, "It missed."));
    }
}

/// Whether a shot from `pose` would hit `enemy`, ignoring obstacles and other enemies.
pub fn is_in_line_of_fire(weapon: &WeaponDefinition, pose: &Pose, enemy: &Enemy) -> bool {
    let Vec2 { x: forward, y: lateral } = pose.to_local(enemy.position);
    let spread = if weapon.kind == ShotKind::Spray { SPRAY_SPREAD * forward } else { 0.0 };
    let extra = if enemy.has_attack(AttackKind::Boss) { BOSS_EXTRA_RADIUS } else { 0.0 };
    (0.0..=weapon.range).contains(&forward) && lateral.abs() <= weapon.hit_radius + spread + extra
}
