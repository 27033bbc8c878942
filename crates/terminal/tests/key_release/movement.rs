//! First-person movement from taps and auto-repeats.

use raycade_engine::{Key, Setup, Size};
use raycade_runtime::{Event, StartMode};

use crate::harness::{GAMES, Harness};

const W: Key = Key::Char('w');
/// In cells per second.
const FULL_SPEED: f32 = 3.2;

/// Starts in play, at the end of a straight corridor that is over twelve cells long.
fn start_in_corridor() -> Harness {
    let setup = Setup { size: Size::square(31), ..GAMES[0].spec.default_setup(0) };
    let mut harness = Harness::new(StartMode::Game(0, setup));
    harness.press_and_release(Key::Enter);
    harness
}

/// Returns the distance along that corridor, in cells.
fn get_distance(harness: &Harness) -> f32 {
    harness.get_measurement("x") + harness.get_measurement("y") - 3.0
}

/// Holds `key` for `millis` with xterm's repeat timing. Returns the speed in each 20 ms.
fn hold_key(harness: &mut Harness, key: Key, shifted: bool, millis: u32) -> Vec<f32> {
    let speeds = (0..millis).step_by(20).map(|now| {
        if now == 0 || now >= 660 && (now - 660) % 40 == 0 {
            harness.runtime.handle_event(Event::Typed { key, shifted });
        }
        measure_speed(harness)
    });
    speeds.collect()
}

fn measure_speed(harness: &mut Harness) -> f32 {
    let (before, ticks) = (get_distance(harness), harness.runtime.session().ticks());
    harness.advance_millis(20);
    (get_distance(harness) - before) * 120.0 / (harness.runtime.session().ticks() - ticks) as f32
}

fn is_near(value: f32, expected: f32) -> bool {
    (value - expected).abs() < 0.05
}

#[test]
fn a_tap_is_a_step_of_under_a_cell() {
    let mut harness = start_in_corridor();
    harness.type_key(W);
    harness.advance_millis(2000);
    assert!((0.4..1.0).contains(&get_distance(&harness)), "{}", get_distance(&harness));
}

#[test]
fn a_held_key_never_slows_down_and_stops_soon_after_its_release() {
    let mut harness = start_in_corridor();
    let speeds = hold_key(&mut harness, W, false, 2000);
    assert!(speeds.windows(2).all(|pair| pair[1] > pair[0] - 0.01), "{speeds:?}");
    assert!(speeds[0] > 0.0 && is_near(speeds[45], FULL_SPEED), "{speeds:?}");
    harness.advance_millis(200);
    assert!(is_near(measure_speed(&mut harness), 0.0));
}

#[test]
fn a_capital_letter_sprints() {
    let mut harness = start_in_corridor();
    assert!(is_near(*hold_key(&mut harness, W, true, 1200).last().unwrap(), 5.0));
}

#[test]
fn walking_continues_through_other_keys_and_ends_after_they_do() {
    let mut harness = start_in_corridor();
    hold_key(&mut harness, W, false, 1000);
    let speeds = hold_key(&mut harness, Key::Up, false, 1200);
    assert!(speeds.iter().all(|&speed| is_near(speed, FULL_SPEED)), "{speeds:?}");
    harness.advance_millis(500);
    assert!(is_near(measure_speed(&mut harness), 0.0));
}

#[test]
fn the_opposite_key_stops_without_reversing() {
    let mut harness = start_in_corridor();
    hold_key(&mut harness, W, false, 1000);
    harness.type_key(Key::Char('s'));
    let speeds: Vec<f32> = (0..50).map(|_| measure_speed(&mut harness)).collect();
    assert!(speeds.iter().all(|&speed| speed >= 0.0) && is_near(speeds[5], 0.0), "{speeds:?}");
}

#[test]
fn twelve_taps_are_exactly_a_right_angle() {
    let mut harness = start_in_corridor();
    let before = harness.get_measurement("heading");
    for _ in 0..12 {
        harness.type_key(Key::Right);
        harness.advance_millis(200);
    }
    assert!((harness.get_measurement("heading") - before - 90.0).abs() < 1e-4);
}
