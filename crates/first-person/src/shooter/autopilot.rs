//! A shooter's autopilot: attacks visible enemies, and otherwise follows its [`Navigator`].

use raycade_engine::{Autopilot, CommandInvocation, Input, cell_of};

use super::rules::{AttackKind, ShotKind};
use super::state::ShooterState;
use super::{Shooter, ShooterDefinition};
use crate::input::{FIRE, WALK};
use crate::{NavigationGoals, Navigator};

#[derive(Clone, Copy, Debug)]
struct Strategy {
    /// Enemies within this distance are attacked, in cells.
    engage_distance: f32,
    /// Packs are collected while health or ammo is below these.
    min_health: i32,
    min_ammo: i32,
}

/// Successive attempts cycle through these. The second saves ammo, and the third stockpiles it.
const STRATEGIES: [Strategy; 4] = [
    Strategy { engage_distance: 6.0, min_health: 60, min_ammo: 9 },
    Strategy { engage_distance: 1.3, min_health: 40, min_ammo: 4 },
    Strategy { engage_distance: 7.5, min_health: 80, min_ammo: 40 },
    Strategy { engage_distance: 3.0, min_health: 0, min_ammo: 1 },
];
const ENGAGE_DISTANCE_PER_CYCLE: f32 = 0.13;
const BOSS_ENGAGE_DISTANCE: f32 = 12.0;
const RETREAT_DISTANCE: f32 = 2.0;
const RETREAT_SPEED_PERCENT: i32 = 60;
/// How often the cells of the required enemies are updated. Each update restarts the path search.
const REPLAN_PERIOD_TICKS: u32 = 60;

#[derive(Debug)]
pub struct ShooterAutopilot {
    navigator: Navigator,
    strategy: Strategy,
    goals: NavigationGoals,
    /// The replanning period and the kill count for which `goals.enemy_cells` was computed.
    cache_key: Option<(u32, u32)>,
}

impl<D: ShooterDefinition> Autopilot<Shooter<D>> for ShooterAutopilot {
    fn new(_: &Shooter<D>, attempt: u32) -> Self {
        let mut strategy = STRATEGIES[attempt as usize % STRATEGIES.len()];
        let cycle = attempt as usize / STRATEGIES.len();
        strategy.engage_distance += cycle as f32 * ENGAGE_DISTANCE_PER_CYCLE;
        let goals = NavigationGoals::default();
        Self { navigator: Navigator::default(), strategy, goals, cache_key: None }
    }

    fn steer(&mut self, Shooter { state, .. }: &Shooter<D>, budget: u32) -> Option<Input> {
        let mut input = self.attack_enemy(state).or_else(|| self.follow_path(state, budget))?;
        if let Some(direction) = state.get_dodge_direction() {
            state.player.pose().set_move_input(direction, &mut input);
        }
        Some(input)
    }
}

impl ShooterAutopilot {
    fn attack_enemy(&mut self, state: &ShooterState) -> Option<Input> {
        let (pose, weapons) = (state.player.pose(), &state.weapons);
        let engage_distance = self.strategy.engage_distance.min(state.rules.weapons[0].range - 0.1);
        let enemy = state.find_nearest_enemy(&|enemy| {
            let distance = pose.position.distance(enemy.position);
            let is_in_range = distance < engage_distance
                || enemy.has_attack(AttackKind::Boss) && distance < BOSS_ENGAGE_DISTANCE;
            is_in_range && state.enemies.is_relevant(enemy)
        });
        let enemy = enemy.filter(|_| weapons.ammo() != Some(0))?;
        let distance = pose.position.distance(enemy.position);
        let mut input = self.navigator.turn_towards(pose, enemy.position);
        let best_index = weapons.choose_best(enemy.definition.attack, distance);
        if best_index != weapons.selected_index() {
            input.invocation = Some(CommandInvocation { command: 0, value: best_index as u16 });
        }
        if state.has_target() && (!enemy.is_shielded() || weapons.selected().kind == ShotKind::Beam)
        {
            input.press(FIRE);
        }
        if distance < RETREAT_DISTANCE.min(engage_distance - 0.4) {
            input.push(&WALK, -RETREAT_SPEED_PERCENT);
        }
        Some(input)
    }

    fn follow_path(&mut self, state: &ShooterState, budget: u32) -> Option<Input> {
        let cache_key = Some((state.ticks / REPLAN_PERIOD_TICKS, state.enemies.kill_count()));
        let Self { navigator, strategy, goals, .. } = self;
        if core::mem::replace(&mut self.cache_key, cache_key) != cache_key {
            goals.enemy_cells.clear();
            let enemies = state.enemies.iter_required();
            goals.enemy_cells.extend(enemies.map(|enemy| cell_of(enemy.position)));
        }
        goals.needs_health = state.health.points() < strategy.min_health;
        goals.needs_ammo = state.weapons.ammo().is_some_and(|ammo| ammo < strategy.min_ammo);
        goals.needs_weapons = state.rules.weapons.len() > 1;
        navigator.steer(&state.world, &state.player, goals, budget)
    }
}
