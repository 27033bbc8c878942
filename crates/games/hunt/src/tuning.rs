//! Hunt's weapon, enemies and sounds. Distances are in cells, and a tick is 1/120 s.

use raycade_engine::Sound;
use raycade_engine::Wave::{Noise, Saw, Sine, Square};
use raycade_first_person::shooter::{
    AttackKind, EnemyDefinition, Rules, ShotKind, WeaponDefinition,
};

pub const RULES: Rules = Rules {
    must_kill_all: true,
    briefing: "Kill every monster.",
    enemy_label: "Monsters",
    starting_ammo: None,
    hearing_distance: 0,
    weapons: &[WeaponDefinition {
        name: "gun",
        kind: ShotKind::Single,
        ammo_cost: 1,
        cooldown_ticks: 42,
        range: 8.0,
        hit_radius: 0.35,
        damage: 34,
        knockback: 0.14,
        sound: &GUNSHOT,
    }],
    // Imps and spitters are absent from the built-in level.
    enemies: &[MONSTER, IMP, SPITTER],
};

const MONSTER: EnemyDefinition = EnemyDefinition {
    letter: b'm',
    name: "monster",
    attack: AttackKind::Instant,
    health: 100,
    speed: 1.0,
    sight_range: 7.0,
    attack_range: 1.45,
    preferred_distance: 1.0,
    damage: 9,
    accuracy: 1.0,
    attack_period_ticks: 132,
    alert_sound: &GROWL,
};
const IMP: EnemyDefinition = EnemyDefinition {
    letter: b'i',
    name: "red imp",
    health: 60,
    speed: 3.0,
    sight_range: 9.0,
    damage: 12,
    attack_period_ticks: 90,
    alert_sound: &CACKLE,
    ..MONSTER
};
const SPITTER: EnemyDefinition = EnemyDefinition {
    letter: b's',
    name: "spitter",
    attack: AttackKind::Projectile,
    health: 130,
    sight_range: 11.0,
    attack_range: 10.0,
    preferred_distance: 5.0,
    damage: 16,
    attack_period_ticks: 200,
    alert_sound: &CROAK,
    ..MONSTER
};

const GUNSHOT: Sound =
    Sound::new(7, &[Noise.tone([3200, 200], [0, 190], 50), Sine.tone([170, 45], [0, 170], 45)]);
const GROWL: Sound =
    Sound::new(5, &[Saw.tone([70, 105], [0, 560], 30), Saw.tone([74, 98], [40, 620], 26)]);
const CACKLE: Sound = Sound::new(
    5,
    &[
        Saw.tone([900, 620], [0, 90], 20),
        Saw.tone([980, 660], [110, 200], 20),
        Saw.tone([1100, 500], [220, 380], 20),
    ],
);
const CROAK: Sound =
    Sound::new(5, &[Square.tone([95, 150], [0, 170], 24), Square.tone([150, 70], [210, 520], 24)]);
