//! Keyboard and mouse input during play, on a keyboard that reports releases.

use raycade_engine::{IVec2, Key, ivec2};
use raycade_runtime::Event;

use crate::harness::Harness;

const W: Key = Key::Char('w');
/// In cells per second.
const FULL_SPEED: f32 = 3.2;

#[test]
fn a_press_shorter_than_a_tick_counts_for_one_tick() {
    let mut harness = Harness::from_corridor();
    harness.press_key(W);
    harness.advance_millis(500);
    assert!(
        (harness.get_distance() - FULL_SPEED / 120.0).abs() < 1e-4,
        "{}",
        harness.get_distance()
    );
}

#[test]
fn a_pause_or_a_loss_of_focus_releases_every_key() {
    for interruption in [Event::KeyDown(Key::Char('p')), Event::Blur] {
        let mut harness = Harness::from_corridor();
        harness.runtime.handle_event(Event::KeyDown(W));
        harness.runtime.handle_event(interruption);
        assert!(harness.shows_text("Paused") && !harness.runtime.is_animating());
        harness.press_key(Key::Enter);
        harness.advance_millis(500);
        assert!(harness.runtime.is_animating() && harness.get_distance().abs() < 1e-6);
    }
}

#[test]
fn mouse_smoothing_preserves_the_total_movement() {
    let mut harness = Harness::from_corridor();
    let before = harness.get_measurement("heading");
    harness.runtime.handle_event(Event::Look(ivec2(3333, 0)));
    harness.advance_millis(200);
    assert!((harness.get_measurement("heading") - before - 33.33).abs() < 1e-3);
}

#[test]
fn a_frame_allocates_nothing_once_visible_textures_are_cached() {
    let mut harness = Harness::from_corridor();
    let mut run_frames = |frames| {
        for _ in 0..frames {
            harness.runtime.handle_event(Event::KeyDown(W));
            harness.runtime.handle_event(Event::KeyDown(Key::Right));
            harness.advance_millis(16);
            while harness.runtime.poll_event().is_some() {}
            harness.runtime.draw(&mut harness.frame);
        }
    };
    // Walking in circles shows every frame of every animation, which fills the texture cache.
    run_frames(2000);
    assert_eq!(allocation_counter::measure(|| run_frames(200)).count_total, 0);
}

#[test]
fn a_and_d_turn_until_the_mouse_looks_and_then_strafe() {
    let mut harness = Harness::from_level("game: zero-day\nS..\n...\n..E");
    let mut hold_d = |event| {
        harness.runtime.handle_event(event);
        harness.advance_millis(100);
        harness.runtime.handle_event(Event::KeyUp(Key::Left));
        let before = [harness.get_measurement("heading"), harness.get_measurement("y")];
        harness.runtime.handle_event(Event::KeyDown(Key::Char('d')));
        harness.advance_millis(100);
        harness.runtime.handle_event(Event::KeyUp(Key::Char('d')));
        [
            (harness.get_measurement("heading") - before[0]).abs() > 1.0,
            harness.get_measurement("y") > before[1],
        ]
    };
    let effects = [Event::Focus, Event::Look(IVec2::X), Event::KeyDown(Key::Left)].map(&mut hold_d);
    assert_eq!(effects, [[true, false], [false, true], [true, false]]);
}
