//! Bounce, where keys report no release.

use raycade_engine::Key;
use raycade_runtime::StartMode;

use crate::harness::{GAMES, Harness};

const FLAT_LEVEL: &str =
    "game: bounce\nEo\n.\n.\n.\n.\n.\n..........S..............................";

fn tap_and_wait(harness: &mut Harness, key: Key, millis: u32) {
    harness.type_key(key);
    harness.advance_millis(millis);
}

#[test]
fn a_direction_latches_through_a_bounce_until_the_opposite_key_or_down() {
    let mut harness = Harness::from_level(FLAT_LEVEL);
    let speeds = [Key::Right, Key::Up, Key::Left, Key::Down].map(|key| {
        tap_and_wait(&mut harness, key, 1500);
        harness.get_measurement("vx") as i32
    });
    assert_eq!(speeds, [6, 6, -6, 0]);
}

#[test]
fn a_press_of_bounce_waits_for_the_landing_and_b_bounces_at_every_one() {
    let mut harness = Harness::from_level(FLAT_LEVEL);
    let is_high = [
        (Key::Up, 520),
        (Key::Up, 1050),
        (Key::Char('x'), 2100),
        (Key::Char('b'), 3670),
        (Key::Char('b'), 2100),
    ]
    .map(|(key, millis)| {
        tap_and_wait(&mut harness, key, millis);
        harness.get_measurement("y") < 3.7
    });
    assert_eq!(is_high, [true, true, false, true, false]);
}

#[test]
fn a_latch_is_released_when_the_ball_respawns() {
    let mut harness = Harness::from_level("game: bounce\nS..^E");
    tap_and_wait(&mut harness, Key::Right, 3000);
    assert!(harness.get_measurement("x") < 0.51 && !harness.runtime.session().has_ended());
}

#[test]
fn level_1_is_won_by_presses_alone_and_the_title_returns() {
    let mut harness = Harness::new(StartMode::Game(3, GAMES[3].spec.default_setup(0)));
    assert!(harness.shows_text("Bounce — Level 1") && harness.shows_text("Hold a key"));
    harness.runtime.set_key_releases(false);
    assert!(harness.shows_text("One press rolls on"));
    tap_and_wait(&mut harness, Key::Char(' '), 0);
    tap_and_wait(&mut harness, Key::Right, 0);
    for x in [10.5, 21.6, 30.3, 38.6, 45.3, 58.6, 63.0, 80.4, 86.6, 95.4] {
        while harness.get_measurement("x") < x && harness.runtime.session().ticks() < 9000 {
            harness.advance_millis(10);
        }
        tap_and_wait(&mut harness, Key::Up, 50);
    }
    while harness.runtime.is_playing() && harness.runtime.session().ticks() < 9000 {
        harness.advance_millis(10);
    }
    assert!(
        harness.shows_text("Level Complete") && harness.shows_text("Score 4500"),
        "{}",
        harness.render_text()
    );
    harness.advance_millis(3500);
    assert!(harness.shows_text("Bounce — Running Start") && harness.runtime.session().ticks() == 0);
}
