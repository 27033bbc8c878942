//! Gamepad input in menus, during play and on the toolbar.

use raycade_engine::{Cartridge, Game, IVec2, ivec2};
use raycade_maze_lab::MazeLab;
use raycade_runtime::{Event, Gamepad, RuntimeConfig, StartMode};

use crate::harness::Harness;

fn hold_state(harness: &mut Harness, buttons: u16, left: IVec2, right: IVec2, millis: u32) {
    harness.runtime.handle_event(Event::Gamepad(Gamepad { buttons, sticks: [left, right] }));
    harness.advance_millis(millis);
    harness.runtime.handle_event(Event::Gamepad(Gamepad::default()));
    harness.advance_millis(20);
}

fn tap_buttons(harness: &mut Harness, buttons: &[u16]) {
    for &button in buttons {
        hold_state(harness, button, IVec2::ZERO, IVec2::ZERO, 20);
    }
}

#[test]
fn a_gamepad_selects_a_game_fires_and_navigates_the_menu() {
    let mut harness = Harness::from_start(StartMode::Home);
    hold_state(&mut harness, 0, ivec2(0, 90), IVec2::ZERO, 500);
    tap_buttons(&mut harness, &[Gamepad::DOWN, Gamepad::SOUTH, Gamepad::SOUTH]);
    assert!(harness.shows_text("Ammo 24"), "the press that starts the game does not fire");
    tap_buttons(&mut harness, &[Gamepad::RIGHT_TRIGGER]);
    harness.advance_millis(2000);
    assert!(harness.shows_text("Ammo 23"));
    tap_buttons(
        &mut harness,
        &[Gamepad::START, Gamepad::DOWN, Gamepad::DOWN, Gamepad::SOUTH, Gamepad::RIGHT],
    );
    assert!(harness.shows_text("Field of view < 7"), "{}", harness.get_screen_text());
    tap_buttons(&mut harness, &[Gamepad::EAST, Gamepad::START]);
    assert!(harness.runtime.is_playing());
}

#[test]
fn sticks_act_outside_their_dead_zones_and_stop_on_disconnect() {
    let mut harness = Harness::from_corridor();
    let heading = harness.get_measurement("heading");
    hold_state(&mut harness, 0, ivec2(9, -9), ivec2(-12, 4), 1000);
    assert!(
        harness.get_distance() == 0.0
            && (harness.get_measurement("heading") - heading).abs() < 1e-3
    );
    hold_state(&mut harness, 0, ivec2(0, -100), IVec2::ZERO, 1000);
    hold_state(&mut harness, Gamepad::UP | Gamepad::LEFT_BUMPER, IVec2::ZERO, IVec2::ZERO, 1000);
    hold_state(&mut harness, 0, IVec2::ZERO, ivec2(100, 0), 500);
    harness.advance_millis(1000);
    assert!((harness.get_distance() - 8.2).abs() < 0.1, "{}", harness.get_distance());
    assert!((harness.get_measurement("heading") - heading - 90.0).abs() < 2.0);
}

#[test]
fn a_gamepad_is_ignored_without_focus() {
    let mut harness = Harness::from_corridor();
    harness.runtime.handle_event(Event::Blur);
    tap_buttons(&mut harness, &[Gamepad::SOUTH]);
    assert!(harness.shows_text("Paused"));
}

#[test]
fn a_gamepad_operates_the_toolbar() {
    let games = [Cartridge::of::<MazeLab>()];
    let mut harness = Harness::from_config(RuntimeConfig::in_memory(
        &games,
        StartMode::Game(0, MazeLab::SPEC.default_setup(7)),
    ));
    tap_buttons(&mut harness, &[Gamepad::RIGHT, Gamepad::LEFT, Gamepad::DOWN, Gamepad::DOWN]);
    assert!(harness.shows_text("Seed ([ ]) < 5 >"), "{}", harness.get_screen_text());
}

#[test]
fn the_top_button_swaps_weapons_in_a_level_with_no_push_wall() {
    let mut harness = Harness::from_level("game: zero-day\nSy....E");
    hold_state(&mut harness, 0, ivec2(0, -100), IVec2::ZERO, 600);
    assert!(harness.shows_text("3 lance"), "{}", harness.get_screen_text());
    assert_eq!(harness.runtime.session().touch_buttons().len(), 2, "Fire and Swap");
    tap_buttons(&mut harness, &[Gamepad::WEST, Gamepad::NORTH]);
    assert!(harness.shows_text("1 pistol"));
}
