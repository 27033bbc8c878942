//! Sparks, muzzle flares and explosions. Each is a function of its age, so none has state.

use raycade_engine::art::{hash_noise, sample_gradient, value_noise};
use raycade_engine::{IVec2, Rgb, STEP_SECONDS, Vec2, ivec2, vec2};
use raycade_raycast::{Atlas, Sprite, Texel, Texture};

use crate::SceneBuilder;
use crate::art::figure::Shading::{Flat, Glow, Halo};
use crate::art::figure::{FRAME_COUNT, Keyframe, Part, TINTED, add_keyframed, capsule, sphere};

/// How long sparks fly.
pub const SPARK_TICKS: u32 = 54;
/// In cells and seconds.
const GRAVITY: f32 = 9.0;
const SCATTER_SPEED: f32 = 1.1;
const SPARK_SIZE: f32 = 0.075;
const WHITE: u32 = 0xffffff;
const FIRE: [Rgb; 4] = [Rgb(0x302828), Rgb(0xc03010), Rgb(0xff9420), Rgb(0xffe8a0)];

/// Fades from white to the tint colour, and ends as a stain on the floor.
const SPARK: &[Part] = &[
    sphere(TINTED, [0, 32, 32]).shaded(Halo).in_frames(0..3),
    sphere(WHITE, [0, 32, 18]).shaded(Halo).in_frames(0..2),
    capsule(TINTED, [-16, 40, 6], [16, 40, 6]).shaded(Flat).in_frame(3),
];

/// A star of light, for a muzzle flash or a projectile.
const FLARE: &[Part] = &[
    sphere(TINTED, [0, 32, 32]).shaded(Halo),
    capsule(TINTED, [0, 32, 5], [21, 15, 1]).shaded(Glow).mirrored(),
    capsule(TINTED, [0, 32, 5], [24, 42, 1]).shaded(Glow).mirrored(),
    capsule(TINTED, [0, 32, 5], [0, 6, 1]).shaded(Glow),
    sphere(WHITE, [0, 32, 25]).shaded(Halo),
];

/// The hit particles and the flare in one colour.
#[derive(Clone, Copy, Debug)]
pub struct EffectTextures {
    pub sparks: Texture,
    pub flare: Texture,
}

impl EffectTextures {
    pub fn new(atlas: &mut Atlas, colour: u32) -> Self {
        let keyframes = [Keyframe { min_glow: 50, tint: Rgb(colour), ..Keyframe::REST }; 4];
        let sparks = add_keyframed(atlas, SPARK, &keyframes);
        Self { sparks, flare: add_keyframed(atlas, FLARE, &keyframes[..1]) }
    }
}

/// Adds a fireball that expands and turns to smoke.
pub fn add_fireball(atlas: &mut Atlas) -> Texture {
    atlas.add_animated(FRAME_COUNT, |position, phase| {
        let turbulence = 0.16 * value_noise(position, IVec2::splat(8), 1)
            + 0.08 * value_noise(position, IVec2::splat(4), 2);
        let depth = 0.42 + 0.42 * libm::sqrtf(phase)
            - position.as_vec2().distance(Vec2::splat(32.0)) / 32.0
            + turbulence;
        let heat = 1.5 * depth + 2.0 * turbulence + 0.5 - 1.3 * phase;
        Texel::new(sample_gradient(&FIRE, heat))
            .glowing(0.3 + 3.0 * heat)
            .covering(depth * 12.0 * (1.0 - phase) * (1.0 - phase))
    })
}

/// Particles that scatter from `position`, fall, and then stay on the floor.
#[derive(Clone, Copy, Debug)]
pub struct ParticleBurst {
    pub position: Vec2,
    pub count: i32,
    pub age_ticks: f32,
    pub seed: u32,
}

impl ParticleBurst {
    pub fn add_to(self, scene: &mut SceneBuilder, texture: Texture) {
        let progress = (self.age_ticks / SPARK_TICKS as f32).min(1.0);
        let seconds = progress * SPARK_TICKS as f32 * STEP_SECONDS;
        for particle in 0..self.count {
            let random = |axis| hash_noise(ivec2(particle, axis), self.seed);
            let height_offset = (0.3 + random(2)) * seconds - GRAVITY / 2.0 * seconds * seconds;
            scene.add_sprite(Sprite {
                position: self.position + vec2(random(0), random(1)) * SCATTER_SPEED * seconds,
                height: (0.5 + height_offset * (1.0 + progress)).max(SPARK_SIZE / 5.0),
                size: SPARK_SIZE * (1.0 + 0.4 * random(3)),
                texture,
                phase: 0.76 * progress,
            });
        }
    }
}
