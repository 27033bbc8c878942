//! The assist settings, and the keys that they add.

use raycade_engine::Key::{self, Char};
use raycade_engine::{AIM_ASSIST, BEACONS, SPOKEN_AIDS, Setting, Settings, ivec2};
use raycade_runtime::replay::GameFile;
use raycade_runtime::{
    ASSISTS, Event, GAME_SPEED, INVERT_LOOK, RuntimeConfig, RuntimeEvent, SoundEvent, StartMode,
    Store, WAIT_FOR_INPUT,
};

use crate::harness::{GAMES, Harness, SharedStore};

const BEND: &str = "game: hunt\n#######\n#S....#\n#####.#\n#####E#\n#######\n";
const AMBUSH: &str =
    "game: hunt\nfacing: east\n########\n#......#\n#S....E#\n#......#\n#m.....#\n########\n";

fn start_with_settings(level: &str, values: &[(&Setting, i32)]) -> Harness {
    let GameFile { game_index, setup, .. } = GameFile::parse(level, &GAMES).unwrap();
    let mut settings = Settings::default();
    for (setting, value) in values {
        settings.set(setting, *value);
    }
    let mut harness = Harness::with_recording(RuntimeConfig {
        settings,
        ..RuntimeConfig::in_memory(&GAMES, StartMode::Game(game_index, setup))
    });
    harness.press_key(Key::Enter);
    harness.advance_millis(20);
    harness.take_events();
    harness
}

fn take_announcements(harness: &mut Harness) -> String {
    let announcements = harness.take_events().into_iter().filter_map(|event| match event {
        RuntimeEvent::Announcement(text) => Some(text),
        _ => None,
    });
    announcements.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_query_has_a_key_and_takes_no_ticks() {
    let mut harness = start_with_settings(BEND, &ASSISTS);
    let (ticks, mut answers) = (harness.runtime.session().ticks(), Vec::new());
    for key in ['u', 'o', 'y'] {
        harness.press_key(Char(key));
        answers.push(take_announcements(&mut harness));
    }
    assert!(answers[0].starts_with("Column 1, row 1, facing east."));
    assert_eq!(answers[1..], ["Clear east 4.", "Exit: east 4, south 2."]);
    assert_eq!(harness.runtime.session().ticks(), ticks);
}

#[test]
fn assist_keys_do_nothing_while_assists_are_off() {
    let mut harness = start_with_settings(BEND, &[]);
    harness.press_chars("uoyzvb/");
    assert_eq!(
        (take_announcements(&mut harness), harness.get_measurement("heading")),
        (String::new(), 0.0)
    );
}

#[test]
fn sixteen_snap_turns_restore_any_heading_exactly() {
    let mut harness = start_with_settings(BEND, &[(&SPOKEN_AIDS, 1)]);
    harness.runtime.handle_event(Event::Look(ivec2(1234, 0)));
    harness.advance_millis(300);
    for key in ["z", "x"] {
        harness.press_chars(&key.repeat(4));
        assert!((harness.get_measurement("heading") % 90.0 - 12.34).abs() < 1e-3);
        harness.press_chars(&key.repeat(12));
        assert_eq!(harness.get_measurement("heading").to_bits(), 12.34f32.to_bits());
    }
}

#[test]
fn face_route_and_walk_ahead_follow_a_bend() {
    let mut harness = start_with_settings(BEND, &ASSISTS);
    harness.press_chars("xxxvb");
    harness.advance_millis(2000);
    assert!(
        take_announcements(&mut harness)
            .contains("Exit: east 4. 4 east. Exit south 2. Open south, west.")
    );
    harness.press_chars("vb");
    harness.advance_millis(2000);
    assert!(harness.runtime.session().has_ended());
}

#[test]
fn a_corner_is_announced_on_arrival() {
    let mut harness = start_with_settings(BEND, &[(&SPOKEN_AIDS, 1)]);
    harness.runtime.handle_event(Event::KeyDown(Char('w')));
    harness.advance_millis(4000);
    assert_eq!(take_announcements(&mut harness), "Exit: south 2.");
}

#[test]
fn wait_for_input_steps_only_while_there_is_input() {
    let mut harness = start_with_settings(AMBUSH, &[(&WAIT_FOR_INPUT, 1)]);
    let mut count_ticks_in_a_second = |event| {
        let before = harness.runtime.session().ticks();
        harness.runtime.handle_event(event);
        harness.advance_millis(1000);
        harness.runtime.session().ticks() - before
    };
    let events = [
        Event::Focus,
        Event::KeyDown(Char('w')),
        Event::KeyUp(Char('w')),
        Event::KeyDown(Char(';')),
    ];
    assert_eq!(events.map(&mut count_ticks_in_a_second), [0, 120, 0, 59]);
}

#[test]
fn half_speed_runs_half_the_ticks() {
    let mut harness = start_with_settings(BEND, &[(&GAME_SPEED, 50)]);
    let before = harness.runtime.session().ticks();
    harness.advance_millis(2000);
    assert_eq!(harness.runtime.session().ticks() - before, 120);
}

#[test]
fn aim_help_turns_only_within_the_selected_range() {
    let heading = |aim_help| {
        let mut harness = start_with_settings(AMBUSH, &[(&AIM_ASSIST, aim_help)]);
        harness.press_key(Char(' '));
        harness.advance_millis(20);
        harness.get_measurement("heading").round()
    };
    assert_eq!([0, 1, 2].map(heading).map(|degrees| degrees as i32), [0, 0, 90]);
}

#[test]
fn route_and_enemy_beacons_sound_while_waiting_for_input() {
    let mut harness = start_with_settings(AMBUSH, &[(&BEACONS, 1), (&WAIT_FOR_INPUT, 1)]);
    let sounds = harness.collect_sounds(2000);
    assert_eq!(sounds.len(), 6);
    assert!(
        sounds.iter().all(|sound| sound.gains[1] > 5.0 * sound.gains[0]),
        "both are to the right"
    );
    assert_eq!(
        start_with_settings(AMBUSH, &[(&WAIT_FOR_INPUT, 1)]).collect_sounds(2000),
        [] as [SoundEvent; 0]
    );
}

#[test]
fn walking_scraping_and_being_stuck_sound_different() {
    let sounds = |keys: &[char]| {
        let mut harness = start_with_settings(BEND, &[(&SPOKEN_AIDS, 1)]);
        for &key in keys {
            harness.runtime.handle_event(Event::KeyDown(Char(key)));
        }
        harness.advance_millis(300);
        harness.take_events();
        let mut sounds: Vec<_> =
            harness.collect_sounds(600).iter().map(|sound| sound.sound).collect();
        sounds.sort_by_key(|sound| sound.priority);
        sounds.pop().unwrap()
    };
    let [walk, scrape, stuck] = [&['w'][..], &['w', 'a'], &['s']].map(sounds);
    assert!(walk != scrape && scrape != stuck && stuck != walk);
}

#[test]
fn inverted_look_negates_the_vertical_axis() {
    let replay = |is_inverted| {
        let mut harness = start_with_settings(BEND, &[(&INVERT_LOOK, is_inverted)]);
        harness.runtime.handle_event(Event::Look(ivec2(0, 400)));
        harness.advance_millis(20);
        harness.runtime.session().get_replay_text().unwrap()
    };
    assert!(replay(0).contains("look=200") && replay(1).contains("look=-200"));
}

#[test]
fn bounce_warns_once_of_spikes_ahead() {
    let mut harness = start_with_settings(
        "game: bounce\n............\nS.......^.oE\n############\n",
        &[(&SPOKEN_AIDS, 1)],
    );
    harness.runtime.handle_event(Event::KeyDown(Key::Right));
    harness.advance_millis(1200);
    assert_eq!(take_announcements(&mut harness).matches("Spikes in 4.").count(), 1);
}

#[test]
fn the_turns_screen_runs_a_verb_with_its_argument() {
    let mut harness = start_with_settings(BEND, &[(&SPOKEN_AIDS, 1)]);
    harness.press_key(Char('/'));
    for key in [Key::Down, Key::Down, Key::Right, Key::Right, Key::Enter] {
        harness.press_key(key);
    }
    let events = harness.take_events();
    assert!(events.contains(&RuntimeEvent::Announcement("2 east. Open east, west.".into())));
    assert!(
        events.contains(&RuntimeEvent::Speech("east: 2.".into()))
            && harness.shows_text("2 east. Open east, west.")
    );
}

#[test]
fn assists_and_keys_persist_show_in_the_help_and_are_noted_in_the_replay() {
    let store = SharedStore::default();
    let launch = || {
        let start = StartMode::Game(2, GAMES[2].spec.default_setup(1));
        Harness::with_recording(RuntimeConfig {
            store: Box::new(store.clone()),
            ..RuntimeConfig::in_memory(&GAMES, start)
        })
    };
    let mut first = launch();
    first.activate_item("Assists");
    first.activate_item("Turn on all for play without sight");
    first.press_key(Key::Escape);
    first.press_key(Key::Escape);
    for item in ["Settings", "Change keys", "Say the way on"] {
        first.activate_item(item);
    }
    first.press_key(Char('k'));

    let mut second = launch();
    second.press_key(Key::Enter);
    second.press_key(Char('b'));
    second.advance_millis(500);
    second.press_key(Char('h'));
    (0..30).for_each(|_| second.press_key(Key::Down));
    assert!(second.shows_text("Say the way on K") && second.shows_text("Aim help all round"));
    let GameFile { replay, .. } =
        GameFile::parse(&second.runtime.session().get_replay_text().unwrap(), &GAMES).unwrap();
    assert_eq!(
        replay.unwrap().notes,
        [
            "Spoken aids: on",
            "Beacons: on",
            "Aim help: all round",
            "The world waits: on",
            "Key for ask-way: K"
        ]
    );
}

#[test]
fn no_binding_takes_esc_from_the_menu() {
    let mut store = SharedStore::default();
    for (control, key) in [("menu", "Enter"), ("fire", "Esc"), ("forward", "Down"), ("use", "Up")] {
        store.set(&format!("keys.hunt.{control}"), Some(key));
    }
    let start = StartMode::Game(1, GAMES[1].spec.default_setup(1));
    let mut harness = Harness::with_recording(RuntimeConfig {
        store: Box::new(store),
        ..RuntimeConfig::in_memory(&GAMES, start)
    });
    harness.press_key(Key::Enter);
    harness.press_key(Key::Escape);
    for item in ["Settings", "Change keys", "Restore the usual keys"] {
        harness.activate_item(item);
    }
    assert!(harness.shows_text("Menu Esc") && !harness.shows_text("Menu Esc or"));
}
