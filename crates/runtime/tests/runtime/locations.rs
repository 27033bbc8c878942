//! The current setup, as a restart preserves it and `get_location` reports it.

use raycade_engine::{Cartridge, Key};
use raycade_escape::Escape;
use raycade_maze_lab::MazeLab;
use raycade_runtime::replay::GameFile;
use raycade_runtime::{Event, Location, RuntimeConfig, StartMode};

use crate::harness::Harness;

const GAMES: [Cartridge; 2] = [Cartridge::of::<MazeLab>(), Cartridge::of::<Escape>()];
const CHANGED: &str = "maze-lab seed=42 size=40x24 generator=prim solver=astar race=bfs";

fn open_lab() -> Harness {
    Harness::with_recording(RuntimeConfig::in_memory(
        &GAMES,
        StartMode::Game(0, GAMES[0].spec.default_setup(7)),
    ))
}

fn open_changed_lab() -> Harness {
    let mut harness = open_lab();
    harness.press_chars("gsvx42");
    harness.advance_millis(200);
    harness
}

fn format_location(harness: &Harness) -> String {
    let Location::Game(spec, setup) = harness.runtime.get_location() else { panic!("not a game") };
    let choices =
        spec.list_parameters(&setup).into_iter().map(|(name, value)| format!("{name}={value}"));
    format!("{} {}", spec.name, choices.collect::<Vec<_>>().join(" "))
}

#[test]
fn the_location_follows_the_labs_options_and_ignores_a_nested_session() {
    let mut harness = open_changed_lab();
    assert_eq!(format_location(&harness), CHANGED);
    harness.press_chars("w");
    harness.advance_millis(50);
    assert_eq!(harness.runtime.session().spec().name, "escape");
    assert_eq!(format_location(&harness), CHANGED);
}

#[test]
fn a_restart_preserves_the_labs_maze_and_options_and_records_them() {
    for item in ["Restart", "Same seed again"] {
        let mut harness = open_changed_lab();
        harness.press_key(Key::Escape);
        harness.activate_item(item);
        assert_eq!(
            (harness.runtime.session().ticks(), format_location(&harness)),
            (0, CHANGED.into())
        );
        harness.advance_millis(1500);
        let mut replayed =
            GameFile::parse(&harness.runtime.session().get_replay_text().unwrap(), &GAMES)
                .unwrap()
                .start_session(&GAMES);
        replayed.seek_to(u32::MAX);
        assert_eq!(replayed.game().checksum(), harness.runtime.session().game().checksum());
    }
}

#[test]
fn a_solver_never_races_itself() {
    let mut harness = open_lab();
    for key in "vsssssssaaaaaaavvvvvvvccccccc".chars() {
        harness.press_key(Key::Char(key));
        harness.advance_millis(20);
        let location = format_location(&harness);
        let (solver, race) =
            location.split_once("solver=").unwrap().1.split_once(" race=").unwrap();
        assert_ne!(solver, race);
    }
}

#[test]
fn a_click_on_the_seed_opens_a_keypad_that_also_takes_keys() {
    let mut harness = open_lab();
    harness.runtime.handle_event(Event::ActivateItem(GAMES[0].spec.input.toolbar.len() - 1));
    harness.activate_item("3");
    harness.press_chars("159");
    harness.press_key(Key::Backspace);
    assert!(harness.shows_text("New seed 315"));
    harness.activate_item("Use this seed");
    assert!(harness.runtime.is_playing() && format_location(&harness).contains("seed=315 "));
}
