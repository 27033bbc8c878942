//! The state of one enemy.

use raycade_engine::{Checksum, Difficulty, IVec2, STEPS_PER_SECOND, Vec2, centre_of};

use crate::shooter::rules::{AttackKind, EnemyDefinition};

/// The delay between the start of an attack and its effect.
pub const WIND_UP_TICKS: u32 = STEPS_PER_SECOND / 2;
/// The delay between a bomb's death and its explosion.
pub const FUSE_TICKS: u32 = 50;
/// How long a shield stays down after an attack.
const SHIELD_DOWN_TICKS: u32 = 2 * STEPS_PER_SECOND / 3;
/// Any hit pushes a bomb this many cells, so that the player can shoot it into other enemies.
const BOMB_KNOCKBACK: f32 = 1.4;
/// The initial value of a "ticks since" counter: long ago, but far from overflow.
pub const LONG_AGO_TICKS: u32 = 1 << 30;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum EnemyState {
    Idle,
    Chase,
    WindUp,
    Flinch,
    Dead,
}

/// One enemy. Outside the `enemies` module it is read-only.
#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    /// The tuning values of its kind.
    pub definition: &'static EnemyDefinition,
    /// The position, in cells.
    pub position: Vec2,
    pub(crate) previous_position: Vec2,
    /// Unique in the level, so it also serves as an ID.
    pub(crate) spawn_cell: IVec2,
    pub(crate) health: i32,
    pub(crate) state: EnemyState,
    /// The ticks since `state` was set.
    pub(crate) state_ticks: u32,
    /// The ticks until the next wind-up may start.
    pub(super) cooldown_ticks: u32,
    pub(crate) ticks_since_hit: u32,
    /// The total displacement that the last hit causes.
    pub(crate) knockback: Vec2,
}

impl Enemy {
    pub(super) fn new(definition: &'static EnemyDefinition, spawn_cell: IVec2) -> Self {
        Self {
            definition,
            position: centre_of(spawn_cell),
            previous_position: centre_of(spawn_cell),
            spawn_cell,
            health: definition.health,
            state: EnemyState::Idle,
            state_ticks: 0,
            cooldown_ticks: 0,
            ticks_since_hit: LONG_AGO_TICKS,
            knockback: Vec2::ZERO,
        }
    }

    pub(crate) fn has_attack(&self, kind: AttackKind) -> bool {
        self.definition.attack == kind
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.state != EnemyState::Dead
    }

    pub(crate) fn is_awake(&self) -> bool {
        self.state != EnemyState::Idle
    }

    pub(crate) fn is_shielded(&self) -> bool {
        self.has_attack(AttackKind::Shield)
            && matches!(self.state, EnemyState::Idle | EnemyState::Chase)
            && self.get_ticks_since_attack().is_none_or(|ticks| ticks > SHIELD_DOWN_TICKS)
    }

    /// Whether the enemy lowered its shield in the last tick, to start an attack.
    pub fn has_just_lowered_shield(&self) -> bool {
        self.has_attack(AttackKind::Shield)
            && (self.state, self.state_ticks) == (EnemyState::WindUp, 0)
    }

    pub(crate) const fn set_state(&mut self, state: EnemyState) {
        (self.state, self.state_ticks) = (state, 0);
    }

    /// Applies `damage` and `knockback`, and then dies, flinches or wakes.
    pub(super) fn take_hit(&mut self, damage: i32, knockback: Vec2, difficulty: Difficulty) {
        self.health -= damage;
        self.ticks_since_hit = 0;
        self.knockback = match self.definition.attack {
            AttackKind::Boss => Vec2::ZERO,
            AttackKind::Bomb => knockback.normalize_or_zero() * BOMB_KNOCKBACK,
            _ => knockback,
        };
        let resists_flinch =
            matches!(self.definition.attack, AttackKind::Shield | AttackKind::Boss)
                || difficulty == Difficulty::Hard && self.state == EnemyState::WindUp;
        if self.health <= 0 {
            self.set_state(EnemyState::Dead);
        } else if !resists_flinch {
            self.set_state(EnemyState::Flinch);
        } else if !self.is_awake() {
            self.set_state(EnemyState::Chase);
        }
    }

    /// Returns the ticks since the last wind-up ended, or `None` once the cooldown is over.
    pub(crate) fn get_ticks_since_attack(&self) -> Option<u32> {
        (self.cooldown_ticks > 0)
            .then(|| self.definition.attack_period_ticks - WIND_UP_TICKS - self.cooldown_ticks)
    }

    pub(crate) fn update_checksum(&self, sum: &mut Checksum) {
        sum.add_point(self.position);
        let health = self.health.cast_unsigned();
        for value in [health, self.state as u32, self.state_ticks, self.cooldown_ticks] {
            sum.add(value.into());
        }
    }
}
