//! Zero Day's weapons and enemies. Distances are in cells, and a tick is 1/120 s.

use raycade_first_person::shooter::{
    AttackKind, EnemyDefinition, Rules, ShotKind, WeaponDefinition,
};

use crate::sounds;

pub const RULES: Rules = Rules {
    must_kill_all: false,
    briefing: "Find the keycard, then the exit.",
    enemy_label: "Threats",
    starting_ammo: Some(24),
    hearing_distance: 12,
    weapons: &[PISTOL, SHREDDER, LANCE],
    enemies: &[ROGUE, GLITCH, BOMB, FIREWALL, ROOTKIT],
};

const PISTOL: WeaponDefinition = WeaponDefinition {
    name: "pistol",
    kind: ShotKind::Single,
    ammo_cost: 1,
    cooldown_ticks: 42,
    range: 16.0,
    hit_radius: 0.4,
    damage: 25,
    knockback: 0.14,
    sound: &sounds::ZAP,
};
const SHREDDER: WeaponDefinition = WeaponDefinition {
    name: "shredder",
    kind: ShotKind::Spray,
    ammo_cost: 2,
    cooldown_ticks: 90,
    range: 8.0,
    hit_radius: 0.4,
    damage: 105,
    knockback: 0.9,
    sound: &sounds::CRUNCH,
};
const LANCE: WeaponDefinition = WeaponDefinition {
    name: "lance",
    kind: ShotKind::Beam,
    ammo_cost: 4,
    cooldown_ticks: 130,
    range: 16.0,
    hit_radius: 0.3,
    damage: 125,
    knockback: 0.4,
    sound: &sounds::SEAR,
};

const ROGUE: EnemyDefinition = EnemyDefinition {
    letter: b'r',
    name: "rogue process",
    attack: AttackKind::Instant,
    health: 100,
    speed: 1.3,
    sight_range: 10.0,
    attack_range: 1.35,
    preferred_distance: 0.95,
    damage: 22,
    accuracy: 1.0,
    attack_period_ticks: 150,
    alert_sound: &sounds::GRIND,
};
const GLITCH: EnemyDefinition = EnemyDefinition {
    letter: b'g',
    name: "glitch",
    health: 50,
    speed: 2.3,
    attack_range: 6.5,
    preferred_distance: 2.6,
    damage: 10,
    accuracy: 0.5,
    attack_period_ticks: 170,
    alert_sound: &sounds::CHIRP,
    ..ROGUE
};
const BOMB: EnemyDefinition = EnemyDefinition {
    letter: b'b',
    name: "logic bomb",
    attack: AttackKind::Bomb,
    health: 1,
    speed: 2.4,
    attack_range: 1.1,
    preferred_distance: 0.0,
    damage: 50,
    alert_sound: &sounds::TICK,
    ..ROGUE
};
const FIREWALL: EnemyDefinition = EnemyDefinition {
    letter: b'f',
    name: "firewall",
    attack: AttackKind::Shield,
    health: 75,
    speed: 1.0,
    attack_range: 8.0,
    preferred_distance: 3.0,
    damage: 12,
    accuracy: 0.7,
    attack_period_ticks: 280,
    alert_sound: &sounds::KLAXON,
    ..ROGUE
};
const ROOTKIT: EnemyDefinition = EnemyDefinition {
    letter: b'z',
    name: "rootkit",
    attack: AttackKind::Boss,
    health: 1500,
    speed: 0.9,
    sight_range: 16.0,
    attack_range: 16.0,
    preferred_distance: 4.5,
    damage: 20,
    attack_period_ticks: 190,
    alert_sound: &sounds::ROAR,
    ..ROGUE
};
