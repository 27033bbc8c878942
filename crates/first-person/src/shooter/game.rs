//! Implements the engine's and this crate's game traits for [`Shooter`].

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use raycade_engine::{
    Assist, Checksum, Cue, Field, Game, Guide, Hooks, Input, Level, PendingObjective, Setup, Spec,
    Status, Tooling, Vec2, Verb, cell_of,
};

use super::autopilot::ShooterAutopilot;
use super::combat::weapons::LOW_AMMO;
use super::enemies::Enemy;
use super::pickups::lacks_ammo_for;
use super::state::ShooterState;
use super::view::ShooterView;
use super::{Shooter, ShooterDefinition};
use crate::navigation::{NavigationGoals, list_objectives, visit_reachable};
use crate::{FirstPersonAssist, FirstPersonGame, Player, World, build_verbs};

/// At this health or less, spoken directions lead to a health pack.
const LOW_HEALTH: i32 = 50;

impl<D: ShooterDefinition> Shooter<D> {
    /// The current level's enemies, dead ones included.
    pub fn enemies(&self) -> &[Enemy] {
        self.state.enemies.as_slice()
    }

    /// Returns the nearest living enemy that is in sight, and in range of the first weapon.
    pub fn find_enemy_in_range(&self) -> Option<&Enemy> {
        let (eye, range) = (self.state.player.position(), D::RULES.weapons[0].range);
        self.state.find_nearest_enemy(&|enemy| eye.distance(enemy.position) < range)
    }
}

impl<D: ShooterDefinition> Game for Shooter<D> {
    const SPEC: &'static Spec = D::SPEC;
    const GUIDE: Guide = D::GUIDE;
    const VERBS: &'static [&'static [Verb<Self>]] =
        &[&build_verbs(), Self::COMBAT_VERBS, Self::WEAPON_VERBS];
    const HOOKS: Hooks<Self> = Hooks {
        get_level_index: |game| game.state.campaign.level_index() as u32,
        report_results: |Self { state, .. }, emit_row| {
            state.campaign.report_rows(&state.measure_level(), emit_row);
        },
        visit_reachable: |game, visit| visit_reachable(&game.world().map, game.player(), visit),
        restore_position: |Self { state, .. }, old| {
            state.player.restore_position(&state.world.map, old.player(), &old.world().map);
        },
        ..Hooks::NONE
    };
    const TOOLING: Tooling =
        Tooling { benchmark_level: Some(D::BENCHMARK_LEVEL), ..Tooling::DEFAULT };

    type View = ShooterView;
    type Autopilot = ShooterAutopilot;

    fn levels(setup: &Setup) -> Vec<Level> {
        D::load_levels(setup)
    }

    fn new(setup: &Setup, levels: &Rc<[Level]>) -> Self {
        Self { state: ShooterState::new(D::RULES, setup, levels), definition: PhantomData }
    }

    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.state.step(input, cues);
    }

    fn aide() -> Box<dyn Assist<Self>> {
        Box::<FirstPersonAssist>::default()
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn survey(&self) -> Vec<PendingObjective> {
        let ShooterState { world, player, enemies, weapons, campaign, .. } = &self.state;
        let required: Vec<_> = (enemies.iter_required())
            .map(|enemy| (enemy.definition.name, enemy.spawn_cell, cell_of(enemy.position)))
            .collect();
        let mut objectives = list_objectives(&world.map, player, &required);
        let total_health = enemies.iter_required().map(|enemy| enemy.health).sum();
        if let Some(&(name, cell, _)) = required.first()
            && lacks_ammo_for(total_health, weapons, campaign.level())
        {
            // Only a warning, because bombs can deal the rest of the damage.
            let obstacle = Some("takes more ammo to destroy than the level has");
            objectives.push(PendingObjective { cell, name, obstacle, is_required: false });
        }
        objectives
    }

    fn describe(&self, text: &mut String) {
        self.state.describe(text);
    }

    fn report(&self, emit_field: &mut dyn FnMut(&'static str, Field)) {
        let ShooterState { player, health, weapons, enemies, .. } = &self.state;
        player.controller().report_pose(emit_field);
        emit_field("health", Field::Count(health.points()));
        emit_field("ammo", weapons.ammo().map_or(Field::Null, Field::Count));
        emit_field("enemies", Field::Count(enemies.count_living()));
        emit_field("weapon", Field::Count(weapons.selected_index() as i32 + 1));
        emit_field("secrets", Field::Count(player.secret_count() as i32));
        emit_field("keycard", Field::Flag(player.has_keycard()));
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.state.update_checksum(sum);
    }
}

impl<D: ShooterDefinition> FirstPersonGame for Shooter<D> {
    fn world(&self) -> &World {
        &self.state.world
    }

    fn player(&self) -> &Player {
        &self.state.player
    }

    fn find_threat(&self) -> Option<(&'static str, Vec2)> {
        self.find_enemy_in_range().map(|enemy| (enemy.definition.name, enemy.position))
    }

    fn find_pursuer(&self) -> Option<Vec2> {
        Some(self.state.find_nearest_enemy(&Enemy::is_awake)?.position)
    }

    fn get_dodge_direction(&self) -> Option<Vec2> {
        self.state.get_dodge_direction()
    }

    fn health(&self) -> i32 {
        self.state.health.points()
    }

    fn get_goals(&self) -> NavigationGoals {
        let enemies = self.state.enemies.iter_required();
        NavigationGoals {
            needs_health: self.health() <= LOW_HEALTH,
            needs_ammo: self.state.weapons.ammo().is_some_and(|ammo| ammo <= 2 * LOW_AMMO),
            needs_weapons: D::RULES.weapons.len() > 1,
            enemy_cells: enemies.map(|enemy| cell_of(enemy.position)).collect(),
        }
    }
}
