//! The area damage of a bomb.

use raycade_engine::{Cue, Flash, Urgency, Vec2};

use super::health::Health;
use crate::shooter::context::Context;
use crate::shooter::enemies::{Enemies, Enemy};
use crate::sounds;

/// The distance at which the damage falls to zero, in cells.
pub const EXPLOSION_RADIUS: f32 = 2.6;
/// The damage to an enemy at distance 0.
const MAX_ENEMY_DAMAGE: f32 = 220.0;

/// Damages every actor within [`EXPLOSION_RADIUS`] of `bomb` that is not behind an obstacle.
pub fn explode_bomb(
    bomb: &Enemy,
    enemies: &mut Enemies,
    health: &mut Health,
    context: &mut Context,
) {
    let cue = Cue::new(&sounds::EXPLOSION, Urgency::Plain, "It explodes.");
    context.emit_cue(bomb.position, Cue { flash: Some(Flash::Shot), ..cue });
    let map = &context.world.map;
    let get_falloff = |position: Vec2| {
        let falloff = 1.0 - position.distance(bomb.position) / EXPLOSION_RADIUS;
        (falloff > 0.0 && map.has_line_of_sight(bomb.position, position)).then_some(falloff)
    };
    for index in 0..enemies.as_slice().len() {
        let enemy = &enemies.as_slice()[index];
        if let Some(falloff) = get_falloff(enemy.position).filter(|_| enemy.is_alive()) {
            let damage = (MAX_ENEMY_DAMAGE * falloff) as i32 + 1;
            let knockback = (enemy.position - bomb.position).normalize_or_zero() * falloff;
            enemies.apply_hit(index, damage, knockback, context);
        }
    }
    if let Some(falloff) = get_falloff(context.player.position()) {
        let damage = (bomb.definition.damage as f32 * falloff) as i32 + 1;
        health.take_damage(damage, bomb.position, context);
    }
}
