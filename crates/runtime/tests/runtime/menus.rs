//! The screens, and navigation between them.

use raycade_engine::{Key, ivec2};
use raycade_runtime::{Event, StartMode};

use crate::harness::Harness;

/// Wins a small maze with the autopilot.
fn win_with_autopilot(harness: &mut Harness) {
    harness.press_chars("g");
    harness.advance_millis(15_000);
    assert!(harness.shows_text("You escaped!"));
}

#[test]
fn the_home_screen_plays_a_demo_and_leads_through_a_title_into_a_game() {
    let mut harness = Harness::from_start(StartMode::Home);
    harness.advance_millis(1000);
    assert!(harness.get_distance() > 1.0);
    harness.activate_item("Escape");
    assert!(harness.shows_text("Walk W S") && !harness.runtime.is_animating());
    harness.activate_item("Start");
    harness.advance_millis(1000);
    assert!(harness.runtime.is_playing() && harness.get_distance().abs() < 1e-6);
}

#[test]
fn the_first_q_opens_the_menu_and_only_a_second_press_quits() {
    let mut harness = Harness::from_corridor();
    harness.runtime.handle_event(Event::KeyDown(Key::Char('q')));
    harness.runtime.handle_event(Event::KeyRepeat(Key::Char('q')));
    assert!(harness.shows_text("Resume Esc") && !harness.runtime.has_quit());
    harness.press_chars("q");
    assert!(harness.runtime.has_quit());
}

#[test]
fn mute_and_help_work_in_the_menu() {
    let mut harness = Harness::from_level("game: hunt\nS.E");
    harness.press_key(Key::Escape);
    harness.press_chars("m");
    assert!(harness.shows_text("Mute < on >"), "{}", harness.get_screen_text());
    harness.press_chars("h");
    assert!(harness.shows_text("Walk W S"));
}

#[test]
fn a_touch_screen_has_the_autopilot_in_its_menu() {
    let mut harness = Harness::from_corridor();
    harness.runtime.set_touch_mode(true);
    harness.press_key(Key::Escape);
    harness.activate_item("Autopilot");
    assert!(harness.runtime.is_playing() && harness.runtime.session().is_autopilot_on());
}

#[test]
fn restart_needs_confirmation_only_after_a_minute() {
    let mut harness = Harness::from_corridor();
    let first = harness.seed();
    harness.advance_millis(59_000);
    harness.press_chars("r");
    let second = harness.seed();
    assert!(harness.runtime.is_playing() && second != first);

    harness.advance_millis(61_000);
    harness.press_chars("rr");
    harness.press_key(Key::Enter);
    assert!(harness.runtime.is_playing() && harness.seed() == second);
    harness.press_chars("r");
    harness.activate_item("New maze");
    assert_eq!(harness.runtime.session().ticks(), 0);
}

#[test]
fn no_single_key_discards_a_long_run() {
    let mut harness = Harness::from_corridor();
    harness.advance_millis(61_000);
    let named = [Key::Enter, Key::Escape, Key::Backspace, Key::LeftButton];
    for key in (' '..='~').map(Key::Char).chain(named) {
        for is_paused in [false, true] {
            harness.press_chars(if is_paused { "p" } else { "" });
            harness.press_key(key);
            assert!(
                harness.runtime.session().ticks() > 7200 && !harness.runtime.has_quit(),
                "{key}"
            );
            while !harness.runtime.is_playing() {
                harness.press_key(Key::Escape);
            }
        }
    }
}

#[test]
fn a_new_key_works_and_shows_in_the_help() {
    let mut harness = Harness::from_corridor();
    harness.press_key(Key::Escape);
    for item in ["Settings", "Change keys", "Walk forward"] {
        harness.activate_item(item);
    }
    harness.press_chars("m");
    (0..3).for_each(|_| harness.press_key(Key::Escape));
    harness.press_chars("w");
    harness.advance_millis(100);
    assert!(harness.get_distance().abs() < 1e-6);
    harness.press_chars("m");
    harness.advance_millis(100);
    assert!(harness.get_distance() > 0.0);
    harness.press_chars("h");
    assert!(
        harness.shows_text("Walk M S") && harness.shows_text("Minimap N "),
        "{}",
        harness.get_screen_text()
    );
}

#[test]
fn escape_stays_with_the_menu_whatever_is_rebound() {
    let mut harness = Harness::from_corridor();
    harness.press_key(Key::Escape);
    for item in ["Settings", "Change keys", "Menu"] {
        harness.activate_item(item);
    }
    harness.press_chars("x");
    harness.activate_item("Walk back");
    (0..4).for_each(|_| harness.press_key(Key::Escape));
    assert!(harness.runtime.is_playing());
    harness.press_key(Key::Escape);
    assert!(harness.shows_text("Resume Esc"));
}

#[test]
fn the_help_fits_the_smallest_terminal() {
    let mut harness = Harness::from_corridor();
    harness.press_chars("h");
    assert!(
        harness.shows_text("Back Esc") && !harness.shows_text("show more"),
        "{}",
        harness.get_screen_text()
    );
}

#[test]
fn a_win_shows_its_seed_and_the_autopilot_sets_no_record() {
    let mut harness = Harness::from_maze(4242, 7);
    win_with_autopilot(&mut harness);
    assert!(
        harness.shows_text("Seed 4242")
            && harness.shows_text("no record")
            && !harness.shows_text("Best")
    );
    harness.activate_item("Same seed again");
    assert_eq!((harness.seed(), harness.runtime.session().ticks()), (4242, 0));
}

#[test]
fn moving_takes_over_from_the_autopilot() {
    let mut harness = Harness::from_corridor();
    harness.press_chars("g");
    harness.advance_millis(500);
    harness.press_chars("s");
    harness.advance_millis(20);
    let before = harness.get_distance();
    harness.advance_millis(500);
    assert!(before > 1.0 && (harness.get_distance() - before).abs() < 1e-6);
}

#[test]
fn a_click_activates_an_item_and_an_arrow_adjusts_a_value() {
    let mut harness = Harness::from_corridor();
    harness.press_key(Key::Escape);
    let mut click = |text: &str, offset| {
        let position = harness.find_text(text) + ivec2(offset, 0);
        let event = harness.draw_text_grid().get_click_event(position).unwrap();
        harness.runtime.handle_event(event);
    };
    click("Settings", 0);
    click("66°", -2);
    click("100%", 5);
    assert!(
        harness.shows_text("Field of view < 60° >") && harness.shows_text("Brightness < 110% >")
    );
}
