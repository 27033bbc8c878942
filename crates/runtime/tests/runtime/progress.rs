//! Unlocking levels, continuing from them, and record times.

use raycade_engine::{Difficulty, Key, RulesHistory, Setup, Spec};
use raycade_runtime::{Event, RuntimeConfig, StartMode, Store};

use crate::harness::{GAMES, Harness, SharedStore};

fn launch_game(
    store: &SharedStore,
    game_index: usize,
    level: u32,
    difficulty: Difficulty,
) -> Harness {
    let start = StartMode::Game(
        game_index,
        Setup { level, difficulty, ..GAMES[game_index].spec.default_setup(1) },
    );
    Harness::from_config(RuntimeConfig {
        store: Box::new(store.clone()),
        daily_seed: Some(20_270_104),
        ..RuntimeConfig::in_memory(&GAMES, start)
    })
}

#[test]
fn the_title_offers_each_episode_and_a_level_once_it_has_been_reached() {
    let levels = |store: &SharedStore| {
        let mut harness = launch_game(store, 2, 1, Difficulty::Normal);
        [(); 3].map(|()| {
            harness.activate_item("Level");
            harness.runtime.session().level()
        })
    };
    let mut store = SharedStore::default();
    assert_eq!(levels(&store), [3, 6, 1]);
    store.set("progress.zero-day.2", Some("1"));
    assert_eq!(levels(&store), [2, 3, 6]);
}

#[test]
fn an_episode_is_resumed_at_the_level_reached_and_leads_to_the_next() {
    let store = SharedStore::default();
    let mut first = launch_game(&store, 2, 1, Difficulty::Easy);
    assert!(!first.shows_text("Continue"));
    first.press_key(Key::Enter);
    first.win_shooter_level();
    assert!(first.shows_text("Secrets 0 of 1"));

    let mut second = launch_game(&store, 2, 1, Difficulty::Normal);
    second.activate_item("Continue");
    assert_eq!(
        (second.runtime.session().level(), second.runtime.session().setup().difficulty),
        (2, Difficulty::Easy)
    );
    second.win_shooter_level();
    assert!(second.shows_text("Threat contained!") && second.shows_text(", par "));
    second.activate_item("Next episode");
    assert!(second.runtime.is_playing() && second.runtime.session().game().levels().len() == 3);
    assert!(launch_game(&store, 2, 1, Difficulty::Normal).shows_text("Continue level 3"));
}

#[test]
fn hunt_continues_after_a_win_saves_the_best_level_and_restarts_from_level_1() {
    let store = SharedStore::default();
    let mut harness = launch_game(&store, 1, 1, Difficulty::Easy);
    harness.press_key(Key::Enter);
    for _ in 1..=3 {
        harness.win_shooter_level();
        harness.activate_item("Go deeper");
    }
    harness.runtime.handle_event(Event::KeyDown(Key::Char('r')));
    assert!(harness.runtime.session().level() == 4 && harness.shows_text("Give up this run?"));
    harness.activate_item("Restart");
    assert!(harness.runtime.session().level() == 1 && harness.seed() != 1);

    let mut skipper = launch_game(&store, 1, 4, Difficulty::Easy);
    skipper.press_key(Key::Enter);
    skipper.win_shooter_level();
    skipper.activate_item("Same seed again");
    assert_eq!(skipper.runtime.session().level(), 4);
    assert!(launch_game(&store, 1, 1, Difficulty::Easy).shows_text("Best depth 3"));
    assert!(!launch_game(&store, 1, 1, Difficulty::Hard).shows_text("Best depth"));
}

#[test]
fn todays_maze_has_the_date_as_its_seed() {
    for (game, level) in [(0, 1), (1, 2)] {
        let mut harness = launch_game(&SharedStore::default(), game, 1, Difficulty::Normal);
        harness.activate_item("Today's maze");
        assert_eq!((harness.seed(), harness.runtime.session().level()), (20_270_104, level));
    }
}

#[test]
fn stored_progress_never_decreases() {
    let mut store = SharedStore::default();
    store.set("progress.zero-day.latest", Some("6"));
    store.set("progress.zero-day.difficulty", Some("2"));
    let mut harness = launch_game(&store, 2, 1, Difficulty::Easy);
    harness.press_key(Key::Enter);
    harness.win_shooter_level();
    let mut later = launch_game(&store, 2, 1, Difficulty::Easy);
    later.activate_item("Continue");
    assert_eq!(
        (later.runtime.session().level(), later.runtime.session().setup().difficulty),
        (6, Difficulty::Hard)
    );
}

/// Wins the current level of Bounce by following the `guide` verb.
fn win_bounce(harness: &mut Harness) {
    let verbs = harness.runtime.session().game().list_verbs();
    let find_verb = |name: &str| verbs.iter().position(|verb| verb.name == name).unwrap();
    while !harness.runtime.session().has_ended() {
        let advice = harness.runtime.take_turn(find_verb("guide"), None);
        let first_move = advice.split([':', ',', '.']).nth(1).unwrap().trim();
        let name = first_move.trim_end_matches(|c: char| c.is_ascii_digit()).trim();
        harness.runtime.take_turn(find_verb(name), first_move[name.len()..].trim().parse().ok());
    }
    harness.advance_millis(1000);
}

#[test]
fn after_a_level_of_bounce_the_title_has_the_next_and_shows_each_record() {
    let store = SharedStore::default();
    let mut harness = launch_game(&store, 3, 1, Difficulty::Normal);
    assert!(!harness.shows_text("Best"));
    harness.press_key(Key::Enter);
    win_bounce(&mut harness);
    harness.press_key(Key::Enter);
    harness.press_key(Key::Enter);
    assert!(harness.runtime.is_playing() && harness.runtime.session().level() == 2);
    assert!(launch_game(&store, 3, 1, Difficulty::Normal).shows_text("Best 0:"));
}

#[test]
fn an_invalid_record_is_reported_and_backed_up() {
    let mut store = SharedStore::default();
    store.set("records.hunt.1.easy", Some("12x"));
    let mut harness = launch_game(&store, 1, 1, Difficulty::Easy);
    assert!(harness.shows_text("records.hunt.1.easy is not used"));
    harness.press_key(Key::Enter);
    harness.win_shooter_level();
    assert_eq!(store.get("records.hunt.1.easy.damaged").unwrap(), "12x");
    assert_eq!(
        store.get_number("records.hunt.1.easy"),
        Some(harness.runtime.session().ticks().into())
    );
}

#[test]
fn a_record_from_older_rules_is_preserved_and_not_compared() {
    let mut games = GAMES;
    games[1].spec = Box::leak(Box::new(Spec {
        history: RulesHistory { record_rules: Some(3), ..GAMES[1].spec.history },
        ..*GAMES[1].spec
    }));
    let mut store = SharedStore::default();
    store.set("records.hunt.1.normal", Some("1"));
    let start = StartMode::Game(1, games[1].spec.default_setup(1));
    let mut harness = Harness::from_config(RuntimeConfig {
        store: Box::new(store.clone()),
        ..RuntimeConfig::in_memory(&games, start)
    });
    assert!(!harness.shows_text("Best"));
    harness.press_key(Key::Enter);
    harness.win_shooter_level();
    let stored = ["records.hunt.1.normal", "records.hunt.1.normal.rules-3"]
        .map(|name| store.get_number(name));
    assert_eq!(stored, [Some(1), Some(harness.runtime.session().ticks().into())]);
}
