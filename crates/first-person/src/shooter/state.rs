//! The state of a shooter: the order of a tick, level changes, the description and the checksum.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::Urgency::{Narrated, Progress};
use raycade_engine::{
    Checksum, Cue, Difficulty, Input, Level, Rng, Setup, Status, Vec2, centre_of,
};

use super::campaign::{Campaign, LevelStats};
use super::combat::explosion::explode_bomb;
use super::combat::health::Health;
use super::combat::hitscan::{self, ShotFeedback};
use super::combat::projectiles::Projectiles;
use super::combat::weapons::Weapons;
use super::context::Context;
use super::enemies::{Enemies, Enemy};
use super::pickups;
use super::rules::AttackKind::{Bomb, Boss, Instant, Projectile, Shield};
use super::rules::Rules;
use crate::{Item, Player, World, narration, sounds};

/// Health and ammo are raised to these at the start of each level after the first.
const MIN_STARTING_HEALTH: i32 = 50;
const MIN_STARTING_AMMO: i32 = 12;
const PAR_SECONDS_PER_ENEMY: u32 = 2;
const AMMO_RESPAWN_PERIOD_TICKS: u32 = 240;
/// A locked exit is announced when the player comes within this distance, in cells.
const EXIT_HINT_DISTANCE: f32 = 2.0;
/// The first rules version whose checksum covers knockback and projectile direction. Its
/// simulation is identical to the previous version's.
const FULL_CHECKSUM_RULES: u32 = 3;

/// The parts of the simulation. Other modules only ever get a shared reference to it.
#[derive(Clone, Debug)]
pub struct ShooterState {
    pub rules: &'static Rules,
    pub ticks: u32,
    pub status: Status,
    pub campaign: Campaign,
    pub world: World,
    pub player: Player,
    pub health: Health,
    pub weapons: Weapons,
    pub feedback: ShotFeedback,
    pub enemies: Enemies,
    pub projectiles: Projectiles,
    rng: Rng,
    difficulty: Difficulty,
    victory_text: &'static str,
    has_full_checksum: bool,
    was_near_exit: bool,
}

impl ShooterState {
    pub fn new(rules: &'static Rules, setup: &Setup, levels: &Rc<[Level]>) -> Self {
        let mut world = World::new(&levels[0]);
        if rules.starting_ammo.is_none() {
            world.map.remove_items(Item::Ammo);
        }
        Self {
            rules,
            ticks: 0,
            status: Status::Playing,
            campaign: Campaign::new(levels),
            world,
            player: Player::new(&levels[0]),
            health: Health::new(setup.difficulty),
            weapons: Weapons::new(rules),
            feedback: ShotFeedback::NONE,
            enemies: Enemies::new(rules, setup.difficulty, &levels[0]),
            projectiles: Projectiles::default(),
            rng: Rng::new(setup.seed, 0),
            difficulty: setup.difficulty,
            victory_text: levels[0].spec.get_victory_text(setup.level),
            has_full_checksum: setup.rules >= FULL_CHECKSUM_RULES,
            was_near_exit: false,
        }
    }

    pub fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        if self.ticks == 0 {
            cues.push(Cue::new(&sounds::CHIME, Progress, &self.format_briefing()));
        }
        self.ticks += 1;
        self.health.step();
        self.feedback.step();
        self.enemies.rebuild_grid();
        self.step_player(input, cues);
        self.step_combat(input, cues);
        if self.health.points() == 0 {
            self.status = Status::Lost;
            cues.push(Cue::new(&sounds::DEATH, Progress, self.get_outcome_text()));
        } else {
            self.check_exit(cues);
        }
    }

    /// Movement, pickups and weapon selection, then projectiles and ammo respawn.
    fn step_player(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        let Self { campaign, world, player, health, weapons, enemies, .. } = self;
        let had_keycard = player.has_keycard();
        player.step(input, world, enemies, cues);
        pickups::collect_item(health, weapons, &mut world.map, player, cues);
        if player.has_keycard() && !had_keycard {
            pickups::open_cages(campaign.level(), world, enemies, cues);
        }
        if let Some(invocation) = input.invocation {
            weapons.select_weapon(invocation.value.into(), cues);
        }
        self.projectiles.step(health, &mut Context { world, player, cues });
        let is_respawn_due = self.ticks.is_multiple_of(AMMO_RESPAWN_PERIOD_TICKS);
        if is_respawn_due && weapons.ammo() == Some(0) && !enemies.is_exit_open() {
            pickups::respawn_ammo(campaign.level(), &mut world.map, cues);
        }
    }

    /// The player's shot, and then each enemy's move or attack.
    fn step_combat(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        let Self { world, player, health, enemies, rng, .. } = self;
        let context = &mut Context { world, player, cues };
        if let Some(shot) = self.weapons.step(input, context.cues) {
            hitscan::resolve_shot(shot, enemies, &mut self.feedback, context);
        }
        for index in 0..enemies.as_slice().len() {
            let Some(enemy) = enemies.step_enemy(index, context) else { continue };
            match enemy.definition.attack {
                Instant | Shield => hitscan::resolve_attack(&enemy, health, rng, context),
                Projectile | Boss => self.projectiles.launch_from(&enemy, context),
                Bomb => explode_bomb(&enemy, enemies, health, context),
            }
        }
    }

    /// Announces a locked exit on approach, and ends the level if the player is in an open one.
    fn check_exit(&mut self, cues: &mut Vec<Cue>) {
        let exit = self.world.map.exit();
        let is_near = self.player.position().distance(centre_of(exit)) < EXIT_HINT_DISTANCE;
        let has_approached = is_near && !self.was_near_exit;
        self.was_near_exit = is_near;
        if has_approached && !self.enemies.is_exit_open() {
            let (label, count) = (self.rules.enemy_label, self.enemies.iter_required().count());
            let text = format!("The exit is locked. {label} left: {count}.");
            cues.push(Cue::new(&sounds::LOCKED, Progress, &text));
        }
        if self.player.cell() == exit && self.enemies.is_exit_open() {
            self.finish_level(cues);
        }
    }

    fn finish_level(&mut self, cues: &mut Vec<Cue>) {
        let (stats, mut summary) = (self.measure_level(), String::new());
        stats.report_rows(&mut |label, value| _ = write!(summary, "{label} {value}. "));
        if let Some(level) = self.campaign.advance_level(stats, self.ticks) {
            (self.world, self.player) = (World::new(level), Player::new(level));
            self.enemies.load_level(level);
            self.projectiles = Projectiles::default();
            self.feedback.wall_impact = None;
            self.health.set_points(self.health.points().max(MIN_STARTING_HEALTH));
            self.weapons.update_ammo(|ammo| ammo.max(MIN_STARTING_AMMO));
            let text = format!("Level cleared. {}", self.format_briefing());
            cues.push(Cue::new(&sounds::CLEARED, Progress, &text));
        } else {
            self.status = Status::Won;
            cues.push(Cue::new(&sounds::WON, Progress, self.get_outcome_text()));
        }
        cues.push(Cue::new(&sounds::FOOTSTEP, Narrated, summary.trim_ascii_end()));
    }

    pub fn measure_level(&self) -> LevelStats {
        let enemy_count = self.enemies.as_slice().len() as u32;
        let letters = self.campaign.level().grid.cells();
        LevelStats {
            ticks: self.ticks - self.campaign.level_start_tick(),
            par_ticks: self.world.map.get_par_ticks(enemy_count * PAR_SECONDS_PER_ENEMY),
            kill_count: enemy_count - self.enemies.count_living() as u32,
            enemy_count,
            secret_count: self.player.secret_count(),
            push_wall_count: letters.iter().map(|&letter| u32::from(letter == b'P')).sum(),
        }
    }

    /// Returns the victory or defeat text of a game that has ended.
    fn get_outcome_text(&self) -> &'static str {
        let defeat_text = self.campaign.level().spec.presentation.defeat;
        if self.status == Status::Won { self.victory_text } else { defeat_text }
    }

    fn format_briefing(&self) -> String {
        let level = self.campaign.level();
        let objective = match self.enemies.iter_required().next() {
            Some(boss) if boss.has_attack(Boss) => {
                &format!("Destroy the {}.", boss.definition.name)
            }
            _ if !self.rules.must_kill_all && level.find(b'K').is_none() => "Find the exit.",
            _ => self.rules.briefing,
        };
        format!("{}{}{objective}", level.name, if level.name.is_empty() { "" } else { ". " })
    }

    /// Returns the nearest living enemy that the player can see and that passes `filter`.
    pub fn find_nearest_enemy(&self, filter: &dyn Fn(&Enemy) -> bool) -> Option<&Enemy> {
        self.enemies.find_nearest(&self.world.map, self.player.position(), filter)
    }

    /// Whether a shot from the selected weapon would hit an enemy.
    pub fn has_target(&self) -> bool {
        let (weapon, pose) = (self.weapons.selected(), self.player.pose());
        self.find_nearest_enemy(&|enemy| hitscan::is_in_line_of_fire(weapon, pose, enemy)).is_some()
    }

    pub fn get_dodge_direction(&self) -> Option<Vec2> {
        self.projectiles.get_dodge_direction(&self.world.map, self.player.position())
    }

    pub fn describe(&self, text: &mut String) {
        if self.status != Status::Playing {
            return text.push_str(self.get_outcome_text());
        }
        narration::describe_player(&self.world.map, &self.player, text);
        _ = write!(text, " Health {}.", self.health.points());
        if let Some(ammo) = self.weapons.ammo() {
            _ = write!(text, " Ammo {ammo}.");
        }
        if self.weapons.owns_several() {
            _ = write!(text, " You hold the {}.", self.weapons.selected().name);
        }
        _ = write!(text, " {} left: {}.", self.rules.enemy_label, self.enemies.count_living());
        if let Some(enemy) = self.find_nearest_enemy(&|_| true) {
            narration::describe_location(&self.player, enemy.definition.name, enemy.position, text);
        }
    }

    /// Stored replays depend on the order and encoding of these values.
    pub fn update_checksum(&self, sum: &mut Checksum) {
        self.player.update_checksum(&self.world, sum);
        let [cooldown, inventory] = self.weapons.get_checksum_values();
        let (health, ammo) = (self.health.points() as u32, self.weapons.ammo().unwrap_or(0) as u32);
        let difficulty = self.difficulty as u32;
        let (kills, random) = (self.enemies.kill_count(), self.rng.clone().next_u32());
        for value in [health, ammo, difficulty, self.ticks, kills, cooldown, inventory, random] {
            sum.add(value.into());
        }
        let (enemies, projectiles) = (self.enemies.as_slice(), self.projectiles.as_slice());
        for enemy in enemies {
            enemy.update_checksum(sum);
        }
        for projectile in projectiles {
            sum.add_point(projectile.position);
        }
        if self.has_full_checksum {
            sum.add(self.campaign.level_index() as u64);
            for enemy in enemies {
                sum.add_point(enemy.knockback);
                sum.add(enemy.ticks_since_hit.into());
            }
            for projectile in projectiles {
                sum.add_point(projectile.direction);
                sum.add(self.rules.get_enemy_kind(projectile.owner) as u64);
            }
        }
    }
}
