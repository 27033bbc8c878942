//! Draws a shooter: the level, enemies, projectiles, the weapon and the HUD.

mod animation;
mod effects;
mod hud;

use alloc::vec::Vec;

use raycade_engine::art::pulse_wave;
use raycade_engine::{
    Canvas, Flash, Frame, Moment, REDUCE_MOTION, Rgb, Setting, Status, Vec2, View, vec2,
};
use raycade_raycast::{Sprite, Texture};

use self::animation::{ENEMY_KEYFRAMES, select_frame};
use self::effects::{EffectTextures, ParticleBurst, SPARK_TICKS, add_fireball};
use super::assets::{EnemyArt, ShooterAssets, WeaponArt, frames};
use super::combat::explosion::EXPLOSION_RADIUS;
use super::enemies::{Enemy, FUSE_TICKS};
use super::rules::AttackKind;
use super::state::ShooterState;
use super::{Shooter, ShooterDefinition};
use crate::TileMap;
use crate::art::figure::Shading::{Flat, Gauge};
use crate::art::figure::{Part, add_keyframed, add_static, get_frame_phase, rect};
use crate::scene::{PointLight, SceneBuilder, build_level_map};

const EXPLOSION_TICKS: f32 = 54.0;
/// The durations of the weapon's recoil, and of the camera shake after damage.
const RECOIL_TICKS: f32 = 26.0;
const SHAKE_TICKS: f32 = 30.0;
/// The weapon's size, as a fraction of the frame's shorter side.
const WEAPON_SIZE: f32 = 0.56;
/// The segments in a weapon's ammo gauge or an enemy's health bar.
const GAUGE_SEGMENTS: u32 = 7;
const AMMO_PER_SEGMENT: u32 = 4;
const MUZZLE_LIGHT_INTENSITY: f32 = 0.42;
const MUZZLE_LIGHT_RANGE: f32 = 7.0;
const DAMAGE_TINT: Rgb = Rgb(0xb00808);
const DAMAGE_TINT_OPACITY: f32 = 0.3;

const HEALTH_BAR: &[Part] = &[
    rect(0x100808, [-30, 27, 30, 37]).shaded(Flat),
    rect(0xff4030, [-28, 29, -20, 35]).shaded(Gauge).repeated(7, [8, 0]),
];

#[derive(Debug)]
pub struct ShooterView {
    scene: SceneBuilder,
    /// The art, figure and effects of each kind of enemy, and of each weapon.
    enemies: Vec<(EnemyArt, Texture, EffectTextures)>,
    weapons: Vec<(WeaponArt, Texture, EffectTextures)>,
    health_bar: Texture,
    fireball: Texture,
    field_of_view: &'static Setting,
    minimap: &'static Setting,
    /// The level index and exit state for which the scene's map was built.
    map_key: Option<(usize, bool)>,
}

impl<D: ShooterDefinition> View<Shooter<D>> for ShooterView {
    fn new(_: &Shooter<D>) -> Self {
        Self::from_assets(D::build_assets())
    }

    fn draw(&mut self, game: &Shooter<D>, moment: &Moment<'_>, frame: &mut Frame) {
        self.draw_state(&game.state, moment, frame);
    }

    fn list_textures() -> Vec<Canvas> {
        Self::from_assets(D::build_assets()).scene.atlas.draw_swatches()
    }
}

impl ShooterView {
    fn from_assets(assets: ShooterAssets) -> Self {
        let ShooterAssets { mut atlas, level, field_of_view, minimap, .. } = assets;
        let (mut enemies, mut weapons) = (Vec::new(), Vec::new());
        for &art in assets.enemies {
            let effects = EffectTextures::new(&mut atlas, art.spark_colour);
            enemies.push((art, add_keyframed(&mut atlas, art.parts, &ENEMY_KEYFRAMES), effects));
        }
        for &art in assets.weapons {
            let effects = EffectTextures::new(&mut atlas, art.flash_colour);
            weapons.push((art, add_static(&mut atlas, &[art.parts]), effects));
        }
        let health_bar = add_static(&mut atlas, &[HEALTH_BAR]);
        let fireball = add_fireball(&mut atlas);
        let (scene, map_key) = (SceneBuilder::new(atlas, level), None);
        Self { scene, enemies, weapons, health_bar, fireball, field_of_view, minimap, map_key }
    }

    fn draw_state(&mut self, state: &ShooterState, moment: &Moment<'_>, frame: &mut Frame) {
        let (is_exit_open, blend) = (state.enemies.is_exit_open(), moment.blend);
        let map_key = Some((state.campaign.level_index(), is_exit_open));
        if core::mem::replace(&mut self.map_key, map_key) != map_key {
            let tiles = TileMap::new(state.campaign.level());
            self.scene.map = build_level_map(&tiles, &self.scene.assets, is_exit_open);
        }
        let motion_scale = if moment.settings.is_on(&REDUCE_MOTION) { 0.0 } else { 1.0 };
        let death_progress = if state.status == Status::Lost { moment.epilogue } else { 0.0 };
        let fade_out = |age: u32, duration: f32| (1.0 - (age as f32 + blend) / duration).max(0.0);
        let get_flash =
            |kind| moment.flash.filter(|flash| flash.0 == kind).map_or(0.0, |flash| flash.1);
        let shake = fade_out(state.health.last_damage().0, SHAKE_TICKS);
        let mut camera = state.player.controller().build_camera(moment, self.field_of_view);
        camera.eye_height -=
            motion_scale * (0.34 * death_progress + 0.05 * pulse_wave(shake * shake));
        camera.tilt += motion_scale * 0.05 * pulse_wave(shake * shake);
        let projection = camera.get_projection(frame.pixels.size());

        self.scene.begin_frame(&state.world, is_exit_open, projection, state.ticks, blend);
        for enemy in state.enemies.as_slice() {
            self.add_enemy(state, enemy, blend, get_flash(Flash::Shot));
        }
        self.add_projectiles(state, blend);
        if moment.is_title {
            self.add_title_figures(state);
        } else {
            // The weapon sways and recoils, and drops out of view as the player dies.
            let (phase, shot_age) = (state.player.footsteps(), state.feedback.ticks_since_shot);
            let sway = vec2(0.1 * (pulse_wave(phase / 2.0 + 0.25) - 0.5), 0.04 * pulse_wave(phase));
            let recoil = fade_out(shot_age, RECOIL_TICKS);
            let recoil = recoil * recoil * (0.07 + state.weapons.selected().knockback / 5.0);
            let offset = (sway + Vec2::Y * recoil) * motion_scale + Vec2::Y * death_progress;
            let flash = if shot_age < SPARK_TICKS / 2 { get_flash(Flash::Shot) } else { 0.0 };
            self.add_weapon(state, offset, flash, blend);
        }
        let tint_opacity = DAMAGE_TINT_OPACITY * get_flash(Flash::Damage).max(death_progress);
        self.scene.render_frame(moment, (DAMAGE_TINT, tint_opacity), frame);
        if moment.shows_hud {
            hud::draw_hud(state, blend, moment.settings.is_on(self.minimap), frame);
        }
    }

    fn add_enemy(&mut self, state: &ShooterState, enemy: &Enemy, blend: f32, flash: f32) {
        let (scene, position) =
            (&mut self.scene, enemy.previous_position.lerp(enemy.position, blend));
        if !scene.is_in_range(position) {
            return;
        }
        let (art, texture, effects) = self.enemies[state.rules.get_enemy_kind(enemy.definition)];
        let (size, colour, is_alive) = (art.size, Rgb(art.spark_colour), enemy.is_alive());
        let explosion = (enemy.state_ticks as f32 + blend - FUSE_TICKS as f32) / EXPLOSION_TICKS;
        let has_exploded = enemy.has_attack(AttackKind::Bomb) && !is_alive && explosion > 0.0;
        scene.add_shadow(position, size * if has_exploded { 2.0 } else { 0.85 });
        if !has_exploded {
            let phase = get_frame_phase(select_frame(enemy));
            scene.add_sprite(Sprite { position, height: size / 2.0, size, texture, phase });
        } else if explosion < 1.0 {
            let (texture, phase, colour) = (self.fireball, explosion, colour.scale(flash * 0.3));
            scene.add_sprite(Sprite { position, height: 0.4, size: 1.5, texture, phase });
            scene.add_light(PointLight { position, colour, range: 1.5 * EXPLOSION_RADIUS });
        }
        // The particles of the killing hit stay on the floor.
        if enemy.ticks_since_hit < SPARK_TICKS || !is_alive {
            let to_player = (state.player.position() - position).normalize_or_zero();
            let hit_age = enemy.ticks_since_hit as f32 + blend;
            let burst = ParticleBurst {
                position: if is_alive { position + to_player * 0.15 } else { position },
                count: if is_alive { 7 } else { 12 },
                age_ticks: if has_exploded { explosion * EXPLOSION_TICKS } else { hit_age },
                seed: (enemy.spawn_cell.x + enemy.health) as u32,
            };
            burst.add_to(scene, effects.sparks);
        }
        if is_alive && enemy.has_attack(AttackKind::Boss) {
            let colour = colour.mix(Rgb::WHITE, 0.5).scale(0.7);
            scene.add_light(PointLight { position, colour, range: 3.5 });
        } else if is_alive && enemy.health < enemy.definition.health {
            let segments =
                enemy.health as u32 * GAUGE_SEGMENTS / enemy.definition.health as u32 + 1;
            let (texture, phase) = (self.health_bar, get_frame_phase(segments));
            scene.add_sprite(Sprite { position, height: size + 0.04, size: 0.42, texture, phase });
        }
    }

    fn add_projectiles(&mut self, state: &ShooterState, blend: f32) {
        for projectile in state.projectiles.as_slice() {
            let (art, _, effects) = self.enemies[state.rules.get_enemy_kind(projectile.owner)];
            let position = projectile.interpolate_position(blend);
            let (colour, texture) = (Rgb(art.spark_colour).scale(0.6), effects.flare);
            self.scene.add_light(PointLight { position, colour, range: 1.9 });
            let sprite = Sprite { position, height: 0.4, size: 0.36, texture, phase: 0.0 };
            self.scene.add_sprite(sprite);
        }
    }

    /// Adds the weapon, displaced by `offset` times its size, and the effects of its last shot.
    fn add_weapon(&mut self, state: &ShooterState, offset: Vec2, flash: f32, blend: f32) {
        let (art, figure, effects) = self.weapons[state.weapons.selected_index()];
        let (extent, scene) = (self.scene.projection.size.end().as_vec2(), &mut self.scene);
        let side = WEAPON_SIZE * extent.min_element();
        let get_centre = |height: f32| extent * vec2(0.5, 1.0) + (offset - Vec2::Y * height) * side;
        let segments = (state.weapons.ammo().unwrap_or(0) as u32).div_ceil(AMMO_PER_SEGMENT);
        let phase = get_frame_phase(segments.min(GAUGE_SEGMENTS));
        scene.add_overlay((figure, phase), get_centre(0.39), side, 0.0);
        if flash > 0.0 {
            let flare_side = side * (0.25 + 0.4 * flash);
            scene.add_overlay((effects.flare, 0.0), get_centre(0.66), flare_side, 1.0);
            // Weaker where the scene is already bright, which limits the peak brightness.
            let ambient = scene.map.lights()[state.player.cell()];
            let darkness = (1.0 - f32::from(ambient.luma()) / 100.0).max(0.45);
            let intensity = MUZZLE_LIGHT_INTENSITY * flash * darkness;
            let colour = Rgb(art.flash_colour).mix(Rgb::WHITE, 0.4).scale(intensity);
            let position = scene.projection.camera.position;
            scene.add_light(PointLight { position, colour, range: MUZZLE_LIGHT_RANGE });
        }
        let shot_age = state.feedback.ticks_since_shot;
        if let Some(position) = state.feedback.wall_impact.filter(|_| shot_age < SPARK_TICKS) {
            let (age_ticks, seed) = (shot_age as f32 + blend, state.ticks - shot_age);
            ParticleBurst { position, count: 5, age_ticks, seed }.add_to(scene, effects.sparks);
        }
    }

    /// Adds the level's first and last kind of enemy, on either side of the title.
    fn add_title_figures(&mut self, state: &ShooterState) {
        let extent = self.scene.projection.size.end().as_vec2();
        let side = (0.8 * extent.y).min(0.42 * extent.x);
        let enemies = state.enemies.as_slice().iter();
        let kinds = enemies.map(|enemy| state.rules.get_enemy_kind(enemy.definition));
        let (Some(first), Some(last)) = (kinds.clone().min(), kinds.max()) else { return };
        for (kind, x_fraction, frame) in [(first, 0.13, frames::WIND_UP), (last, 0.87, 0)] {
            let figure = (self.enemies[kind].1, get_frame_phase(frame));
            let centre = vec2(x_fraction * extent.x, extent.y - 0.47 * side);
            self.scene.add_overlay(figure, centre, side, 0.0);
        }
    }
}
