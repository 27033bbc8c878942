//! The keyframes that all enemies share, and which one each state shows.

use raycade_engine::Rgb;

use crate::art::figure::{FRAME_COUNT, Keyframe};
use crate::shooter::assets::frames::{ATTACK, DEAD, FALL, FLINCH, WIND_UP};
use crate::shooter::enemies::{Enemy, EnemyState};
use crate::shooter::rules::AttackKind;

/// How long each frame of an animation is shown.
const WALK_FRAME_TICKS: u32 = 28;
const ATTACK_FRAME_TICKS: u32 = 22;
const FLINCH_FRAME_TICKS: u32 = 8;
const DEATH_FRAME_TICKS: u32 = 13;

/// In the order of [`frames`](crate::shooter::frames).
pub const ENEMY_KEYFRAMES: [Keyframe; FRAME_COUNT] = {
    const ALIVE: Keyframe = Keyframe { min_glow: 46, ..Keyframe::REST };
    const ATTACKING: Keyframe = Keyframe { min_glow: 70, ..Keyframe::REST };
    const RECOIL: [[i8; 2]; 6] = [[2, -1], [4, -1], [4, 2], [2, -7], [4, -16], [1, 0]];
    const LEAN_LEFT: [[i8; 2]; 6] = [[-1, 0], [-1, 0], [-1, 0], [0; 2], [0; 2], [0; 2]];
    const LEAN_RIGHT: [[i8; 2]; 6] = [[1, 0], [1, 0], [1, 0], [0; 2], [0; 2], [0; 2]];
    [
        Keyframe { offsets: LEAN_LEFT, stride: 4, ..ALIVE },
        Keyframe { offsets: LEAN_RIGHT, stride: -4, ..ALIVE },
        Keyframe { offsets: [[0, -1], [0, -1], [0, 2], [3, -15], [2, -35], [2, 0]], ..ATTACKING },
        Keyframe { offsets: [[0, 3], [0, 6], [0, 9], [-2, 3], [-12, 1], [3, 0]], ..ATTACKING },
        Keyframe { offsets: RECOIL, overlay: (Rgb(0xffe0d0), 35), ..ALIVE },
        Keyframe { offsets: RECOIL, height: 76, overlay: (Rgb(0xff8060), 25), ..ALIVE },
        Keyframe { height: 46, overlay: (Rgb::BLACK, 20), ..ALIVE },
        Keyframe { height: 16, overlay: (Rgb::BLACK, 45), ..Keyframe::REST },
    ]
};

pub fn select_frame(enemy: &Enemy) -> u32 {
    let is_attacking = enemy.get_ticks_since_attack().is_some_and(|age| age < ATTACK_FRAME_TICKS);
    let walk_frame = enemy.state_ticks / WALK_FRAME_TICKS % 2;
    match enemy.state {
        EnemyState::Dead if enemy.has_attack(AttackKind::Bomb) => WIND_UP,
        EnemyState::Dead => (FALL + enemy.state_ticks / DEATH_FRAME_TICKS).min(DEAD),
        EnemyState::WindUp => WIND_UP,
        // Only the walk frames show a shield, so they are used exactly while it is up.
        _ if enemy.is_shielded() => walk_frame,
        EnemyState::Chase if is_attacking => ATTACK,
        EnemyState::Flinch => FLINCH,
        _ if enemy.ticks_since_hit < FLINCH_FRAME_TICKS => FLINCH,
        _ if enemy.has_attack(AttackKind::Shield) => ATTACK,
        EnemyState::Idle => enemy.state_ticks / (4 * WALK_FRAME_TICKS) % 2,
        EnemyState::Chase => walk_frame,
    }
}
