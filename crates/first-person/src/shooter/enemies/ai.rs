//! The state machine of an enemy.

use alloc::format;

use raycade_engine::Urgency::Plain;
use raycade_engine::{Cue, IVec2, STEP_SECONDS, STEPS_PER_SECOND, Vec2, WAYS, cell_of, centre_of};

use super::Enemies;
use super::enemy::{Enemy, EnemyState, FUSE_TICKS, WIND_UP_TICKS};
use crate::shooter::context::Context;
use crate::shooter::rules::AttackKind;
use crate::{Tile, TileMap, sounds};

const FLINCH_TICKS: u32 = STEPS_PER_SECOND / 6;
const KNOCKBACK_TICKS: u32 = 15;
/// Indexed by [`Difficulty`](raycade_engine::Difficulty).
const SPEED_FACTORS: [f32; 3] = [1.0, 1.0, 1.25];
/// An enemy clears a doorway for another that is behind it within this distance, in cells.
const YIELD_DISTANCE: f32 = 2.0;

impl Enemies {
    /// Advances the enemy at `index` by one tick. Returns a copy if its attack or explosion takes
    /// effect in this tick, for the caller to resolve.
    pub fn step_enemy(&mut self, index: usize, context: &mut Context) -> Option<Enemy> {
        let (mut enemy, mut is_attacking) = (self.list[index], false);
        enemy.previous_position = enemy.position;
        enemy.state_ticks += 1;
        enemy.cooldown_ticks = enemy.cooldown_ticks.saturating_sub(1);
        enemy.ticks_since_hit += 1;
        if let Some(ticks_left) = KNOCKBACK_TICKS.checked_sub(enemy.ticks_since_hit) {
            // Linear deceleration: the first n odd numbers sum to n², so the fractions sum to 1.
            let fraction = (2 * ticks_left + 1) as f32 / KNOCKBACK_TICKS.pow(2) as f32;
            let motion = enemy.knockback * fraction;
            self.move_enemy(&mut enemy, motion, context);
        }
        match (enemy.state, enemy.state_ticks) {
            (EnemyState::Idle, _) => watch_for_player(&mut enemy, context),
            (EnemyState::Chase, _) => self.chase_player(&mut enemy, context),
            (EnemyState::WindUp, WIND_UP_TICKS..) => {
                finish_wind_up(&mut enemy);
                is_attacking = true;
            }
            (EnemyState::Flinch, FLINCH_TICKS..) => enemy.set_state(EnemyState::Chase),
            (EnemyState::Dead, FUSE_TICKS) => is_attacking = enemy.has_attack(AttackKind::Bomb),
            _ => {}
        }
        self.list[index] = enemy;
        is_attacking.then_some(enemy)
    }

    fn chase_player(&mut self, enemy: &mut Enemy, context: &mut Context) {
        let (definition, world, player) = (enemy.definition, context.world, context.player);
        let is_visible_within = |range| context.is_player_visible(enemy.position, range);
        if enemy.cooldown_ticks == 0 && is_visible_within(definition.attack_range) {
            let text =
                if enemy.has_attack(AttackKind::Shield) { "Shield down!" } else { "Look out!" };
            context.emit_cue(enemy.position, Cue::new(&sounds::WIND_UP, Plain, text));
            return enemy.set_state(EnemyState::WindUp);
        }
        let direction = if is_visible_within(definition.sight_range) {
            let is_far = enemy.position.distance(player.position()) > definition.preferred_distance;
            let forward = (player.position() - enemy.position).normalize_or_zero();
            self.get_yield_direction(&world.map, enemy, forward).or(is_far.then_some(forward))
        } else {
            let next = self.flow_field.find_next_cell(world, player, cell_of(enemy.position));
            next.map(|cell| (centre_of(cell) - enemy.position).normalize_or_zero())
        };
        if let Some(direction) = direction {
            let factor = SPEED_FACTORS[self.difficulty as usize];
            self.move_enemy(enemy, direction * definition.speed * STEP_SECONDS * factor, context);
        }
    }

    /// If `enemy` blocks a doorway for another, returns the direction that clears it: sideways if
    /// possible, otherwise `forward`.
    fn get_yield_direction(&self, map: &TileMap, enemy: &Enemy, forward: Vec2) -> Option<Vec2> {
        let cell = cell_of(enemy.position);
        let is_door = |offset: &IVec2| matches!(map.get_tile(cell + offset), Tile::Door { .. });
        let to_door = WAYS.into_iter().chain([IVec2::ZERO]).find(is_door)?;
        let is_waiting_behind = |other: &Enemy| {
            let offset = other.position - enemy.position;
            let is_behind = offset.length() < YIELD_DISTANCE && offset.dot(forward) < 0.0;
            other.is_alive() && other.is_awake() && is_behind
        };
        self.list.iter().any(is_waiting_behind).then(|| {
            let is_sideways = |side: &IVec2| to_door != IVec2::ZERO && side.dot(to_door) == 0;
            map.get_open_directions(cell).find(is_sideways).map_or(forward, IVec2::as_vec2)
        })
    }
}

fn watch_for_player(enemy: &mut Enemy, context: &mut Context) {
    if context.is_player_visible(enemy.position, enemy.definition.sight_range) {
        let bearing = context.player.pose().get_bearing_to(enemy.position);
        let text = format!("A {}, {bearing}.", enemy.definition.name);
        context.emit_cue(enemy.position, Cue::new(enemy.definition.alert_sound, Plain, &text));
        enemy.set_state(EnemyState::Chase);
    }
}

fn finish_wind_up(enemy: &mut Enemy) {
    enemy.cooldown_ticks = enemy.definition.attack_period_ticks - WIND_UP_TICKS;
    enemy.set_state(EnemyState::Chase);
    if enemy.has_attack(AttackKind::Bomb) {
        // The wind-up replaces the fuse.
        (enemy.state, enemy.state_ticks) = (EnemyState::Dead, FUSE_TICKS);
    }
}
