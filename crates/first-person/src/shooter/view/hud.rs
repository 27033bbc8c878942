//! A shooter's HUD: counters, the health bar, the crosshair, and attack direction indicators.

use raycade_engine::Anchor::{Bottom, BottomLeft, BottomRight, Top, TopLeft};
use raycade_engine::{Canvas, Frame, Rect, Rgb, Role, TickDuration, Vec2, ivec2, vec2};

use crate::Pose;
use crate::hud::{Minimap, draw_crosshair};
use crate::shooter::combat::health::MAX_HEALTH;
use crate::shooter::enemies::EnemyState;
use crate::shooter::rules::AttackKind;
use crate::shooter::state::ShooterState;

const HIT_MARKER_TICKS: u32 = 20;
const DAMAGE_INDICATOR_TICKS: f32 = 100.0;
/// How long a level's statistics are shown at the start of the next level.
const STATS_TICKS: u32 = 840;
const HEALTH_BAR_COLUMNS: i32 = 12;

const DANGER: Rgb = Rgb(0xff4030);
const CAUTION: Rgb = Rgb(0xffd75f);
const HEALTHY: Rgb = Rgb(0x5fff87);

pub fn draw_hud(state: &ShooterState, blend: f32, shows_minimap: bool, frame: &mut Frame) {
    let ShooterState { campaign, world, player, health, weapons, enemies, .. } = state;
    let pose = player.controller().interpolate_pose(blend);
    draw_indicators(state, &pose, &mut frame.pixels);
    draw_health_bar(health.points(), frame);
    if shows_minimap {
        let minimap = Minimap::draw(frame, &world.map, player, &pose);
        for enemy in enemies.iter_living().filter(|enemy| enemies.is_relevant(enemy)) {
            minimap.draw_dot(&mut frame.pixels, enemy.position, DANGER);
        }
    }

    let text = &mut frame.text;
    text.push_pair(TopLeft, Role::Hud, state.rules.enemy_label, enemies.count_living());
    if player.has_keycard() {
        text.push_line(TopLeft, Role::Goal, "Keycard");
    }
    text.push_line(Top, Role::Hud, format_args!("{:#}", TickDuration(state.ticks)));
    let level_ticks = state.ticks - campaign.level_start_tick();
    if let Some(stats) = campaign.previous_stats().filter(|_| level_ticks < STATS_TICKS) {
        stats.report_rows(&mut |label, value| text.push_pair(Bottom, Role::Goal, label, value));
    }
    let mut bosses = enemies.iter_living().filter(|enemy| enemy.has_attack(AttackKind::Boss));
    if let Some(boss) = bosses.find(|boss| boss.is_awake()) {
        let percent = (100 * boss.health - 1) / boss.definition.health + 1;
        text.push_pair(Top, Role::Hud, "Boss", format_args!("{percent}%"));
    }
    if weapons.owns_several() {
        let number = weapons.selected_index() + 1;
        text.push_pair(BottomRight, Role::Hud, number, weapons.selected().name);
    }
    text.push_pair(BottomLeft, Role::Hud, "Health", health.points());
    if let Some(ammo) = weapons.ammo() {
        text.push_pair(BottomRight, Role::Hud, "Ammo", ammo);
    }
}

/// Draws the crosshair, the hit marker, and an arrow towards each attacker.
fn draw_indicators(state: &ShooterState, pose: &Pose, canvas: &mut Canvas) {
    let has_target = state.has_target();
    draw_crosshair(canvas, if has_target { DANGER } else { Rgb::WHITE });
    let centre = (canvas.size().end() / 2).as_vec2() + 0.5;
    let unit = (centre.min_element() / 50.0).max(1.0);
    if has_target {
        canvas.disc(centre, unit / 2.0, DANGER, 1.0);
    }
    if state.feedback.ticks_since_hit < HIT_MARKER_TICKS {
        for diagonal in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
            let ends = [2.0, 3.5].map(|distance| centre + diagonal * unit * distance);
            canvas.draw_line(ends, [unit * 0.35; 2], CAUTION, 1.0);
        }
    }
    let mut draw_arrow = |source: Vec2, colour: Rgb, opacity: f32| {
        let offset = pose.to_local(source);
        let radial = vec2(offset.y, -offset.x).normalize_or_zero() * centre.min_element();
        for side in [0.2, -0.2] {
            let ends = [centre + radial * 0.64, centre + radial * 0.53 + radial.perp() * side];
            canvas.draw_line(ends, [unit * 1.5, unit * 0.4], colour, opacity);
        }
    };
    // A wind-up outside the field of view would otherwise only be audible.
    for enemy in state.enemies.as_slice() {
        let offset = pose.to_local(enemy.position);
        if enemy.state == EnemyState::WindUp && offset.x < 2.0 * offset.y.abs() {
            draw_arrow(enemy.position, CAUTION, 0.6);
        }
    }
    let (age_ticks, source) = state.health.last_damage();
    let remaining = 1.0 - age_ticks as f32 / DAMAGE_INDICATOR_TICKS;
    if remaining > 0.0 {
        draw_arrow(source, DANGER, (2.0 * remaining).min(1.0));
    }
}

fn draw_health_bar(health: i32, frame: &mut Frame) {
    let (glyph, bottom) = (frame.glyph_size.end(), frame.pixels.size().end().y);
    let extent = ivec2(HEALTH_BAR_COLUMNS * glyph.x, (glyph.y / 2).max(2));
    let bar = Rect::new(ivec2(glyph.y / 3, bottom - glyph.y * 29 / 20 - extent.y), extent);
    let colour = match health {
        ..=25 => DANGER,
        26..=50 => CAUTION,
        _ => HEALTHY,
    };
    frame.pixels.blend_rect(bar, Rgb::BLACK, 0.7);
    let filled = ivec2((extent.x * health + MAX_HEALTH - 1) / MAX_HEALTH, extent.y);
    frame.pixels.blend_rect(Rect::new(bar.start, filled), colour, 1.0);
}
