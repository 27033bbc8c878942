//! A level's enemies: spawning, queries, waking and damage.

mod ai;
mod enemy;
mod flow_field;
mod separation;

use alloc::format;
use alloc::vec::Vec;

use raycade_engine::Urgency::{Minor, Plain, Progress};
use raycade_engine::{Cue, Difficulty, IVec2, Level, Rect, Vec2, cell_of, centre_of};

pub use self::enemy::{Enemy, EnemyState, FUSE_TICKS, LONG_AGO_TICKS};
use self::flow_field::FlowField;
use self::separation::{EnemyGrid, PLAYER_SEPARATION};
use super::context::Context;
use super::rules::{AttackKind, EnemyDefinition, Rules};
use crate::{TileMap, sounds};

/// A boss's health is divided into equal phases, and it spawns bombs on entering a new one.
const BOSS_PHASE_COUNT: i32 = 4;
const BOMBS_PER_PHASE: usize = 2;

/// The enemies of the current level. The dead stay in the list, so an index is never invalidated.
#[derive(Clone, Debug)]
pub struct Enemies {
    rules: &'static Rules,
    difficulty: Difficulty,
    list: Vec<Enemy>,
    grid: EnemyGrid,
    flow_field: FlowField,
    kill_count: u32,
}

impl Enemies {
    pub fn new(rules: &'static Rules, difficulty: Difficulty, level: &Level) -> Self {
        let spawn = |cell: IVec2| {
            let definition = rules.enemies.iter().find(|kind| kind.letter == level.grid[cell])?;
            Some(Enemy::new(definition, cell))
        };
        let list = level.grid.size().positions().filter_map(spawn).collect();
        let (grid, flow_field) = (EnemyGrid::new(level.grid.size()), FlowField::default());
        Self { rules, difficulty, list, grid, flow_field, kill_count: 0 }
    }

    /// Replaces the enemies with those of `level`.
    pub fn load_level(&mut self, level: &Level) {
        let Self { list, grid, .. } = Self::new(self.rules, self.difficulty, level);
        (self.list, self.grid) = (list, grid);
    }

    pub fn as_slice(&self) -> &[Enemy] {
        &self.list
    }

    /// The number of enemies killed by damage, in all levels so far.
    pub const fn kill_count(&self) -> u32 {
        self.kill_count
    }

    pub fn iter_living(&self) -> impl Iterator<Item = &Enemy> {
        self.list.iter().filter(|enemy| enemy.is_alive())
    }

    pub fn count_living(&self) -> i32 {
        self.iter_living().count() as i32
    }

    /// Whether the exit is locked while `enemy` is alive.
    fn is_required(&self, enemy: &Enemy) -> bool {
        self.rules.must_kill_all || enemy.has_attack(AttackKind::Boss)
    }

    /// Whether the player has to deal with `enemy`: it is awake, or it keeps the exit locked.
    pub fn is_relevant(&self, enemy: &Enemy) -> bool {
        enemy.is_awake() || self.is_required(enemy)
    }

    /// Returns the enemies that keep the exit locked.
    pub fn iter_required(&self) -> impl Iterator<Item = &Enemy> {
        self.iter_living().filter(|enemy| self.is_required(enemy))
    }

    pub fn is_exit_open(&self) -> bool {
        self.iter_required().next().is_none()
    }

    /// Returns the nearest living enemy that is visible from `eye` and passes `filter`.
    pub fn find_nearest(
        &self,
        map: &TileMap,
        eye: Vec2,
        filter: &dyn Fn(&Enemy) -> bool,
    ) -> Option<&Enemy> {
        let (mut nearest, mut min_distance) = (None, f32::MAX);
        for enemy in self.iter_living() {
            let distance = eye.distance(enemy.position);
            let is_candidate = distance < min_distance && filter(enemy);
            if is_candidate && map.has_line_of_sight(eye, enemy.position) {
                (nearest, min_distance) = (Some(enemy), distance);
            }
        }
        nearest
    }

    /// Wakes the enemy at `index` if it is idle and within hearing distance of the player's shot.
    pub fn wake_by_shot(&mut self, index: usize, context: &mut Context) {
        let (enemy, Context { world, player, .. }) = (&mut self.list[index], &context);
        let cell = cell_of(enemy.position);
        if !enemy.is_awake()
            && let Some(distance) = self.flow_field.get_distance(world, player, cell)
            && distance < self.rules.hearing_distance
        {
            enemy.set_state(EnemyState::Chase);
            let cue = Cue::new(enemy.definition.alert_sound, Minor, "Something heard that.");
            context.emit_cue(enemy.position, cue);
        }
    }

    /// Wakes the idle enemies within `radius` of `centre`, even through walls.
    pub fn wake_near(&mut self, centre: Vec2, radius: f32) {
        for enemy in &mut self.list {
            if !enemy.is_awake() && enemy.position.distance(centre) < radius {
                enemy.set_state(EnemyState::Chase);
            }
        }
    }

    /// Damages the enemy at `index`. A `damage` of 0 means that its shield blocked the hit.
    pub fn apply_hit(&mut self, index: usize, damage: i32, knockback: Vec2, context: &mut Context) {
        let was_exit_open = self.is_exit_open();
        let enemy = &mut self.list[index];
        let (definition, previous_health) = (enemy.definition, enemy.health);
        enemy.take_hit(damage, knockback, self.difficulty);
        let enemy = *enemy;
        let cue = if damage == 0 {
            Cue::new(&sounds::SHIELD_HIT, Minor, "Its shield is up.")
        } else if enemy.is_alive() {
            Cue::new(&sounds::HIT, Plain, "Hit.")
        } else {
            self.kill_count += 1;
            let is_bomb = enemy.has_attack(AttackKind::Bomb);
            let text = format!("The {} is down. {} left.", definition.name, self.count_living());
            Cue::new(if is_bomb { &sounds::WIND_UP } else { &sounds::KILL }, Minor, &text)
        };
        context.emit_cue(enemy.position, cue);
        let get_phase = |health: i32| (health * BOSS_PHASE_COUNT - 1) / definition.health;
        if enemy.has_attack(AttackKind::Boss)
            && enemy.is_alive()
            && get_phase(enemy.health) < get_phase(previous_health)
        {
            self.release_bombs(&enemy, context);
        }
        if !was_exit_open && self.is_exit_open() {
            context.cues.push(Cue::new(&sounds::KEYCARD, Progress, "The exit is open!"));
        }
    }

    fn release_bombs(&mut self, boss: &Enemy, context: &mut Context) {
        if let Some(bomb) = self.rules.enemies.iter().find(|kind| kind.attack == AttackKind::Bomb) {
            self.spawn_near(bomb, boss.position, BOMBS_PER_PHASE, context);
            let text = format!("The {} lets out {}s!", boss.definition.name, bomb.name);
            context.emit_cue(boss.position, Cue::new(bomb.alert_sound, Progress, &text));
        }
    }

    /// Spawns up to `count` awake enemies, spread over the free cells within 2 cells of `origin`.
    pub fn spawn_near(
        &mut self,
        definition: &'static EnemyDefinition,
        origin: Vec2,
        count: usize,
        Context { world, player, .. }: &Context,
    ) {
        let is_free = |&cell: &IVec2| {
            let is_apart = |actor: Vec2| actor.distance(centre_of(cell)) > PLAYER_SEPARATION;
            world.map.get_tile(cell).is_empty_floor()
                && world.map.has_line_of_sight(origin, centre_of(cell))
                && is_apart(player.position())
                && self.iter_living().all(|enemy| is_apart(enemy.position))
        };
        let nearby = Rect::new(cell_of(origin), IVec2::ONE).inflate(2).positions();
        let free_cells: Vec<_> = nearby.filter(is_free).collect();
        for &cell in free_cells.iter().step_by((free_cells.len() / count).max(1)).take(count) {
            // `spawn_cell` must be unique, so use one outside the map.
            let (spawn_cell, state) = (IVec2::new(-1, self.list.len() as i32), EnemyState::Chase);
            self.list.push(Enemy { spawn_cell, state, ..Enemy::new(definition, cell) });
        }
    }
}

#[cfg(test)]
mod test_support {
    impl super::Enemies {
        pub fn as_mut_slice(&mut self) -> &mut [super::Enemy] {
            &mut self.list
        }
    }
}
