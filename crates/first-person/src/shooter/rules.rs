//! The tuning tables that define a shooter. Distances are in cells.

use raycade_engine::Sound;

/// A shooter's objective, weapons and enemies.
#[derive(Debug)]
pub struct Rules {
    /// Whether the exit stays locked while any enemy is alive.
    pub must_kill_all: bool,
    /// The objective that is announced at the start of a level.
    pub briefing: &'static str,
    /// The HUD label of the enemy count.
    pub enemy_label: &'static str,
    /// The player's initial ammo, or `None` for unlimited ammo.
    pub starting_ammo: Option<i32>,
    /// A shot wakes enemies whose path to the player, through open doors, is shorter than this.
    pub hearing_distance: u32,
    /// The starting weapon, then those that the level letters `x` and `y` stand for.
    pub weapons: &'static [WeaponDefinition],
    /// The kinds of enemy.
    pub enemies: &'static [EnemyDefinition],
}

impl Rules {
    /// Returns the index of `definition` in [`Self::enemies`].
    pub(crate) fn get_enemy_kind(&self, definition: &EnemyDefinition) -> usize {
        self.enemies.iter().position(|other| other.letter == definition.letter).unwrap_or(0)
    }
}

/// A hitscan weapon. All weapons share one ammo count.
#[derive(Debug)]
pub struct WeaponDefinition {
    /// The name as it appears inside a sentence.
    pub name: &'static str,
    /// Which enemies a shot hits.
    pub kind: ShotKind,
    /// The ammo used per shot.
    pub ammo_cost: i32,
    /// The minimum time between shots.
    pub cooldown_ticks: u32,
    /// The maximum distance of a hit.
    pub range: f32,
    /// The maximum lateral distance between a shot and the centre of an enemy that it hits.
    pub hit_radius: f32,
    /// The damage per hit.
    pub damage: i32,
    /// How far a hit pushes an enemy, in cells.
    pub knockback: f32,
    /// The sound of a shot.
    pub sound: &'static Sound,
}

/// Which enemies a shot hits.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum ShotKind {
    /// The nearest enemy in the line of fire.
    Single,
    /// Every enemy in a cone, with damage that falls off with distance.
    Spray,
    /// Every enemy in the line of fire, ignoring shields.
    Beam,
}

/// A kind of enemy.
#[derive(Debug)]
pub struct EnemyDefinition {
    /// The letter that spawns it in a level.
    pub letter: u8,
    /// The name as it appears inside a sentence.
    pub name: &'static str,
    /// How it attacks.
    pub attack: AttackKind,
    /// The initial health.
    pub health: i32,
    /// In cells per second.
    pub speed: f32,
    /// The maximum distance at which it sees the player.
    pub sight_range: f32,
    /// The maximum distance at which it attacks.
    pub attack_range: f32,
    /// The distance at which it stops approaching the player.
    pub preferred_distance: f32,
    /// The damage per attack, at normal difficulty.
    pub damage: i32,
    /// The probability that an instant attack hits a player who is in range and in sight.
    pub accuracy: f32,
    /// The minimum time between attacks.
    pub attack_period_ticks: u32,
    /// The sound that it makes on waking.
    pub alert_sound: &'static Sound,
}

/// How an enemy attacks.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum AttackKind {
    /// The attack hits as soon as the wind-up ends.
    Instant,
    /// As `Instant`, but a shield blocks shots except during an attack. Never flinches.
    Shield,
    /// Explodes beside the player, or soon after any hit, and damages everything nearby.
    Bomb,
    /// Launches a projectile, which can be dodged.
    Projectile,
    /// Launches three projectiles, spawns bombs as it loses health, and keeps the exit locked.
    Boss,
}
