//! Confirmation before an action discards a run.

use raycade_engine::{Key, Setup};
use raycade_runtime::{Event, StartMode};

use crate::harness::{GAMES, Harness};

#[test]
fn every_menu_item_that_discards_a_long_run_needs_confirmation() {
    for (item, confirmation) in [
        ("New maze", "New maze"),
        ("Same seed again", "Same seed again"),
        ("Title", "Go to the title"),
        ("Other games", "Other games"),
        ("Quit", "Quit"),
    ] {
        let mut harness = Harness::from_corridor();
        harness.advance_millis(61_000);
        let ticks = harness.runtime.session().ticks();
        let is_intact = |harness: &Harness| {
            harness.runtime.session().ticks() == ticks && !harness.runtime.has_quit()
        };
        harness.press_key(Key::Escape);
        harness.activate_item(item);
        assert!(harness.shows_text("Give up this run?") && is_intact(&harness), "{item}");
        harness.press_key(Key::Enter);
        assert!(harness.shows_text("Menu") && is_intact(&harness), "{item}");
        harness.activate_item(item);
        harness.activate_item(confirmation);
        assert!(!is_intact(&harness), "{item}");
    }
}

#[test]
fn restart_needs_confirmation_after_a_cleared_level() {
    let mut harness = Harness::from_start(StartMode::Game(2, GAMES[2].spec.default_setup(1)));
    harness.press_key(Key::Enter);
    harness.win_shooter_level();
    harness.runtime.handle_event(Event::KeyDown(Key::Char('r')));
    assert!(harness.shows_text("Give up this run?") && harness.runtime.session().level() == 2);
}

#[test]
fn the_menu_leads_back_to_the_title() {
    let mut harness = Harness::from_start(StartMode::Game(2, GAMES[2].spec.default_setup(1)));
    harness.press_key(Key::Enter);
    harness.advance_millis(100);
    harness.press_key(Key::Escape);
    harness.activate_item("Title");
    harness.activate_item("Difficulty");
    assert!(harness.shows_text("< hard >") && harness.runtime.session().ticks() == 0);
}

#[test]
fn an_endless_run_opened_at_level_5_restarts_at_level_1() {
    let mut harness = Harness::from_start(StartMode::Game(
        1,
        Setup { level: 5, ..GAMES[1].spec.default_setup(1) },
    ));
    harness.press_key(Key::Enter);
    harness.press_chars("r");
    assert_eq!(harness.runtime.session().level(), 1);
}
