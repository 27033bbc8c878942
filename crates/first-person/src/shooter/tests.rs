//! Tests of the shooter's rules, on small levels with test-only tuning.

mod attacks;
mod checksums;
mod doors;
mod enemies;
mod hitscan;
mod pickups;
mod separation;
mod weapons;

use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Cue, Difficulty, Grid, Input, Level, Setup, Size, Spec, Vec2};

use super::enemies::Enemy;
use super::state::ShooterState;
use super::{AttackKind, EnemyDefinition, Rules, ShotKind, WeaponDefinition};
use crate::input::{FIRE, STRAFE, USE, WALK};
use crate::sounds;

static SPEC: Spec = Spec::BARE;

const BRUTE: EnemyDefinition = EnemyDefinition {
    letter: b'b',
    name: "brute",
    attack: AttackKind::Instant,
    health: 100,
    speed: 1.2,
    sight_range: 7.0,
    attack_range: 1.5,
    preferred_distance: 0.0,
    damage: 10,
    accuracy: 1.0,
    attack_period_ticks: 150,
    alert_sound: &sounds::KNOCK,
};
const GUNNER: EnemyDefinition = EnemyDefinition {
    letter: b'g',
    speed: 2.4,
    attack_range: 6.0,
    preferred_distance: 3.0,
    damage: 1,
    accuracy: 0.5,
    ..BRUTE
};
/// Never sees the player, and never moves.
const DUMMY: EnemyDefinition =
    EnemyDefinition { letter: b'd', speed: 0.0, sight_range: 0.0, attack_range: 0.0, ..BRUTE };

const GUARD: EnemyDefinition = EnemyDefinition {
    letter: b'f',
    attack: AttackKind::Shield,
    speed: 0.0,
    attack_range: 3.0,
    attack_period_ticks: 300,
    ..BRUTE
};
const BOMB: EnemyDefinition = EnemyDefinition {
    letter: b'o',
    name: "bomb",
    attack: AttackKind::Bomb,
    health: 1,
    sight_range: 2.0,
    damage: 52,
    ..BRUTE
};
const THROWER: EnemyDefinition = EnemyDefinition {
    letter: b's',
    attack: AttackKind::Projectile,
    speed: 0.0,
    attack_range: 7.0,
    attack_period_ticks: 900,
    ..BRUTE
};
const BOSS: EnemyDefinition = EnemyDefinition {
    letter: b'z',
    name: "boss",
    attack: AttackKind::Boss,
    health: 300,
    ..THROWER
};

const PISTOL: WeaponDefinition = WeaponDefinition {
    name: "pistol",
    kind: ShotKind::Single,
    ammo_cost: 1,
    cooldown_ticks: 42,
    range: 8.0,
    hit_radius: 0.25,
    damage: 50,
    knockback: 0.0,
    sound: &sounds::CHIME,
};

const DEFAULT_RULES: Rules = Rules {
    must_kill_all: false,
    briefing: "",
    enemy_label: "Foes",
    starting_ammo: Some(8),
    hearing_distance: 0,
    weapons: &[
        PISTOL,
        WeaponDefinition {
            name: "spray",
            kind: ShotKind::Spray,
            ammo_cost: 2,
            damage: 80,
            knockback: 1.0,
            ..PISTOL
        },
        WeaponDefinition { name: "beam", kind: ShotKind::Beam, ammo_cost: 3, ..PISTOL },
    ],
    enemies: &[BRUTE, GUNNER, DUMMY, GUARD, BOMB, THROWER, BOSS],
};
const KILL_ALL_RULES: Rules = Rules { must_kill_all: true, starting_ammo: None, ..DEFAULT_RULES };

const IDLE: Input = Input { buttons: 0, axes: [0; 4], invocation: None };
const FIRING: Input = Input { buttons: 1 << FIRE.0, ..IDLE };
const USING: Input = Input { buttons: 1 << USE.0, ..IDLE };
const FORWARD: Input = build_move_input(100, 0);

const fn build_move_input(walk: i16, strafe: i16) -> Input {
    let mut input = IDLE;
    (input.axes[WALK.slot as usize], input.axes[STRAFE.slot as usize]) = (walk, strafe);
    input
}

/// A shooter under test, and every cue that it has emitted, with the tick of each.
struct Harness {
    state: ShooterState,
    cues: Vec<(u32, Cue)>,
}

impl Harness {
    /// Starts a level whose `rows` are separated by spaces. The player faces east.
    fn from_rows(rows: &str) -> Self {
        Self::new(&DEFAULT_RULES, &[rows], Difficulty::Normal)
    }

    fn new(rules: &'static Rules, levels: &[&str], difficulty: Difficulty) -> Self {
        let level = |rows: &&str| {
            let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
            let size = Size::new(rows[0].len() as u32, rows.len() as u32);
            Level::from_grid(
                &SPEC,
                Grid::from_fn(size, |cell| rows[cell.y as usize][cell.x as usize]),
            )
        };
        let setup = Setup { difficulty, ..SPEC.default_setup(1) };
        Self {
            state: ShooterState::new(rules, &setup, &levels.iter().map(level).collect()),
            cues: Vec::new(),
        }
    }

    fn run_ticks(&mut self, tick_count: u32, input: Input) -> &mut Self {
        for _ in 0..tick_count {
            let mut cues = Vec::new();
            self.state.step(&input, &mut cues);
            self.cues.extend(cues.into_iter().map(|cue| (self.state.ticks, cue)));
        }
        self
    }

    /// Returns the tick of each cue whose text contains `text`.
    fn find_cue_ticks(&self, text: &str) -> Vec<u32> {
        self.cues.iter().filter(|(_, cue)| cue.text.contains(text)).map(|&(tick, _)| tick).collect()
    }

    fn position(&self) -> Vec2 {
        self.state.player.position()
    }

    fn enemy_mut(&mut self, index: usize) -> &mut Enemy {
        &mut self.state.enemies.as_mut_slice()[index]
    }

    fn set_player_y(&mut self, y: f32) {
        let ShooterState { world, player, .. } = &mut self.state;
        player.move_to(&world.map, player.position().with_y(y), player.pose().heading);
    }

    fn get_description(&self) -> String {
        let mut text = String::new();
        self.state.describe(&mut text);
        text
    }
}

fn is_near(value: f32, expected: f32) -> bool {
    (value - expected).abs() < 0.002
}
