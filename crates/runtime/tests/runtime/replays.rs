//! Playing a replay, and resuming a run from one.

use raycade_engine::Key;
use raycade_runtime::replay::GameFile;
use raycade_runtime::{Event, RuntimeConfig, RuntimeEvent, StartMode};

use crate::harness::{GAMES, Harness};

/// Walks forward for `milliseconds` on a short level. Returns the harness and the replay.
fn record_walk(milliseconds: u32) -> (Harness, GameFile) {
    let GameFile { game_index, setup, .. } =
        GameFile::parse("game: hunt\nS.....E", &GAMES).unwrap();
    let mut harness = Harness::with_recording(RuntimeConfig::in_memory(
        &GAMES,
        StartMode::Game(game_index, setup),
    ));
    harness.runtime.handle_event(Event::KeyDown(Key::Char('w')));
    harness.advance_millis(milliseconds);
    let file =
        GameFile::parse(&harness.runtime.session().get_replay_text().unwrap(), &GAMES).unwrap();
    (harness, file)
}

fn take_run_events(harness: &mut Harness) -> Vec<RuntimeEvent> {
    let mut events = harness.take_events();
    events.retain(|event| matches!(event, RuntimeEvent::RunStarted | RuntimeEvent::RunEnded));
    events
}

#[test]
fn watching_a_replay_reports_no_run() {
    let (mut harness, GameFile { game_index, setup, replay }) = record_walk(5000);
    assert_eq!(take_run_events(&mut harness), [RuntimeEvent::RunStarted, RuntimeEvent::RunEnded]);
    let mut viewer = Harness::from_start(StartMode::Replay(game_index, setup, replay.unwrap()));
    viewer.advance_millis(5000);
    assert!(viewer.runtime.session().has_ended());
    assert_eq!(take_run_events(&mut viewer), []);
}

#[test]
fn a_resumed_replay_is_paused_at_its_last_tick_and_takes_the_games_keys() {
    let (harness, GameFile { game_index, setup, replay }) = record_walk(500);
    let mut resumed = Harness::from_start(StartMode::Resume(game_index, setup, replay.unwrap()));
    resumed.advance_millis(100);
    assert!(resumed.shows_text("Paused"));
    assert_eq!(
        resumed.runtime.session().game().checksum(),
        harness.runtime.session().game().checksum()
    );
    resumed.runtime.handle_event(Event::KeyDown(Key::Char('w')));
    resumed.advance_millis(5000);
    assert!(resumed.shows_text("The hunt is over!"));
}
