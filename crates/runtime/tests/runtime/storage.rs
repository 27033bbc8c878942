//! Settings and key bindings that persist across launches.

use raycade_engine::{Key, Setting, Settings};
use raycade_runtime::{MUTE, RuntimeConfig, StartMode, Store, replay::GameFile};

use crate::harness::{GAMES, Harness, SharedStore};

fn launch_zero_day(store: &SharedStore, settings: Settings) -> Harness {
    let start = StartMode::Game(2, GAMES[2].spec.default_setup(1));
    Harness::from_config(RuntimeConfig {
        store: Box::new(store.clone()),
        settings,
        ..RuntimeConfig::in_memory(&GAMES, start)
    })
}

#[test]
fn a_setting_and_a_key_persist_across_launches() {
    let store = SharedStore::default();
    let mut first = launch_zero_day(&store, Settings::default());
    first.press_key(Key::Escape);
    for item in ["Mute", "Settings", "Change keys", "Fire"] {
        first.activate_item(item);
    }
    first.press_key(Key::PageUp);
    let mut second = launch_zero_day(&store, Settings::default());
    assert!(second.runtime.settings().is_on(&MUTE) && second.shows_text("Fire Page Up"));
}

#[test]
fn only_a_valid_stored_value_mutes() {
    let is_muted = |value| {
        let mut store = SharedStore::default();
        store.set("settings.mute", Some(value));
        launch_zero_day(&store, Settings::default()).runtime.settings().is_on(&MUTE)
    };
    assert_eq!(
        ["1", "0", "2", "-1", "yes", ""].map(is_muted),
        [true, false, false, false, false, false]
    );
}

#[test]
fn an_option_overrides_the_store_and_is_not_saved() {
    let (mut store, mut options) = (SharedStore::default(), Settings::default());
    store.set("settings.mute", Some("0"));
    options.set(&MUTE, 1);
    let mut harness = launch_zero_day(&store, options);
    harness.press_key(Key::Enter);
    harness.press_chars("n");
    assert!(harness.runtime.settings().is_on(&MUTE));
    assert_eq!(
        ["settings.mute", "settings.zero-day.map"].map(|name| store.get_number(name)),
        [Some(0), Some(1)]
    );
}

#[test]
fn a_choice_may_be_stored_by_name_and_an_invalid_one_is_reported() {
    let mut store = SharedStore::default();
    store.set("settings.mute", Some("On"));
    store.set("settings.aim-help", Some("lots"));
    let mut harness = launch_zero_day(&store, Settings::default());
    assert!(harness.runtime.settings().is_on(&MUTE));
    assert!(harness.shows_text("settings.aim-help is not used: expected one of off,"));
}

#[test]
fn each_game_has_its_own_minimap_setting() {
    const MAP: Setting = Setting::toggle("map", "Minimap", true);
    let store = SharedStore::default();
    let mut harness = launch_zero_day(&store, Settings::default());
    harness.press_key(Key::Enter);
    harness.press_chars("nn");
    assert!(!harness.runtime.settings().is_on(&MAP));
    harness.press_key(Key::Escape);
    for item in ["Other games", "Escape"] {
        harness.activate_item(item);
    }
    assert!(harness.runtime.settings().is_on(&MAP));
}

#[test]
fn rebinding_in_the_replay_viewer_does_not_change_the_games_keys() {
    let text = include_str!("../../../raycade/tests/releases/0.1.0/zero-day-file.replay");
    let GameFile { game_index, setup, replay } = GameFile::parse(text, &GAMES).unwrap();
    let (store, start) =
        (SharedStore::default(), StartMode::Replay(game_index, setup, replay.unwrap()));
    let mut viewer = Harness::from_config(RuntimeConfig {
        store: Box::new(store.clone()),
        ..RuntimeConfig::in_memory(&GAMES, start)
    });
    viewer.press_key(Key::Escape);
    for item in ["Settings", "Change keys", "Pause"] {
        viewer.activate_item(item);
    }
    viewer.press_chars("w");
    assert!(viewer.shows_text("Pause W"));
    assert!(launch_zero_day(&store, Settings::default()).shows_text("Walk W S"));
}

#[test]
fn binding_a_key_in_use_reports_which_control_lost_it() {
    let mut harness = launch_zero_day(&SharedStore::default(), Settings::default());
    harness.press_key(Key::Escape);
    for item in ["Settings", "Change keys", "Fire"] {
        harness.activate_item(item);
    }
    harness.press_chars("w");
    assert!(harness.shows_text("That key was taken from Walk forward, which now has Up."));
}
